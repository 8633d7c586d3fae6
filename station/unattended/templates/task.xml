<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo><Description>vision-station</Description></RegistrationInfo>
  <Triggers>
    {% if kiosk %}<LogonTrigger><UserId>{{ user }}</UserId></LogonTrigger>{% else %}<BootTrigger/>{% endif %}
  </Triggers>
  <Principals>
    <Principal id="Station">
      <UserId>{{ user }}</UserId>
      <LogonType>{{ "InteractiveToken" if kiosk else "S4U" }}</LogonType>
      <RunLevel>LeastPrivilege</RunLevel>
    </Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <!-- A UPS counts as a battery. -->
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <!-- By default a task is ended after three days, and runs below normal priority. -->
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <Priority>4</Priority>
  </Settings>
  <Actions Context="Station">
    <Exec>
      <Command>{{ program }}</Command>
      <Arguments>{{ arguments }}</Arguments>
    </Exec>
  </Actions>
</Task>
