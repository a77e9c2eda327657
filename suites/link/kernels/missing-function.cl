FUNCTION u32 present(u32 x);
FUNCTION u32 never_defined(u32 x);
//// unit
FUNCTION u32 present(u32 x) { return MIX(x, 3); }
//// unit
RUN { out[GLOBAL_ID(0)] = never_defined(present(in[GLOBAL_ID(0)])); }
