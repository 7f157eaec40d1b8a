; Which plan the beam follows. A new one may take over only while the beam is not busy.
;
; For a program that calls frame_wait it takes over there, so that its delay does not depend on how
; long a frame's work takes. For any other it does at the top of the frame.

        .include "engine.inc"

        .bss
loom_front:     .res 1          ; the base of the plan that the beam follows
loom_newest:    .res 1          ; the base of the last complete plan
loom_busy:      .res 1          ; 1 from the top of the frame to the end of the front plan
loom_waited:    .res 1          ; 1 if frame_wait has returned since the top of the frame
