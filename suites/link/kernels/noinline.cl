/* Real calls, two deep, that the optimiser may not remove. */
FUNCTION NOINLINE u32 first(u32 x);
FUNCTION NOINLINE u32 second(u32 x);
//// unit
FUNCTION NOINLINE u32 first(u32 x) { return MIX(x, 3); }
FUNCTION NOINLINE u32 second(u32 x) { u32 y = first(x); return MIX(y, 5); }
//// unit
FUNCTION NOINLINE u32 third(u32 x) { return MIX(x, 7); }
RUN_THREE_HELPERS
