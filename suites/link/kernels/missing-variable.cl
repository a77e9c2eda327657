FUNCTION u32 present(u32 x);
//// unit
FUNCTION u32 present(u32 x) { return MIX(x, 3); }
//// unit
extern CONSTANT u32 never_defined[4];
RUN { out[GLOBAL_ID(0)] = never_defined[present(in[GLOBAL_ID(0)]) % 4]; }
