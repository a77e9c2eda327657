/* In OpenCL C a kernel may be called like any function. */
KERNEL void first_step(GLOBAL u32 *out, GLOBAL const u32 *in);
//// unit
KERNEL void first_step(GLOBAL u32 *out, GLOBAL const u32 *in)
{
    u32 i = GLOBAL_ID(0);
    out[i] = MIX(in[i], 3);
}
//// unit
RUN
{
    u32 i = GLOBAL_ID(0);
    first_step(out, in);
    out[i] = MIX(out[i], 5);
}
