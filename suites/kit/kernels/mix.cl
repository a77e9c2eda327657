/* The result depends on the old value, so that a launch too many or too few shows. */
#define MIX(to, from)                                                                              \
    u32 i = GLOBAL_ID(0);                                                                          \
    if (i < count)                                                                                 \
        to[to_offset + i] = 5 * to[to_offset + i] + from[from_offset + i] + salt + i;

KERNEL void mix_bytes(GLOBAL u8 *to, GLOBAL const u8 *from, u32 to_offset, u32 from_offset,
                      u32 count, u32 salt)
{
    MIX(to, from)
}
