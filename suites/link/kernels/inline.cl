/* An inline function in a header. In C one unit must also hold its external definition, which a
 * declaration without `inline` asks for; in C++ the linker merges the units' copies. */
inline FUNCTION u32 first(u32 x) { return MIX(x, 3); }
static inline FUNCTION u32 third(u32 x) { return MIX(x, 7); }
FUNCTION u32 second(u32 x);
//// unit
#if IS_C
u32 first(u32 x);
#endif
FUNCTION u32 second(u32 x) { u32 y = first(x); return MIX(y, 5); }
FUNCTION u32 also_uses_third(u32 x) { return third(x); }
//// unit
RUN_THREE_HELPERS
