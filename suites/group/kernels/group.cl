/* What the generated kernels of the group suite are written in, for OpenCL C and HIP. */
#ifdef cl_khr_subgroups
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#endif

/* Groups lie side by side in the first dimension, and work-items are numbered group by group. */
#define GROUP_SIZE ((u32)(LOCAL_SIZE(0) * LOCAL_SIZE(1) * LOCAL_SIZE(2)))
#define LOCAL_INDEX ((u32)(LOCAL_ID(0) + LOCAL_SIZE(0) * (LOCAL_ID(1) + LOCAL_SIZE(1) * LOCAL_ID(2))))
#define ITEM ((u32)GROUP_ID(0) * GROUP_SIZE + LOCAL_INDEX)

#define NOTE_PLACE                                                                                 \
    places[3 * i] = get_sub_group_id();                                                            \
    places[3 * i + 1] = get_sub_group_local_id();                                                  \
    places[3 * i + 2] = get_max_sub_group_size();

/* The words of a GroupControl, for this work-item's n-th call. */
#define CONTROL(n, word) controls[8 * ((n) * count + i) + (word)]
#define OPERANDS(n) const u32 a = CONTROL(n, 0), b = CONTROL(n, 1), c = CONTROL(n, 2);
#define MASK(n) (CONTROL(n, 3) | (u64)CONTROL(n, 4) << 32)
#define CALLS(n) CONTROL(n, 5)
#define UNDEFINED(n) CONTROL(n, 6)
#define DETOUR CONTROL(0, 7)
