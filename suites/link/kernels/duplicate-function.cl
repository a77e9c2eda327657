/* Two units define one function. Neither C nor C++ promises a diagnostic, so a linker may refuse
 * this or take either definition. */
FUNCTION u32 defined_twice(u32 x);
//// unit
FUNCTION u32 defined_twice(u32 x) { return MIX(x, 3); }
//// unit
FUNCTION u32 defined_twice(u32 x) { return MIX(x, 7); }
//// unit
RUN
{
    u32 i = GLOBAL_ID(0), y = defined_twice(in[i]);
    out[i] = MIX(y, 5);
}
