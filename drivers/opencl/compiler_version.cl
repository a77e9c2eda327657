/* Tells the compiler's version twice: in the log, for a target that cannot launch, and in a buffer,
 * for a compiler that drops messages. */
#ifdef __clang_version__
#pragma message("clang is " __clang_version__)
#endif

kernel void compiler_version(global int *parts)
{
#ifdef __clang_major__
    parts[0] = __clang_major__;
    parts[1] = __clang_minor__;
    parts[2] = __clang_patchlevel__;
#endif
}
