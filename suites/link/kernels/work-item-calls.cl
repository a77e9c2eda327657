/* Only the other unit asks for ids and meets barriers, so the kernel's own code hints at neither. */
FUNCTION u32 global_id(void);
FUNCTION u32 position(void);
FUNCTION u32 from_neighbour(LOCAL_POINTER u32 *tile, u32 x);
//// unit
FUNCTION u32 global_id(void) { return GLOBAL_ID(0); }
FUNCTION u32 position(void) { return GLOBAL_ID(0) * 1000 + GROUP_ID(0) * 10 + LOCAL_ID(0); }

FUNCTION u32 from_neighbour(LOCAL_POINTER u32 *tile, u32 x)
{
    tile[LOCAL_ID(0)] = MIX(x, 3);
    BARRIER();
    return tile[(LOCAL_ID(0) + 1) % LOCAL_SIZE(0)];
}
//// unit
RUN
{
    LOCAL_ARRAY u32 tile[8];
    u32 i = global_id();
    out[2 * i] = position();
    out[2 * i + 1] = from_neighbour(tile, in[i]);
}
