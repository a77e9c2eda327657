#include "drivers/kernel_cache.h"

#include "drivers/support.h"

char **kernel_cache_environment(char **environment, const char *folder)
{
    /* All of them, since one runtime may be layered over another. */
    static const char *const variables[] = {
        "POCL_CACHE_DIR", "CUDA_CACHE_PATH", "MESA_SHADER_CACHE_DIR", "NEO_CACHE_DIR",
        "cl_cache_dir",   "l0_cache_dir",    "AMD_COMGR_CACHE_DIR"};
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++)
        environment = g_environ_setenv(environment, variables[i], folder, TRUE);
    /* chipStar lower-cases the path, so one with capitals would name another. Empty means none. */
    g_autofree char *lower = g_ascii_strdown(folder, -1);
    return g_environ_setenv(environment, "CHIP_MODULE_CACHE_DIR",
                            g_str_equal(lower, folder) ? folder : "", TRUE);
}

void kernel_cache_select(const char *folder)
{
    g_auto(GStrv) assignments = kernel_cache_environment(NULL, folder);
    environment_export(assignments);
}
