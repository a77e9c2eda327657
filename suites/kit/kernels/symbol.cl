/* Follows mix.cl. Each kernel names the variable itself, in place of one of its arguments. */
#ifdef __OPENCL_C_VERSION__
#define VARIABLE __global
#else
#define VARIABLE __device__
#endif

VARIABLE u8 table[8192] = {1};

KERNEL void mix_from_symbol(GLOBAL u8 *to, GLOBAL const u8 *unused, u32 to_offset, u32 from_offset,
                            u32 count, u32 salt){MIX(to, table)}

KERNEL void mix_to_symbol(GLOBAL u8 *unused, GLOBAL const u8 *from, u32 to_offset, u32 from_offset,
                          u32 count, u32 salt)
{
    MIX(table, from)
}
