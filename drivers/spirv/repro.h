/* For the reproducers of the backends that take OpenCL C and SPIR-V. */
#pragma once

#include "drivers/repro/program.h"

/* Adds each unit's source and module, and appends the modules' names. */
bool spirv_repro_add_modules(ReproProgram *program, const ReproBuild *build, GPtrArray *names,
                             GError **error);
/* The runtime's build options as a C string: `given`, then those that start with `prefix`. */
const char *spirv_repro_options(const char *given, const BuildOptions *options, const char *prefix);
