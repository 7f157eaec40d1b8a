/* Comes before every source, so that C which was written for cc65 means the same to clang. */
#ifndef AS_CC65_H
#define AS_CC65_H

/* The page calls main itself, whatever its type. */
#pragma redefine_extname main loom_main

#define __fastcall__
#define __cdecl__
#define __near__
#define fastcall
#define cdecl

#endif
