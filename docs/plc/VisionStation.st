(* The PLC's side of the vision-station link, in IEC 61131-3 Structured Text.
   Written by `station plc map --format st`. It has not run on a physical PLC, and is no safety function.
   Call one of the two function blocks in every scan:
   VisionGate takes the structures of the Siemens data block.
   VisionStation takes arrays of INT, as the Logix tags and Modbus registers are, and calls VisionGate. *)

TYPE
  VisionCommands : STRUCT
    PlcHeartbeat : UINT; (* A counter; change it at least once a second *)
    Spare1_8 : BOOL;
    Spare1_9 : BOOL;
    Spare1_10 : BOOL;
    Spare1_11 : BOOL;
    Spare1_12 : BOOL;
    Spare1_13 : BOOL;
    Spare1_14 : BOOL;
    Spare1_15 : BOOL;
    TriggerEnable : BOOL; (* Hold high to allow triggers *)
    Trigger : BOOL; (* Raise once TriggerReady is seen; drop on TriggerAck *)
    ResultAck : BOOL; (* Raise once the result is read; drop when ResultValid falls *)
    RecipeLoad : BOOL; (* Raise to load RecipeRequest; drop on RecipeDone or RecipeFailed *)
    ErrorReset : BOOL; (* Its rising edge clears MissedTrigger and ResultOverrun *)
    RunContinuous : BOOL; (* Hold high to inspect every frame without triggers *)
    Spare1_6 : BOOL;
    Spare1_7 : BOOL;
    RecipeRequest : UINT; (* A recipe's number *)
    View : UINT; (* From 1, for a recipe with several views; latched at the trigger *)
    PartId : UDINT; (* Part, coil or heat number; latched at the trigger *)
    StripPosition : UDINT; (* mm; latched with each frame *)
    Spare8_8 : BOOL;
    Spare8_9 : BOOL;
    Spare8_10 : BOOL;
    Spare8_11 : BOOL;
    Spare8_12 : BOOL;
    Spare8_13 : BOOL;
    Spare8_14 : BOOL;
    Spare8_15 : BOOL;
    LadlePresent : BOOL; (* Ladle: one is in the stand *)
    GasOn : BOOL; (* Ladle: argon is on *)
    AutoRequest : BOOL; (* Ladle: automatic flow is asked for *)
    Hold : BOOL; (* Ladle: keep the flow as it is *)
    BypassActive : BOOL; (* Ladle: the high-pressure bypass is open *)
    Spare8_5 : BOOL;
    Spare8_6 : BOOL;
    Spare8_7 : BOOL;
    StirPhase : UINT; (* Ladle: the recipe's phase *)
    EyeTarget : UINT; (* Ladle: 0.001 m2; 0 for the recipe's *)
    Spare11 : UINT;
    Plug1AppliedSetpoint : UINT; (* Ladle: 0.1 NL/min *)
    Plug1FlowActual : UINT; (* Ladle: 0.1 NL/min *)
    Plug1BackPressure : UINT; (* Ladle: 0.01 bar *)
    Plug2AppliedSetpoint : UINT; (* Ladle: 0.1 NL/min *)
    Plug2FlowActual : UINT; (* Ladle: 0.1 NL/min *)
    Plug2BackPressure : UINT; (* Ladle: 0.01 bar *)
    Spare18 : UINT;
    Spare19 : UINT;
  END_STRUCT;
END_TYPE

TYPE
  VisionStatus : STRUCT
    Heartbeat : UINT; (* Counts every 0.15 s while the processing loop is alive *)
    PlcHeartbeatEcho : UINT; (* PlcHeartbeat as last seen *)
    BootId : UINT; (* Changes at every start of the station *)
    MissedTrigger : BOOL; (* Latched: a trigger came while TriggerReady was low *)
    ResultOverrun : BOOL; (* Latched: a trigger came while every result slot was taken *)
    RecipeBusy : BOOL; (* A recipe is loading *)
    RecipeDone : BOOL; (* It is loaded and warmed up; falls with RecipeLoad *)
    RecipeFailed : BOOL; (* It could not be loaded; the station is not ready until one is *)
    Warning : BOOL; (* An alarm stands that lets parts pass *)
    Error : BOOL; (* An alarm stands that keeps parts from passing *)
    Simulated : BOOL; (* The frames are not from a real camera *)
    Online : BOOL; (* Started, with its camera and a recipe that may be used *)
    TriggerReady : BOOL; (* A trigger would be accepted *)
    TriggerAck : BOOL; (* The trigger was accepted; falls with Trigger *)
    AcquisitionDone : BOOL; (* The frame is taken, and the part may move *)
    Busy : BOOL; (* A part is being inspected *)
    ResultValid : BOOL; (* Words 8 to 17 hold a result that is not yet acknowledged *)
    Pass : BOOL; (* The part is good *)
    Fail : BOOL; (* The part is bad, or was not inspected *)
    ErrorCode : UINT; (* The most urgent alarm that stands; 0 for none *)
    ActiveRecipe : UINT; (* The loaded recipe's number; 0 for none *)
    SettingsChecksum : UINT; (* Changes with the recipe's content and its model *)
    TriggerId : UINT; (* Counts accepted triggers *)
    ResultId : UINT; (* The TriggerId of the judged part *)
    Verdict : UINT; (* 0 none, 1 pass, 2 fail, 3 not inspected *)
    PartId : UDINT; (* The PartId of the judged part *)
    ResultRecipe : UINT; (* The number of the recipe that judged it *)
    DefectClass : UINT; (* The mask index of the worst defect's class; 0 for none *)
    DefectCount : UINT; (* Defects that break a limit *)
    ProcessingTime : UINT; (* 0.1 ms, from trigger to result *)
    DefectPosition : UDINT; (* mm: StripPosition at the rejected frame *)
    ResultsQueued : UINT; (* Results that wait behind the one shown *)
    RejectCount : UINT; (* Counts results with Verdict 2 or 3 *)
    LadleMode : UINT; (* Ladle: 0 Off, 1 Advisory, 2 Auto, 3 Hold, 4 Fallback *)
    MeasurementAge : UINT; (* Ladle: ms, saturating *)
    Spare22_8 : BOOL;
    Spare22_9 : BOOL;
    Spare22_10 : BOOL;
    Spare22_11 : BOOL;
    Spare22_12 : BOOL;
    Spare22_13 : BOOL;
    Spare22_14 : BOOL;
    Spare22_15 : BOOL;
    Plug1EyeValid : BOOL; (* Ladle: the area can be trusted *)
    Plug1SetpointValid : BOOL; (* Ladle: the set-point may be applied *)
    Plug1Occluded : BOOL; (* Ladle: the eye is hidden *)
    Plug1AtMin : BOOL; (* Ladle: the set-point is at its lower limit *)
    Plug1AtMax : BOOL; (* Ladle: the set-point is at its upper limit *)
    Plug1NoResponse : BOOL; (* Ladle: the eye does not follow the flow *)
    Plug1EyeTooLarge : BOOL; (* Ladle: the area is over its limit *)
    Spare22_7 : BOOL;
    Plug1EyeArea : UINT; (* Ladle: 0.001 m2 *)
    Plug1FlowSetpoint : UINT; (* Ladle: 0.1 NL/min *)
    Spare25_8 : BOOL;
    Spare25_9 : BOOL;
    Spare25_10 : BOOL;
    Spare25_11 : BOOL;
    Spare25_12 : BOOL;
    Spare25_13 : BOOL;
    Spare25_14 : BOOL;
    Spare25_15 : BOOL;
    Plug2EyeValid : BOOL; (* Ladle: as for plug 1 *)
    Plug2SetpointValid : BOOL; (* Ladle: as for plug 1 *)
    Plug2Occluded : BOOL; (* Ladle: as for plug 1 *)
    Plug2AtMin : BOOL; (* Ladle: as for plug 1 *)
    Plug2AtMax : BOOL; (* Ladle: as for plug 1 *)
    Plug2NoResponse : BOOL; (* Ladle: as for plug 1 *)
    Plug2EyeTooLarge : BOOL; (* Ladle: as for plug 1 *)
    Spare25_7 : BOOL;
    Plug2EyeArea : UINT; (* Ladle: 0.001 m2 *)
    Plug2FlowSetpoint : UINT; (* Ladle: 0.1 NL/min *)
    Spare28 : UINT;
    Spare29 : UINT;
    Spare30 : UINT;
    Spare31 : UINT;
    Spare32 : UINT;
    Spare33 : UINT;
    Spare34 : UINT;
    Spare35 : UINT;
    MapVersion : UINT; (* 1 *)
    TestPattern : UDINT; (* 0x12345678; shows a wrong offset or word order *)
    Spare39 : UINT;
  END_STRUCT;
END_TYPE

FUNCTION_BLOCK VisionGate
VAR_INPUT
  Status : VisionStatus;
  PartAtCamera : BOOL; (* Rises once for each part *)
  PartAtGate : BOOL; (* Rises once for each part, in the same order *)
  MinTravelTime : TIME; (* Required: shortest time from PartAtCamera to PartAtGate *)
  MaxTravelTime : TIME; (* Required: longest time from PartAtCamera to PartAtGate *)
  MaxAcquisitionTime : TIME; (* Required: how long the whole part stays in view after PartAtCamera *)
  ConveyorRunning : BOOL := TRUE; (* FALSE pauses those three times *)
  FirstScan : BOOL; (* The PLC's first-scan flag; required if this instance is retained *)
  Recipe : UINT := 1; (* The recipe number *)
  Reset : BOOL; (* Its rising edge clears QueueFault while LineEmpty is TRUE *)
END_VAR
VAR_OUTPUT
  Commands : VisionCommands;
  LinkAlive : BOOL; (* Heartbeat has changed within 1 s *)
  LetThrough : BOOL; (* For the part at the gate. FALSE, as at power-up, rejects it. *)
  QueueFault : BOOL := TRUE; (* Part tracking is invalid, so every part is rejected *)
  FaultCode : INT := 1; (* 0 none, 1 restart, 2 part overdue, 3 unexpected part, 4 pitch too short, 5 queue full, 6 invalid times *)
  LineEmpty : BOOL; (* No part has passed the camera for MaxTravelTime, and both sensors are clear *)
END_VAR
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
  FromStation : ARRAY [0..39] OF INT;
  PartAtCamera : BOOL; (* Rises once for each part *)
  PartAtGate : BOOL; (* Rises once for each part, in the same order *)
  MinTravelTime : TIME; (* Required: shortest time from PartAtCamera to PartAtGate *)
  MaxTravelTime : TIME; (* Required: longest time from PartAtCamera to PartAtGate *)
  MaxAcquisitionTime : TIME; (* Required: how long the whole part stays in view after PartAtCamera *)
  ConveyorRunning : BOOL := TRUE; (* FALSE pauses those three times *)
  FirstScan : BOOL; (* The PLC's first-scan flag; required if this instance is retained *)
  Recipe : UINT := 1; (* The recipe number *)
  Reset : BOOL; (* Its rising edge clears QueueFault while LineEmpty is TRUE *)
END_VAR
VAR_OUTPUT
  ToStation : ARRAY [0..19] OF INT;
  Status : VisionStatus;
  LinkAlive : BOOL; (* Heartbeat has changed within 1 s *)
  LetThrough : BOOL; (* For the part at the gate. FALSE, as at power-up, rejects it. *)
  QueueFault : BOOL := TRUE; (* Part tracking is invalid, so every part is rejected *)
  FaultCode : INT := 1; (* 0 none, 1 restart, 2 part overdue, 3 unexpected part, 4 pitch too short, 5 queue full, 6 invalid times *)
  LineEmpty : BOOL; (* No part has passed the camera for MaxTravelTime, and both sensors are clear *)
END_VAR
VAR
  Gate : VisionGate;
  Commands : VisionCommands;
  StatusWords : ARRAY [0..39] OF WORD;
  CommandWords : ARRAY [0..19] OF WORD;
  i : INT;
END_VAR

FOR i := 0 TO 39 DO
  StatusWords[i] := INT_TO_WORD(FromStation[i]);
END_FOR;
Status.Heartbeat := WORD_TO_UINT(StatusWords[0]);
Status.PlcHeartbeatEcho := WORD_TO_UINT(StatusWords[1]);
Status.BootId := WORD_TO_UINT(StatusWords[2]);
Status.Online := (StatusWords[3] AND 16#0001) <> 0;
Status.TriggerReady := (StatusWords[3] AND 16#0002) <> 0;
Status.TriggerAck := (StatusWords[3] AND 16#0004) <> 0;
Status.AcquisitionDone := (StatusWords[3] AND 16#0008) <> 0;
Status.Busy := (StatusWords[3] AND 16#0010) <> 0;
Status.ResultValid := (StatusWords[3] AND 16#0020) <> 0;
Status.Pass := (StatusWords[3] AND 16#0040) <> 0;
Status.Fail := (StatusWords[3] AND 16#0080) <> 0;
Status.MissedTrigger := (StatusWords[3] AND 16#0100) <> 0;
Status.ResultOverrun := (StatusWords[3] AND 16#0200) <> 0;
Status.RecipeBusy := (StatusWords[3] AND 16#0400) <> 0;
Status.RecipeDone := (StatusWords[3] AND 16#0800) <> 0;
Status.RecipeFailed := (StatusWords[3] AND 16#1000) <> 0;
Status.Warning := (StatusWords[3] AND 16#2000) <> 0;
Status.Error := (StatusWords[3] AND 16#4000) <> 0;
Status.Simulated := (StatusWords[3] AND 16#8000) <> 0;
Status.ErrorCode := WORD_TO_UINT(StatusWords[4]);
Status.ActiveRecipe := WORD_TO_UINT(StatusWords[5]);
Status.SettingsChecksum := WORD_TO_UINT(StatusWords[6]);
Status.TriggerId := WORD_TO_UINT(StatusWords[7]);
Status.ResultId := WORD_TO_UINT(StatusWords[8]);
Status.Verdict := WORD_TO_UINT(StatusWords[9]);
Status.PartId := WORD_TO_UDINT(StatusWords[10]) * 65536 + WORD_TO_UDINT(StatusWords[11]);
Status.ResultRecipe := WORD_TO_UINT(StatusWords[12]);
Status.DefectClass := WORD_TO_UINT(StatusWords[13]);
Status.DefectCount := WORD_TO_UINT(StatusWords[14]);
Status.ProcessingTime := WORD_TO_UINT(StatusWords[15]);
Status.DefectPosition := WORD_TO_UDINT(StatusWords[16]) * 65536 + WORD_TO_UDINT(StatusWords[17]);
Status.ResultsQueued := WORD_TO_UINT(StatusWords[18]);
Status.RejectCount := WORD_TO_UINT(StatusWords[19]);
Status.LadleMode := WORD_TO_UINT(StatusWords[20]);
Status.MeasurementAge := WORD_TO_UINT(StatusWords[21]);
Status.Plug1EyeValid := (StatusWords[22] AND 16#0001) <> 0;
Status.Plug1SetpointValid := (StatusWords[22] AND 16#0002) <> 0;
Status.Plug1Occluded := (StatusWords[22] AND 16#0004) <> 0;
Status.Plug1AtMin := (StatusWords[22] AND 16#0008) <> 0;
Status.Plug1AtMax := (StatusWords[22] AND 16#0010) <> 0;
Status.Plug1NoResponse := (StatusWords[22] AND 16#0020) <> 0;
Status.Plug1EyeTooLarge := (StatusWords[22] AND 16#0040) <> 0;
Status.Plug1EyeArea := WORD_TO_UINT(StatusWords[23]);
Status.Plug1FlowSetpoint := WORD_TO_UINT(StatusWords[24]);
Status.Plug2EyeValid := (StatusWords[25] AND 16#0001) <> 0;
Status.Plug2SetpointValid := (StatusWords[25] AND 16#0002) <> 0;
Status.Plug2Occluded := (StatusWords[25] AND 16#0004) <> 0;
Status.Plug2AtMin := (StatusWords[25] AND 16#0008) <> 0;
Status.Plug2AtMax := (StatusWords[25] AND 16#0010) <> 0;
Status.Plug2NoResponse := (StatusWords[25] AND 16#0020) <> 0;
Status.Plug2EyeTooLarge := (StatusWords[25] AND 16#0040) <> 0;
Status.Plug2EyeArea := WORD_TO_UINT(StatusWords[26]);
Status.Plug2FlowSetpoint := WORD_TO_UINT(StatusWords[27]);
Status.MapVersion := WORD_TO_UINT(StatusWords[36]);
Status.TestPattern := WORD_TO_UDINT(StatusWords[37]) * 65536 + WORD_TO_UDINT(StatusWords[38]);

Gate(
  Status := Status,
  PartAtCamera := PartAtCamera,
  PartAtGate := PartAtGate,
  MinTravelTime := MinTravelTime,
  MaxTravelTime := MaxTravelTime,
  MaxAcquisitionTime := MaxAcquisitionTime,
  ConveyorRunning := ConveyorRunning,
  FirstScan := FirstScan,
  Recipe := Recipe,
  Reset := Reset,
  LinkAlive => LinkAlive,
  LetThrough => LetThrough,
  QueueFault => QueueFault,
  FaultCode => FaultCode,
  LineEmpty => LineEmpty,
  Commands => Commands
);

FOR i := 0 TO 19 DO
  CommandWords[i] := 0;
END_FOR;
CommandWords[0] := UINT_TO_WORD(Commands.PlcHeartbeat);
IF Commands.TriggerEnable THEN CommandWords[1] := CommandWords[1] OR 16#0001; END_IF;
IF Commands.Trigger THEN CommandWords[1] := CommandWords[1] OR 16#0002; END_IF;
IF Commands.ResultAck THEN CommandWords[1] := CommandWords[1] OR 16#0004; END_IF;
IF Commands.RecipeLoad THEN CommandWords[1] := CommandWords[1] OR 16#0008; END_IF;
IF Commands.ErrorReset THEN CommandWords[1] := CommandWords[1] OR 16#0010; END_IF;
IF Commands.RunContinuous THEN CommandWords[1] := CommandWords[1] OR 16#0020; END_IF;
CommandWords[2] := UINT_TO_WORD(Commands.RecipeRequest);
CommandWords[3] := UINT_TO_WORD(Commands.View);
CommandWords[4] := UDINT_TO_WORD(Commands.PartId / 65536);
CommandWords[5] := UDINT_TO_WORD(Commands.PartId MOD 65536);
CommandWords[6] := UDINT_TO_WORD(Commands.StripPosition / 65536);
CommandWords[7] := UDINT_TO_WORD(Commands.StripPosition MOD 65536);
IF Commands.LadlePresent THEN CommandWords[8] := CommandWords[8] OR 16#0001; END_IF;
IF Commands.GasOn THEN CommandWords[8] := CommandWords[8] OR 16#0002; END_IF;
IF Commands.AutoRequest THEN CommandWords[8] := CommandWords[8] OR 16#0004; END_IF;
IF Commands.Hold THEN CommandWords[8] := CommandWords[8] OR 16#0008; END_IF;
IF Commands.BypassActive THEN CommandWords[8] := CommandWords[8] OR 16#0010; END_IF;
CommandWords[9] := UINT_TO_WORD(Commands.StirPhase);
CommandWords[10] := UINT_TO_WORD(Commands.EyeTarget);
CommandWords[12] := UINT_TO_WORD(Commands.Plug1AppliedSetpoint);
CommandWords[13] := UINT_TO_WORD(Commands.Plug1FlowActual);
CommandWords[14] := UINT_TO_WORD(Commands.Plug1BackPressure);
CommandWords[15] := UINT_TO_WORD(Commands.Plug2AppliedSetpoint);
CommandWords[16] := UINT_TO_WORD(Commands.Plug2FlowActual);
CommandWords[17] := UINT_TO_WORD(Commands.Plug2BackPressure);
FOR i := 0 TO 19 DO
  ToStation[i] := WORD_TO_INT(CommandWords[i]);
END_FOR;
END_FUNCTION_BLOCK
