/* The words that let one kernel serve OpenCL C and HIP; prelude.hip defines the same ones. */
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif

#define KERNEL __kernel
#define FUNCTION
#define GLOBAL __global
#define LOCAL_ARRAY __local
#define LOCAL_POINTER __local
/* For LOCAL_BYTES: the first follows a kernel's last parameter, and the second opens its body. */
#define AND_DYNAMIC_LOCAL(type, name) , __local type *name
#define DYNAMIC_LOCAL_ARRAY(type, name)
#define RESTRICT restrict
#define GLOBAL_ID(d) get_global_id(d)
#define GLOBAL_SIZE(d) get_global_size(d)
#define LOCAL_ID(d) get_local_id(d)
#define LOCAL_SIZE(d) get_local_size(d)
#define GROUP_ID(d) get_group_id(d)
#define BARRIER() barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)

typedef char i8;
typedef uchar u8;
typedef short i16;
typedef ushort u16;
typedef int i32;
typedef uint u32;
#if !defined(__EMBEDDED_PROFILE__) || defined(cles_khr_int64) || defined(__opencl_c_int64)
typedef long i64;
typedef ulong u64;
#endif
#line 1
