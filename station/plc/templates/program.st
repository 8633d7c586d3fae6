{# Name, type, default and description of the parameters that both function blocks have. #}
{% set inputs = [
  ("PartAtCamera", "BOOL", "", "Rises once for each part"),
  ("PartAtGate", "BOOL", "", "Rises once for each part, in the same order"),
  ("MinTravelTime", "TIME", "", "Required: shortest time from PartAtCamera to PartAtGate"),
  ("MaxTravelTime", "TIME", "", "Required: longest time from PartAtCamera to PartAtGate"),
  ("MaxAcquisitionTime", "TIME", "", "Required: how long the whole part stays in view after PartAtCamera"),
  ("ConveyorRunning", "BOOL", "TRUE", "FALSE pauses those three times"),
  ("FirstScan", "BOOL", "", "The PLC's first-scan flag; required if this instance is retained"),
  ("Recipe", "UINT", "1", "The recipe number"),
  ("Reset", "BOOL", "", "Its rising edge clears QueueFault while LineEmpty is TRUE"),
] %}
{% set outputs = [
  ("LinkAlive", "BOOL", "", "Heartbeat has changed within 1 s"),
  ("LetThrough", "BOOL", "", "For the part at the gate. FALSE, as at power-up, rejects it."),
  ("QueueFault", "BOOL", "TRUE", "Part tracking is invalid, so every part is rejected"),
  ("FaultCode", "INT", "1", "0 none, 1 restart, 2 part overdue, 3 unexpected part, 4 pitch too short, 5 queue full, 6 invalid times"),
  ("LineEmpty", "BOOL", "", "No part has passed the camera for MaxTravelTime, and both sensors are clear"),
] %}
{% macro declare(parameters) %}
{% for name, type, default, description in parameters %}
  {{ name }} : {{ type }}{{ " := " ~ default if default }}; (* {{ description }} *)
{% endfor %}
{% endmacro %}
(* The PLC's side of the vision-station link, in IEC 61131-3 Structured Text.
   Written by `station plc map --format st`. It has not run on a physical PLC, and is no safety function.
   Call one of the two function blocks in every scan:
   VisionGate takes the structures of the Siemens data block.
   VisionStation takes arrays of INT, as the Logix tags and Modbus registers are, and calls VisionGate. *)

{% for writer, name in (("plc", "VisionCommands"), ("station", "VisionStatus")) %}
TYPE
  {{ name }} : STRUCT
{% for member, type, meaning in members[writer] %}
    {{ member }} : {{ type | upper }};{{ " (* " ~ meaning ~ " *)" if meaning }}
{% endfor %}
  END_STRUCT;
END_TYPE

{% endfor %}
FUNCTION_BLOCK VisionGate
VAR_INPUT
  Status : VisionStatus;
{{ declare(inputs) }}END_VAR
VAR_OUTPUT
  Commands : VisionCommands;
{{ declare(outputs) }}END_VAR
VAR
  (* A ring buffer of the parts between camera and gate *)
  Ids : ARRAY [0..63] OF UDINT;
  TriggerIds : ARRAY [0..63] OF UINT; (* 0 unless the frame was acquired within MaxAcquisitionTime *)
  TravelTimes : ARRAY [0..63] OF TIME;
  Good : ARRAY [0..63] OF BOOL;
  Oldest, Newest, Count, Index, i : INT;
  LastId : UDINT;
  LastHeartbeat : UINT;
  ClockTime, LastClockTime, ScanTime, TimeSinceLastPart : TIME;
  Heard, Trusted, IsAcquiring, IsTriggerAccepted : BOOL;
  Clock, Beat, Silence, TriggerWait, AckWait, RecipeWait : TON;
  AtCamera, AtGate, ResetEdge : R_TRIG;
END_VAR

(* Parts may have moved while the PLC was stopped, so a retained queue is invalid. *)
IF FirstScan THEN
  FaultCode := 1;
  Heard := FALSE;
  LastHeartbeat := 0;
END_IF;

(* IEC 61131-3 has no standard clock, so a timer measures ScanTime. *)
Clock(IN := TRUE, PT := T#24h, ET => ClockTime);
ScanTime := ClockTime - LastClockTime;
LastClockTime := ClockTime;
IF FirstScan OR ClockTime >= T#10s THEN
  Clock(IN := FALSE, PT := T#24h);
  Clock(IN := TRUE, PT := T#24h);
  LastClockTime := T#0s;
END_IF;
IF FirstScan THEN
  TimeSinceLastPart := T#0s;
ELSIF ConveyorRunning THEN
  TimeSinceLastPart := MIN(TimeSinceLastPart + ScanTime, T#24h);
  FOR i := 0 TO Count - 1 DO
    Index := (Oldest + i) MOD 64;
    TravelTimes[Index] := TravelTimes[Index] + ScanTime;
  END_FOR;
END_IF;

(* Heartbeats. A dead link leaves the last values standing, so only a change shows life. *)
Beat(IN := NOT Beat.Q, PT := T#200ms);
IF Beat.Q THEN
  Commands.PlcHeartbeat := Commands.PlcHeartbeat MOD 32767 + 1;
END_IF;
Silence(IN := Status.Heartbeat = LastHeartbeat, PT := T#1s);
Heard := Heard OR (LastHeartbeat <> 0 AND Status.Heartbeat <> LastHeartbeat);
LastHeartbeat := Status.Heartbeat;
LinkAlive := Heard AND NOT Silence.Q AND Status.TestPattern = 16#12345678;
Trusted := LinkAlive AND Status.Online AND NOT Status.Simulated;
Commands.TriggerEnable := TRUE;
Commands.ErrorReset := Reset;

(* Ask for the recipe whenever another is active, as after a restart of the station. *)
Commands.RecipeRequest := Recipe;
RecipeWait(IN := NOT RecipeWait.Q AND NOT Status.RecipeBusy, PT := T#2s);
IF Status.RecipeDone THEN
  Commands.RecipeLoad := FALSE;
ELSIF RecipeWait.Q THEN
  Commands.RecipeLoad := NOT Commands.RecipeLoad AND LinkAlive AND Status.ActiveRecipe <> Recipe;
END_IF;

(* Reset requires LineEmpty, because an untracked part could take a later part's verdict. *)
LineEmpty := TimeSinceLastPart > MaxTravelTime AND NOT PartAtCamera AND NOT PartAtGate;
ResetEdge(CLK := Reset);
IF ResetEdge.Q AND LineEmpty THEN
  FaultCode := 0;
END_IF;
IF MinTravelTime <= T#0s OR MaxTravelTime <= MinTravelTime OR MaxAcquisitionTime <= T#0s THEN
  FaultCode := 6;
END_IF;
IF FaultCode <> 0 THEN
  Count := 0;
END_IF;

(* A frame acquired after MaxAcquisitionTime, or after the next part's arrival, may not show this part.
   AcquisitionDone refers to the previous trigger until TriggerAck. *)
AtCamera(CLK := PartAtCamera);
IsTriggerAccepted := IsTriggerAccepted OR (Commands.Trigger AND Status.TriggerAck);
TriggerWait(IN := Commands.Trigger, PT := T#500ms);
IF AtCamera.Q OR TimeSinceLastPart > MaxAcquisitionTime OR TriggerWait.Q OR Count = 0 THEN
  IsAcquiring := FALSE;
ELSIF IsAcquiring AND IsTriggerAccepted AND Status.AcquisitionDone THEN
  TriggerIds[Newest] := Status.TriggerId;
  IsAcquiring := FALSE;
END_IF;

(* Every part joins the queue as bad, whether or not the station can take it. *)
IF AtCamera.Q THEN
  TimeSinceLastPart := T#0s;
  IF Count = 64 THEN
    FaultCode := 5;
  ELSIF FaultCode = 0 THEN
    LastId := LastId MOD 2000000000 + 1;
    Newest := (Oldest + Count) MOD 64;
    Ids[Newest] := LastId;
    TriggerIds[Newest] := 0;
    TravelTimes[Newest] := T#0s;
    Good[Newest] := FALSE;
    Count := Count + 1;
    IsTriggerAccepted := FALSE;
    IsAcquiring := LinkAlive AND Status.TriggerReady AND NOT Commands.Trigger;
    IF IsAcquiring THEN
      Commands.PartId := LastId;
    END_IF;
  END_IF;
END_IF;
Commands.Trigger := IsAcquiring AND NOT IsTriggerAccepted;

(* Only a Pass for this very part and trigger, under this recipe, makes it good. *)
AckWait(IN := Commands.ResultAck, PT := T#500ms);
IF Commands.ResultAck THEN
  Commands.ResultAck := Status.ResultValid AND NOT AckWait.Q;
ELSIF LinkAlive AND Status.ResultValid THEN
  FOR i := 0 TO Count - 1 DO
    Index := (Oldest + i) MOD 64;
    IF Ids[Index] = Status.PartId AND TriggerIds[Index] = Status.ResultId AND Status.ResultId <> 0 THEN
      Good[Index] := Trusted AND Status.Pass AND Status.ResultRecipe = Recipe;
    END_IF;
  END_FOR;
  Commands.ResultAck := TRUE;
END_IF;

(* The part at the gate is identified only if exactly one part is within the travel-time window. *)
AtGate(CLK := PartAtGate);
IF FaultCode = 0 AND Count > 0 AND TravelTimes[Oldest] > MaxTravelTime THEN
  FaultCode := 2;
END_IF;
IF FaultCode = 0 AND AtGate.Q THEN
  IF Count = 0 OR TravelTimes[Oldest] < MinTravelTime THEN
    FaultCode := 3;
  ELSIF Count > 1 AND TravelTimes[(Oldest + 1) MOD 64] >= MinTravelTime THEN
    FaultCode := 4;
  ELSE
    LetThrough := Good[Oldest] AND LinkAlive;
    Oldest := (Oldest + 1) MOD 64;
    Count := Count - 1;
  END_IF;
END_IF;
QueueFault := FaultCode <> 0;
LetThrough := LetThrough AND PartAtGate AND NOT QueueFault;
END_FUNCTION_BLOCK

(* 32-bit values are high word first. *)
FUNCTION_BLOCK VisionStation
VAR_INPUT
  FromStation : ARRAY [0..{{ words.station - 1 }}] OF INT;
{{ declare(inputs) }}END_VAR
VAR_OUTPUT
  ToStation : ARRAY [0..{{ words.plc - 1 }}] OF INT;
  Status : VisionStatus;
{{ declare(outputs) }}END_VAR
VAR
  Gate : VisionGate;
  Commands : VisionCommands;
  StatusWords : ARRAY [0..{{ words.station - 1 }}] OF WORD;
  CommandWords : ARRAY [0..{{ words.plc - 1 }}] OF WORD;
  i : INT;
END_VAR

FOR i := 0 TO {{ words.station - 1 }} DO
  StatusWords[i] := INT_TO_WORD(FromStation[i]);
END_FOR;
{% for row in rows if row.writer == "station" %}
{% if row.type == "BOOL" %}
Status.{{ row.name }} := (StatusWords[{{ row.word }}] AND 16#{{ "%04X" % 2 ** row.bit }}) <> 0;
{% elif row.type == "UDINT" %}
Status.{{ row.name }} := WORD_TO_UDINT(StatusWords[{{ row.word }}]) * 65536 + WORD_TO_UDINT(StatusWords[{{ row.word + 1 }}]);
{% else %}
Status.{{ row.name }} := WORD_TO_UINT(StatusWords[{{ row.word }}]);
{% endif %}
{% endfor %}

Gate(
  Status := Status,
{% for name, _, _, _ in inputs %}
  {{ name }} := {{ name }},
{% endfor %}
{% for name, _, _, _ in outputs %}
  {{ name }} => {{ name }},
{% endfor %}
  Commands => Commands
);

FOR i := 0 TO {{ words.plc - 1 }} DO
  CommandWords[i] := 0;
END_FOR;
{% for row in rows if row.writer == "plc" %}
{% if row.type == "BOOL" %}
IF Commands.{{ row.name }} THEN CommandWords[{{ row.word }}] := CommandWords[{{ row.word }}] OR 16#{{ "%04X" % 2 ** row.bit }}; END_IF;
{% elif row.type == "UDINT" %}
CommandWords[{{ row.word }}] := UDINT_TO_WORD(Commands.{{ row.name }} / 65536);
CommandWords[{{ row.word + 1 }}] := UDINT_TO_WORD(Commands.{{ row.name }} MOD 65536);
{% else %}
CommandWords[{{ row.word }}] := UINT_TO_WORD(Commands.{{ row.name }});
{% endif %}
{% endfor %}
FOR i := 0 TO {{ words.plc - 1 }} DO
  ToStation[i] := WORD_TO_INT(CommandWords[i]);
END_FOR;
END_FUNCTION_BLOCK
