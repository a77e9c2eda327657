#if defined(__OPENCL_VERSION__) || defined(__OPENCL_C_VERSION__)
#define GROUPS_OF_4_2_2 __attribute__((reqd_work_group_size(4, 2, 2)))
#define GROUP_COUNT(d) get_num_groups(d)
#else
#define GROUPS_OF_4_2_2 __launch_bounds__(16)
#define GROUP_COUNT(d) AXIS(gridDim, d)
#endif

#define GLOBAL_INDEX ((GLOBAL_ID(2) * GLOBAL_SIZE(1) + GLOBAL_ID(1)) * GLOBAL_SIZE(0) + GLOBAL_ID(0))
#define LOCAL_INDEX ((LOCAL_ID(2) * LOCAL_SIZE(1) + LOCAL_ID(1)) * LOCAL_SIZE(0) + LOCAL_ID(0))
#define GROUP_INDEX ((GROUP_ID(2) * GROUP_COUNT(1) + GROUP_ID(1)) * GROUP_COUNT(0) + GROUP_ID(0))

#define STORE_INDICES                                                                              \
    out[2 * GLOBAL_INDEX] = LOCAL_INDEX;                                                           \
    out[2 * GLOBAL_INDEX + 1] = GROUP_INDEX;

KERNEL void indices(GLOBAL u32 *out)
{
    STORE_INDICES
}

KERNEL void GROUPS_OF_4_2_2 required_size(GLOBAL u32 *out)
{
    STORE_INDICES
}

KERNEL void chosen_size(GLOBAL u32 *out)
{
    out += 4 * GLOBAL_INDEX;
    out[0] = LOCAL_SIZE(0) * GROUP_COUNT(0);
    out[1] = LOCAL_SIZE(1) * GROUP_COUNT(1);
    out[2] = GROUP_ID(0) * LOCAL_SIZE(0) + LOCAL_ID(0);
    out[3] = GROUP_ID(1) * LOCAL_SIZE(1) + LOCAL_ID(1);
}

/* Each work-item stores words of the array, and then sums those that another stored. */
#define FILL_AND_SUM                                                                               \
    u32 me = LOCAL_ID(0), size = LOCAL_SIZE(0), sum = 0;                                           \
    for (u32 i = me; i < words; i += size)                                                         \
        array[i] = i * 2654435761u + GROUP_ID(0);                                                  \
    BARRIER();                                                                                     \
    for (u32 i = size - 1 - me; i < words; i += size)                                              \
        sum = sum * 3 + array[i];

KERNEL void dynamic_local(GLOBAL u32 *out, u32 words AND_DYNAMIC_LOCAL(u32, array))
{
    DYNAMIC_LOCAL_ARRAY(u32, array);
    FILL_AND_SUM
    out[GLOBAL_ID(0)] = sum;
}

KERNEL void dynamic_beside_fixed(GLOBAL u32 *out, u32 words AND_DYNAMIC_LOCAL(u32, array))
{
    DYNAMIC_LOCAL_ARRAY(u32, array);
    LOCAL_ARRAY u8 fixed[17];
    fixed[LOCAL_ID(0) + 1] = LOCAL_ID(0) + 100;
    FILL_AND_SUM
    out[GLOBAL_ID(0)] = sum + fixed[size - me];
}

/* One work-item in each 2^24 tells the low bits of its index. */
KERNEL void sparse_indices(GLOBAL u32 *out, u32 count)
{
    size_t index = GLOBAL_INDEX;
    if ((index & 0xffffff) == 0xabcdef && index >> 24 < count)
        out[index >> 24] = index >> 8;
}
