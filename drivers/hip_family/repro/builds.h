/* What the reproducers of HIP and CUDA share. */
#pragma once

#include "drivers/hip_family/dialect.h"
#include "drivers/repro/program.h"

typedef struct {
    ReproDriver base;
    const HipDialect *dialect;
    const char *device_template, *operations_template;
    const char *runtime_library;           /* a glob */
    const char *const *compiler_libraries; /* likewise, best first; ends with NULL */
    const char *usual_libraries;           /* for the cc line, if the run loaded none of those */
    const char *tool_variable;             /* names another hipcc or nvcc */

    /* These tell what the dialect's do, from the target's facts alone. */
    const char *(*half_include)(const ReproProgram *program);
    void (*add_options)(const ReproProgram *program, Optimization optimization, bool relocatable,
                        GPtrArray *options);
    void (*add_host_options)(const ReproProgram *program, Optimization optimization,
                             bool relocatable, bool linking, GPtrArray *options);
} HipRepro;

void hip_repro_begin(ReproProgram *program);
bool hip_repro_write_build(ReproProgram *program, const ReproBuild *build, GError **error);
void hip_repro_finish(const ReproProgram *program, GString *text);
#define HIP_REPRO_DRIVER                                                                           \
    {                                                                                              \
        false, hip_repro_begin, hip_repro_write_build, hip_repro_finish                            \
    }

/* The path of the run-time compiler that the run loaded, or NULL. */
const char *hip_repro_compiler(const ReproProgram *program);
/* The file in the nearest folder above that which has it, or NULL. */
char *hip_repro_find(const ReproProgram *program, const char *file);
