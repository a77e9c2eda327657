/* Words that the compiler suite adds to the prelude. */
#if defined(__OPENCL_VERSION__) && __OPENCL_C_VERSION__ < 120
#define HELPER
#else
#define HELPER static FUNCTION
#endif
#define NOINLINE __attribute__((noinline))
#define ALWAYS_INLINE __attribute__((always_inline))

/* LLVM rewrites only the calls that it knows as C's. HIP's are, and clang's __builtin_ forms, which
 * OpenCL C does not promise. */
#if defined(BUILT_BY_HOST_CLANG)
#define MATH_F32(name) __builtin_##name##f
#define MATH_F64(name) __builtin_##name
#elif defined(__OPENCL_VERSION__)
#define MATH_F32(name) name
#define MATH_F64(name) name
#else
#define MATH_F32(name) name##f
#define MATH_F64(name) name
#endif
