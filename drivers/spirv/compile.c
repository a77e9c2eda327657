/* From units of OpenCL C to validated modules. */
#include "drivers/spirv/spirv.h"

#include "core/base/files.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    const SpirvTarget *target;
    GPtrArray *clang; /* the command, short of its files */
    char *source, *bitcode, *module;
    GString *log;
} SpirvTranslation;

static void add_words(GPtrArray *command, const char *words)
{
    g_auto(GStrv) split = g_strsplit(words, " ", -1);
    for (size_t i = 0; split[i]; i++)
        g_ptr_array_add(command, g_strdup(split[i]));
}

GPtrArray *spirv_clang_command(const SpirvTarget *target, const BuildOptions *options,
                               Problem **problem)
{
    const char *version = spirv_clang_version(target->tools, problem);
    if (!version)
        return NULL;
    g_autoptr(GPtrArray) command = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(command, g_strdup(target->tools->clang));
    add_words(command, "-target spir64 -x cl -cl-std=CL1.2 -fno-crash-diagnostics");
    /* These releases' llvm-spirv needs typed pointers, which their clang no longer defaults to. */
    if (g_str_has_prefix(version, "15.") || g_str_has_prefix(version, "16."))
        add_words(command, "-Xclang -no-opaque-pointers");
    if (!device_has(target->device, CAP_FP16))
        add_words(command, "-Xclang -cl-ext=-cl_khr_fp16");
    if (!device_has(target->device, CAP_FP64))
        add_words(command, "-Xclang -cl-ext=-cl_khr_fp64,-__opencl_c_fp64");
    if (options->correctly_rounded_divide_sqrt)
        add_words(command, "-cl-fp32-correctly-rounded-divide-sqrt");
    add_words(command,
              options->optimization == OPTIMIZE_FULL ? "-O2" : "-O0 -Xclang -disable-O0-optnone");

    g_autofree char *flags = g_strstrip(g_strdup(options->flags ? options->flags : ""));
    g_auto(GStrv) words = NULL;
    g_autoptr(GError) error = NULL;
    if (*flags && !g_shell_parse_argv(flags, NULL, &words, &error)) {
        problem_ours(problem, "the build options cannot be read: %s", error->message);
        return NULL;
    }
    for (size_t i = 0; words && words[i]; i++)
        if (!g_str_has_prefix(words[i], "-ze-"))
            g_ptr_array_add(command, g_strdup(words[i]));
    if (options->optimization == OPTIMIZE_OFF)
        add_words(command, "-O0");
    return g_steal_pointer(&command);
}

static bool run_clang(const SpirvTranslation *job, const char *unit, const char *const *ending,
                      char **output, Problem **problem)
{
    g_autoptr(GError) error = NULL;
    /* Some releases of GLib leave the tail of a longer file in place. */
    unlink(job->source);
    if (!g_file_set_contents_full(job->source, unit, -1, G_FILE_SET_CONTENTS_NONE, 0600, &error))
        return problem_ours(problem, "%s", error->message);
    g_autoptr(GPtrArray) argv = g_ptr_array_new();
    g_ptr_array_extend(argv, job->clang, NULL, NULL);
    g_ptr_array_add(argv, job->source);
    do
        g_ptr_array_add(argv, (char *)*ending);
    while (*ending++);
    return spirv_run_tool(job->target->tools, (const char **)argv->pdata, output, job->log,
                          problem);
}

static GBytes *translate(const SpirvTranslation *job, const char *unit, Problem **problem)
{
    const SpirvTools *tools = job->target->tools;
    g_autofree char *version = spirv_module_version(job->target);
    g_autofree char *limit = g_strconcat("--spirv-max-version=", version, NULL);
    const char *compile[] = {"-c", "-emit-llvm", "-o", job->bitcode, NULL};
    const char *convert[] = {tools->translator, limit, job->bitcode, "-o", job->module, NULL};
    const char *validate[] = {tools->validator, job->module, NULL};
    if (!run_clang(job, unit, compile, NULL, problem) ||
        !spirv_run_tool(tools, convert, NULL, job->log, problem) ||
        !spirv_run_tool(tools, validate, NULL, job->log, problem))
        return NULL;
    g_autoptr(GError) error = NULL;
    GString *module = file_read(job->module, G_MAXINT, &error);
    if (!module)
        problem_ours(problem, "%s", error->message);
    return module ? g_string_free_to_bytes(module) : NULL;
}

