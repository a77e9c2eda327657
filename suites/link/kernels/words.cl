/* What the link programs need beyond the prelude. APART is 1 where the units are compiled one by
 * one. */
#define MIX(x, key) (((u32)(x) ^ ((u32)(x) >> 7)) * (key) + 1u)
#define RUN KERNEL void run(GLOBAL u32 *out, GLOBAL const u32 *in)
#define RUN_THREE_HELPERS \
    RUN \
    { \
        u32 i = GLOBAL_ID(0); \
        out[3 * i] = first(in[i]); \
        out[3 * i + 1] = second(in[i]); \
        out[3 * i + 2] = third(in[i]); \
    }
#define NOINLINE __attribute__((noinline))
#if defined(__OPENCL_VERSION__) || defined(__OPENCL_C_VERSION__)
#define IS_C 1
#define HAS_STORAGE_CLASSES (__OPENCL_C_VERSION__ >= 120)
#define CONSTANT __constant
#define VARIABLE __global
#define POW pow
#define SQRT sqrt
#else
#define IS_C 0
#define HAS_STORAGE_CLASSES 1
#define CONSTANT __constant__
#define VARIABLE __device__
#define POW powf
#define SQRT sqrtf
#endif
