/* OpenCL C to SPIR-V, through the host's clang, llvm-spirv and spirv-val. What these get wrong is a
 * `toolchain` finding, and never the runtime's. */
#pragma once

#include "core/base/version.h"
#include "drivers/support.h"

typedef struct {
    const RuntimeConfig *config;
    char *clang, *translator, *validator; /* NULL where missing */
    char *clang_version;                  /* NULL until first needed */
} SpirvTools;

/* What a device asks of its modules. */
typedef struct {
    const Device *device;
    SpirvTools *tools;
    Version version; /* the latest SPIR-V that it takes */
} SpirvTarget;

typedef struct {
    GPtrArray *modules; /* GBytes, one for each unit; each has passed spirv-val */
    GString *log;       /* the tools' warnings */
    /* Imports that no unit exports: those that the source names, and those that it does not. */
    GPtrArray *undefined, *invented;
    const char *spoiled; /* as in Module */
} SpirvProgram;

/* tools.c */
/* The runtime lists those that are missing. */
void spirv_find_tools(SpirvTools *tools, Runtime *runtime);
/* The name of one that is missing, or NULL. */
const char *spirv_missing_tool(const SpirvTools *tools);
/* NULL, and our fault, if a tool is missing or clang does not run. */
const char *spirv_clang_version(SpirvTools *tools, Problem **problem);
/* The latest version that the target's modules may have, such as "1.2". */
char *spirv_module_version(const SpirvTarget *target);
/* Sets the fact spirv_version to that, if the device takes SPIR-V. */
void spirv_add_version_fact(const SpirvTarget *target, Facts *facts);
/* Runs a tool, and appends what it says to the log. `output`, if given, takes standard output. */
bool spirv_run_tool(const SpirvTools *tools, const char *const *argv, char **output, GString *log,
                    Problem **problem);

/* compile.c */
/* The words of the command, short of its files and of what it is to emit. */
GPtrArray *spirv_clang_command(const SpirvTarget *target, const BuildOptions *options,
                               Problem **problem);
/* Compiles each unit apart. Only OPTIMIZE_FULL, or an -O flag, runs clang's optimiser. */
SpirvProgram *spirv_compile(const SpirvTarget *target, const char *const *units,
                            const BuildOptions *options, Problem **problem);
void spirv_program_free(SpirvProgram *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpirvProgram, spirv_program_free)
/* The words of the flags that start with the prefix and that a consumer of SPIR-V also needs. */
char *spirv_runtime_flags(const char *flags, const char *prefix);

/* imports.c */
/* Adds the names that a valid module imports and exports. */
void spirv_linkage(GBytes *module, GPtrArray *imports, GPtrArray *exports);
/* Whether preprocessed source holds the identifier behind a symbol, which may be mangled. */
bool spirv_source_names(const char *source, const char *symbol);
/* Adds the unresolved imports to the runtime's refusal, and makes it the toolchain's if that
 * invented one. The program may be NULL. */
void spirv_explain(const SpirvProgram *program, Problem *problem);
/* For when `call` accepted the program: a `link` finding if a definition is missing from it. */
bool spirv_check_resolved(const SpirvProgram *program, const char *call, Problem **problem);
