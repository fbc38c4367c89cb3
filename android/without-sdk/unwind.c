// In place of the NDK's static libunwind, which Android itself exports only from API 30.
//
// A panic aborts, so Rust unwinds only to print a backtrace. This gives it an empty one; the
// system's own crash report, in logcat, still has the whole stack.

enum { END_OF_STACK = 5 };

int _Unwind_Backtrace(void *visit, void *state) { return END_OF_STACK; }

// rustup's standard library is built to unwind, and names these. Nothing ever begins to, and no
// frame is ever visited.
#define NEVER_CALLED(name) \
  void name(void) { __builtin_trap(); }

NEVER_CALLED(_Unwind_GetDataRelBase)
NEVER_CALLED(_Unwind_GetLanguageSpecificData)
NEVER_CALLED(_Unwind_GetRegionStart)
NEVER_CALLED(_Unwind_GetTextRelBase)
NEVER_CALLED(_Unwind_Resume)

#ifdef __arm__
// 32-bit ARM has an exception ABI of its own, in which a frame is a set of virtual registers.
NEVER_CALLED(_Unwind_VRS_Get)
NEVER_CALLED(_Unwind_VRS_Set)
NEVER_CALLED(__gnu_unwind_frame)
#else
NEVER_CALLED(_Unwind_FindEnclosingFunction)
NEVER_CALLED(_Unwind_GetCFA)
NEVER_CALLED(_Unwind_GetIP)
NEVER_CALLED(_Unwind_GetIPInfo)
NEVER_CALLED(_Unwind_SetGR)
NEVER_CALLED(_Unwind_SetIP)
#endif
