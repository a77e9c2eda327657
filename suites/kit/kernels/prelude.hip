/* The words that let one kernel serve OpenCL C and HIP; prelude.cl defines the same ones. */
#define KERNEL extern "C" __global__
#define FUNCTION __device__
#define GLOBAL
#define LOCAL_ARRAY __shared__
#define LOCAL_POINTER
#define AND_DYNAMIC_LOCAL(type, name)
#define DYNAMIC_LOCAL_ARRAY(type, name) extern __shared__ type name[]
#define RESTRICT __restrict__
#define AXIS(v, d) ((size_t)((d) == 0 ? (unsigned)v.x : (d) == 1 ? (unsigned)v.y : (unsigned)v.z))
#define GLOBAL_ID(d) (GROUP_ID(d) * LOCAL_SIZE(d) + LOCAL_ID(d))
#define GLOBAL_SIZE(d) (AXIS(gridDim, d) * LOCAL_SIZE(d))
#define LOCAL_ID(d) AXIS(threadIdx, d)
#define LOCAL_SIZE(d) AXIS(blockDim, d)
#define GROUP_ID(d) AXIS(blockIdx, d)
#define BARRIER() __syncthreads()

typedef signed char i8;
typedef unsigned char u8;
typedef short i16;
typedef unsigned short u16;
typedef int i32;
typedef unsigned u32;
typedef long long i64;
typedef unsigned long long u64;
#line 1
