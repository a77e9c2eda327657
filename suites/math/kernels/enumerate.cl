/* Prepares one block of an exhaustive sweep without a transfer from the host. */
KERNEL void count_from(GLOBAL u32 *out, u32 first, u32 step)
{
    out[GLOBAL_ID(0)] = first + step * (u32)GLOBAL_ID(0);
}
