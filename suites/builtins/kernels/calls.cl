/* What the generated kernels of the built-ins suite are written in, for OpenCL C and HIP. */
#if defined(__OPENCL_VERSION__) || defined(__OPENCL_C_VERSION__)
#define CONSTANT __constant
#else
#define CONSTANT const
#endif

#ifdef cl_khr_int64_base_atomics
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#endif
#ifdef cl_khr_int64_extended_atomics
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable
#endif
#ifdef cl_khr_global_int32_base_atomics
#pragma OPENCL EXTENSION cl_khr_global_int32_base_atomics : enable
#endif
#ifdef cl_khr_global_int32_extended_atomics
#pragma OPENCL EXTENSION cl_khr_global_int32_extended_atomics : enable
#endif
#ifdef cl_khr_local_int32_base_atomics
#pragma OPENCL EXTENSION cl_khr_local_int32_base_atomics : enable
#endif
#ifdef cl_khr_local_int32_extended_atomics
#pragma OPENCL EXTENSION cl_khr_local_int32_extended_atomics : enable
#endif
#ifdef cl_khr_subgroups
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#endif

#define PARAMETERS                                                                                 \
    GLOBAL volatile i32 *marks, GLOBAL u8 *out, GLOBAL const u8 *in, CONSTANT u8 *constants,       \
        GLOBAL u8 *global_memory

#define RELAXED memory_order_relaxed
#define GROUP memory_scope_work_group

#define ARGUMENT(type, slot) (*(GLOBAL const type *)(in + (slot) * SLOT))
#define RESULT(type, slot) (*(GLOBAL type *)(out + (slot) * SLOT))

/* A scalar converts silently, so sin(float) could stand in for a missing sin(half). */
#define SCALAR_RESULT(type, slot, call)                                                            \
    {                                                                                              \
        typedef char overload_is_missing[sizeof(call) == sizeof(type) ? 1 : -1];                   \
        RESULT(type, slot) = call;                                                                 \
    }

/* Memory for pointer arguments. It is read at the end, so that stores to it are not dropped. */
#define BEGIN(space, memory)                                                                       \
    space u8 memory[2 * SLOT] __attribute__((aligned(SLOT)));                                      \
    for (int i = 0; i < 2 * SLOT; i++)                                                             \
        memory[i] = global_memory[i];
#define END(memory, slot) global_memory[(slot) * SLOT] = memory[in[0]];
