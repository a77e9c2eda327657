/* Tells the compiler's version in the log. */
#ifdef __clang_version__
#pragma message("clang is " __clang_version__)
#endif

extern "C" __global__ void compiler_version() {}
