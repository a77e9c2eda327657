/* Litmus tests, many instances to a launch. Each work-item of an even group plays the first part of
 * one instance and the second part of another, whose first part is in another group. The odd groups
 * keep memory busy. Nobody waits for anybody. */
#if defined(__OPENCL_VERSION__) || defined(__OPENCL_C_VERSION__)
#define CELL volatile GLOBAL atomic_uint *
#define LOAD(p, order) atomic_load_explicit(p, memory_order_##order, memory_scope_device)
#define STORE(p, v, order) atomic_store_explicit(p, v, memory_order_##order, memory_scope_device)
#define FENCE(order) atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_##order, memory_scope_device)
#else
#define CELL volatile u32 *
#define LOAD(p, order) (*(p))
#define STORE(p, v, order) (*(p) = (v))
#define FENCE(order) __threadfence()
#endif

FUNCTION void stress(CELL scratch, u32 rounds)
{
    for (u32 i = 0; i < rounds; i++)
        STORE(scratch, LOAD(scratch, relaxed) + 1, relaxed);
}

/* The two parts see the cells x and y, and leave what they load in r0 and r1. */
#define LITMUS(name, first_part, second_part)                                                      \
    KERNEL void name(GLOBAL u32 *outcomes, GLOBAL u32 *memory, u32 rounds, u32 shift)              \
    {                                                                                              \
        u32 me = LOCAL_ID(0), group = GROUP_ID(0) / 2, count = GLOBAL_SIZE(0) / 2;                 \
        CELL cells = (CELL)memory;                                                                 \
        CELL scratch = cells + 2 * count * STRIDE + (group + me) % SCRATCH_LINES * 64;             \
        if (GROUP_ID(0) % 2) {                                                                     \
            stress(scratch, 4 * rounds);                                                           \
            return;                                                                                \
        }                                                                                          \
        stress(scratch, rounds * (group % 3) / 2);                                                 \
        u32 one = group * GROUP_SIZE + me;                                                         \
        u32 other = ((group + shift) * GROUP_SIZE + me * 29 % GROUP_SIZE) % count;                 \
        CELL x = cells + one * STRIDE;                                                             \
        CELL y = cells + (count + one * 1031 % count) * STRIDE;                                    \
        u32 r0 = NOT_LOADED, r1 = NOT_LOADED;                                                      \
        first_part;                                                                                \
        u32 first_r0 = r0;                                                                         \
        x = cells + other * STRIDE;                                                                \
        y = cells + (count + other * 1031 % count) * STRIDE;                                       \
        r0 = NOT_LOADED;                                                                           \
        second_part;                                                                               \
        outcomes[2 * (FIRST_LOADS ? one : other)] = FIRST_LOADS ? first_r0 : r0;                   \
        outcomes[2 * other + 1] = r1;                                                              \
    }
#define NOT_LOADED 7
