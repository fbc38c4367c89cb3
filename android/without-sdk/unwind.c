// In place of the NDK's static libunwind, which Android itself exports only from API 30.
//
// A panic aborts, so Rust unwinds only to print a backtrace. This gives it an empty one; the
// system's own crash report, in logcat, still has the whole stack.

enum { END_OF_STACK = 5 };

int _Unwind_Backtrace(void *visit, void *state) { return END_OF_STACK; }

// These are asked of a frame, and none is ever visited.
unsigned long _Unwind_GetIP(void *frame) { return 0; }
unsigned long _Unwind_GetCFA(void *frame) { return 0; }
void *_Unwind_FindEnclosingFunction(void *address) { return 0; }

// rustup's standard library is built to unwind, and names these. Nothing ever begins to.
#define NEVER_CALLED(name) \
  void name(void) { __builtin_trap(); }

NEVER_CALLED(_Unwind_GetDataRelBase)
NEVER_CALLED(_Unwind_GetIPInfo)
NEVER_CALLED(_Unwind_GetLanguageSpecificData)
NEVER_CALLED(_Unwind_GetRegionStart)
NEVER_CALLED(_Unwind_GetTextRelBase)
NEVER_CALLED(_Unwind_Resume)
NEVER_CALLED(_Unwind_SetGR)
NEVER_CALLED(_Unwind_SetIP)
