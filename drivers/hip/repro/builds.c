#include "drivers/hip/hip.h"

static const char *half_include(const ReproProgram *program)
{
    return facts_equal(program->target->facts, "runtime", "rocm") ? NULL
                                                                  : hip_dialect.host_half_include;
}

static void add_options(const ReproProgram *program, Optimization optimization, bool relocatable,
                        GPtrArray *options)
{
    HipDevice device = {.arch = (char *)facts_get(program->target->facts, "arch")};
    hip_add_code_options(&device, optimization, relocatable, options);
}

static void add_host_options(const ReproProgram *program, Optimization optimization,
                             bool relocatable, bool linking, GPtrArray *options)
{
    HipDevice device = {.arch = (char *)facts_get(program->target->facts, "arch")};
    hip_dialect.add_host_options(&device, optimization, relocatable, linking, options);
}

const HipRepro hip_repro = {
    .base = HIP_REPRO_DRIVER,
    .dialect = &hip_dialect,
    .device_template = "drivers/hip/repro/device.c.in",
    .operations_template = "drivers/hip/repro/operations.c.in",
    .runtime_library = "*/libamdhip64.so*",
    .compiler_libraries =
        (const char *[]){"*/libCHIP.so*", "*/libhiprtc.so*", "*/libamdhip64.so*", NULL},
    .usual_libraries = " -lhiprtc -lamdhip64",
    .tool_variable = "HIPCC",
    .half_include = half_include,
    .add_options = add_options,
    .add_host_options = add_host_options,
};