/* Tools that cannot build the simplest kernel are badly installed, which is no finding. */
static void blame_broken_tools(const SpirvTranslation *failed, Problem **problem)
{
    g_autoptr(GPtrArray) plain = spirv_clang_command(failed->target, &(BuildOptions){0}, NULL);
    g_autoptr(GString) log = g_string_new(NULL);
    SpirvTranslation job = {failed->target,  plain,          failed->source,
                            failed->bitcode, failed->module, log};
    g_autoptr(Problem) failure = NULL;
    g_autoptr(GBytes) module =
        translate(&job, "kernel void k(global int *p) { *p = 1; }", &failure);
    if (module)
        return;
    g_clear_pointer(problem, problem_free);
    problem_ours(problem, "%s and %s build no kernel at all; are they of one release? %s",
                 job.target->tools->clang, job.target->tools->translator, failure->message);
    problem_set_log(*problem, failure->log);
}

static bool contains(GPtrArray *names, const char *name)
{
    return g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL);
}

/* It tests a * b / a against a instead of b. Runtimes that read SPIR-V with llvm-spirv's own
 * library put the intrinsic back, and so never run it. */
static const char *find_wrong_helper(const GPtrArray *exports)
{
    for (guint i = 0; i < exports->len; i++)
        if (g_str_has_prefix(exports->pdata[i], "spirv.llvm_umul_with_overflow"))
            return "the SPIR-V holds llvm-spirv's function for llvm.umul.with.overflow, which "
                   "releases 15 and 19 get wrong";
    return NULL;
}

static bool sort_unresolved(const SpirvTranslation *job, const char *const *units,
                            SpirvProgram *program, Problem **problem)
{
    g_autoptr(GPtrArray) imports = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) settled = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < program->modules->len; i++)
        spirv_linkage(program->modules->pdata[i], imports, settled);
    program->spoiled = find_wrong_helper(settled);
    g_autofree char *joined = g_strjoinv("\n", (char **)units);
    g_autofree char *source = NULL;
    for (guint i = 0; i < imports->len; i++) {
        const char *name = imports->pdata[i];
        if (contains(settled, name))
            continue;
        /* Preprocessed, since a comment names nothing and a macro may. */
        if (!source &&
            !run_clang(job, joined, (const char *[]){"-E", "-P", "-w", NULL}, &source, problem))
            return false;
        g_ptr_array_add(settled, g_strdup(name));
        g_ptr_array_add(spirv_source_names(source, name) ? program->undefined : program->invented,
                        g_strdup(name));
    }
    return true;
}

static bool compile_units(const SpirvTranslation *job, const char *const *units,
                          SpirvProgram *program, Problem **problem)
{
    for (size_t i = 0; units[i]; i++) {
        GBytes *module = translate(job, units[i], problem);
        if (!module) {
            blame_broken_tools(job, problem);
            return false;
        }
        g_ptr_array_add(program->modules, module);
    }
    return sort_unresolved(job, units, program, problem);
}

SpirvProgram *spirv_compile(const SpirvTarget *target, const char *const *units,
                            const BuildOptions *options, Problem **problem)
{
    g_autoptr(GPtrArray) clang = spirv_clang_command(target, options, problem);
    if (!clang)
        return NULL;
    g_autoptr(SpirvProgram) program = g_new(SpirvProgram, 1);
    *program = (SpirvProgram){g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
                              g_string_new(NULL), g_ptr_array_new_with_free_func(g_free),
                              g_ptr_array_new_with_free_func(g_free)};
    g_autofree char *stem =
        g_strdup_printf("%s/unit-%d", target->device->runtime->config->scratch, getpid());
    g_autofree char *source = g_strconcat(stem, ".cl", NULL);
    g_autofree char *bitcode = g_strconcat(stem, ".bc", NULL);
    g_autofree char *module = g_strconcat(stem, ".spv", NULL);
    SpirvTranslation job = {target, clang, source, bitcode, module, program->log};
    return compile_units(&job, units, program, problem) ? g_steal_pointer(&program) : NULL;
}

void spirv_program_free(SpirvProgram *program)
{
    g_ptr_array_unref(program->modules);
    g_string_free(program->log, TRUE);
    g_ptr_array_unref(program->undefined);
    g_ptr_array_unref(program->invented);
    g_free(program);
}

char *spirv_runtime_flags(const char *flags, const char *prefix)
{
    g_auto(GStrv) words = g_strsplit_set(flags ? flags : "", " \t\n", -1);
    GString *kept = g_string_new(NULL);
    for (size_t i = 0; words[i]; i++)
        if (g_str_has_prefix(words[i], prefix))
            g_string_append_printf(kept, " %s", words[i]);
    return g_string_free(kept, FALSE);
}
