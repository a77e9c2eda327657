
/* The frame of a generated barrier kernel. x, f and small are alive across every barrier, and
 * *mark counts a work-item's side effects. */
#define STEERING_FROM_BUFFER \
    yes = steering[0], no = steering[1], trips = steering[2], limit = steering[3], size = LOCAL_SIZE(0)

#define KERNEL_PARAMETERS GLOBAL u32 *out, GLOBAL const u32 *seeds, GLOBAL const u32 *steering
#define ENTER_KERNEL                                \
    LOCAL_ARRAY u32 tile[GROUP_SIZE];               \
    const u32 me = LOCAL_ID(0), STEERING;           \
    GLOBAL u32 *mark = out + 4 * GLOBAL_ID(0) + 3;  \
    u32 x = seeds[GLOBAL_ID(0)];                    \
    float f = (float)me;                            \
    u8 small = (u8)x;                               \
    *mark = 0
#define LEAVE_KERNEL                     \
    out[4 * GLOBAL_ID(0)] = x;           \
    out[4 * GLOBAL_ID(0) + 1] = (u32)f;  \
    out[4 * GLOBAL_ID(0) + 2] = small

#define HELPER_PARAMETERS \
    LOCAL_POINTER u32 *tile, GLOBAL const u32 *steering, GLOBAL u32 *mark, u32 *px, float *pf, u8 *psmall
#define HELPER_ARGUMENTS tile, steering, mark, &x, &f, &small
#define ENTER_HELPER                       \
    const u32 me = LOCAL_ID(0), STEERING;  \
    u32 x = *px;                           \
    float f = *pf;                         \
    u8 small = *psmall
#define LEAVE_HELPER *px = x, *pf = f, *psmall = small
