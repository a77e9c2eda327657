#if defined(__OPENCL_VERSION__) || defined(__OPENCL_C_VERSION__)
#define COUNT_ONE atomic_inc
#else
#define COUNT_ONE(bin) atomicAdd(bin, 1u)
#endif

#define EVERYDAY(name) KERNEL void OWN(run)(GLOBAL u32 *out, GLOBAL const u32 *in)
#define OWN_WORDS in += GROUP_ID(0) * SIZE, out += GROUP_ID(0) * SIZE
#define BEGIN                                                                                      \
    int me = LOCAL_ID(0);                                                                          \
    OWN_WORDS
#define BEGIN_2D                                                                                   \
    int x = LOCAL_ID(0), y = LOCAL_ID(1);                                                          \
    OWN_WORDS
#define BEGIN_WITH_TILE                                                                            \
    LOCAL_ARRAY u32 tile[SIZE];                                                                    \
    BEGIN;                                                                                         \
    tile[me] = in[me];                                                                             \
    BARRIER()
