/* Device functions are hidden by default. A linker leaves a visible one for the loader to find. */
__device__ u32 present(u32 x);
extern "C" __device__ __attribute__((visibility("default"))) u32 never_defined(u32 x);
//// unit
__device__ u32 present(u32 x) { return MIX(x, 3); }
//// unit
RUN { out[GLOBAL_ID(0)] = never_defined(present(in[GLOBAL_ID(0)])); }
