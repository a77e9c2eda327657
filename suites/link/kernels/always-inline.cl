/* A function that is always inlined leaves no import. In C one that is also external must still be
 * there for other units. */
#if HAS_STORAGE_CLASSES
#define INLINED static inline FUNCTION __attribute__((always_inline))
#else
#define INLINED __attribute__((always_inline))
#endif
INLINED u32 first(u32 x) { return MIX(x, 3); }
FUNCTION u32 second(u32 x);
FUNCTION NOINLINE u32 called_from_inlined(u32 x);
//// unit
#if IS_C
__attribute__((always_inline))
#endif
FUNCTION u32 second(u32 x) { u32 y = first(x); return MIX(y, 5); }
FUNCTION NOINLINE u32 called_from_inlined(u32 x) { return MIX(x, 7); }
//// unit
INLINED u32 third(u32 x) { return called_from_inlined(x); }
RUN_THREE_HELPERS
