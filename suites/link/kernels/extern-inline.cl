/* In C `extern inline` makes the external definition, which other units may call whether they have
 * an inline definition of their own (first) or only a declaration (third). C++ wants the definition
 * in each unit that uses it. */
FUNCTION u32 second(u32 x);
//// unit
extern inline FUNCTION u32 first(u32 x) { return MIX(x, 3); }
extern inline FUNCTION u32 third(u32 x) { return MIX(x, 7); }
FUNCTION u32 second(u32 x) { u32 y = first(x); return MIX(y, 5); }
//// unit
#if APART
inline FUNCTION u32 first(u32 x) { return MIX(x, 3); }
#if IS_C
u32 third(u32 x);
#else
inline FUNCTION u32 third(u32 x) { return MIX(x, 7); }
#endif
#endif
RUN_THREE_HELPERS
