KERNEL void canary(GLOBAL i32 *out, GLOBAL const i32 *in)
{
    i32 i = GLOBAL_ID(0);
    out[i] = 3 * in[i] + i;
}
