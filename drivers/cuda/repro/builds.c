#include "drivers/cuda/cuda.h"

static const char *half_include(G_GNUC_UNUSED const ReproProgram *program)
{
    return cuda_dialect.host_half_include;
}

static void add_options(const ReproProgram *program, Optimization optimization, bool relocatable,
                        GPtrArray *options)
{
    HipDevice device = {.arch = (char *)facts_get(program->target->facts, "arch")};
    cuda_add_code_options(&device, optimization, relocatable, options);
    g_autofree char *header = hip_repro_find(program, "include/cuda_fp16.h");
    g_autofree char *folder = header ? g_path_get_dirname(header) : NULL;
    if (folder)
        g_ptr_array_add(options, g_strconcat("-I", folder, NULL));
}

static void add_host_options(const ReproProgram *program, Optimization optimization,
                             bool relocatable, bool linking, GPtrArray *options)
{
    HipDevice device = {.arch = (char *)facts_get(program->target->facts, "arch")};
    cuda_dialect.add_host_options(&device, optimization, relocatable, false, options);
    if (linking)
        g_ptr_array_add(options, g_strdup("--cudart=shared"));
    if (linking && hip_repro_compiler(program)) {
        g_autofree char *folder = g_path_get_dirname(hip_repro_compiler(program));
        g_ptr_array_add(options, g_strconcat("--linker-options=-rpath=", folder, NULL));
    }
}

const HipRepro cuda_repro = {
    .base = HIP_REPRO_DRIVER,
    .dialect = &cuda_dialect,
    .device_template = "drivers/cuda/repro/device.c.in",
    .operations_template = "drivers/cuda/repro/operations.c.in",
    .runtime_library = "*/libcuda.so*",
    .compiler_libraries = (const char *[]){"*/libnvrtc.so*", NULL},
    .usual_libraries = " -lnvrtc -lcuda",
    .tool_variable = "NVCC",
    .half_include = half_include,
    .add_options = add_options,
    .add_host_options = add_host_options,
};
