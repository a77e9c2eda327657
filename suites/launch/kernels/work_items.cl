/* One kernel serves all functions, since some runtimes compile it again for each group size. */
typedef struct {
    u32 size[3], group_size[3], offset[3];
    u32 dimensions[3]; /* to ask about; the compiler cannot know them */
    u32 function, place_by_global_id;
} Geometry;

/* A wrong function must not also lose the work-item its place, so there are two ways to find it. */
FUNCTION size_t place(GLOBAL const Geometry *g)
{
    size_t x = GROUP_ID(0) * g->group_size[0] + LOCAL_ID(0);
    size_t y = GROUP_ID(1) * g->group_size[1] + LOCAL_ID(1);
    size_t z = GROUP_ID(2) * g->group_size[2] + LOCAL_ID(2);
    if (g->place_by_global_id) {
        x = GLOBAL_ID(0) - g->offset[0];
        y = GLOBAL_ID(1) - g->offset[1];
        z = GLOBAL_ID(2) - g->offset[2];
    }
    if (x >= g->size[0] || y >= g->size[1] || z >= g->size[2])
        x = y = z = 0;
    return 6 * ((z * g->size[1] + y) * g->size[0] + x);
}

#define ANSWER(number, function, a, b, c)                                                          \
    case number:                                                                                   \
        out[0] = function(a);                                                                      \
        out[1] = function(b);                                                                      \
        out[2] = function(c);                                                                      \
        out[3] = function(g->dimensions[0]);                                                       \
        out[4] = function(g->dimensions[1]);                                                       \
        out[5] = function(g->dimensions[2]);                                                       \
        break;

#if defined(__OPENCL_VERSION__) || defined(__OPENCL_C_VERSION__)
#define WORK_DIM(d) get_work_dim()
#define GLOBAL_LINEAR_ID(d) get_global_linear_id()
#define LOCAL_LINEAR_ID(d) get_local_linear_id()
#define GROUP_COUNT(d) get_num_groups(d)
#define OPENCL_ANSWERS(a, b, c)                                                                    \
    ANSWER(4, get_global_id, a, b, c)                                                              \
    ANSWER(5, get_global_size, a, b, c)                                                            \
    ANSWER(6, get_global_offset, a, b, c)                                                          \
    ANSWER(7, WORK_DIM, a, b, c)
#else
#define GROUP_COUNT(d) AXIS(gridDim, d)
#define OPENCL_ANSWERS(a, b, c)
#endif

#ifdef WITH_OPENCL_2
#define OPENCL_2_ANSWERS(a, b, c)                                                                  \
    ANSWER(8, get_enqueued_local_size, a, b, c)                                                    \
    ANSWER(9, GLOBAL_LINEAR_ID, a, b, c)                                                           \
    ANSWER(10, LOCAL_LINEAR_ID, a, b, c)
#else
#define OPENCL_2_ANSWERS(a, b, c)
#endif

#define ANSWERS(name, a, b, c)                                                                     \
    KERNEL void name(GLOBAL u32 *out, GLOBAL const Geometry *g)                                    \
    {                                                                                              \
        out += place(g);                                                                           \
        switch (g->function) {                                                                     \
            ANSWER(0, LOCAL_ID, a, b, c)                                                           \
            ANSWER(1, GROUP_ID, a, b, c)                                                           \
            ANSWER(2, LOCAL_SIZE, a, b, c)                                                         \
            ANSWER(3, GROUP_COUNT, a, b, c)                                                        \
            OPENCL_ANSWERS(a, b, c)                                                                \
            OPENCL_2_ANSWERS(a, b, c)                                                              \
        }                                                                                          \
    }
