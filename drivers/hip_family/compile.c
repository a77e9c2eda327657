/* Compiling one unit with hiprtc or NVRTC. */
#include "drivers/hip_family/family.h"

#include <string.h>

#define COMPILER_CALL(device, problem, member, ...)                                                \
    ((device)->api->member.call                                                                    \
         ? hip_check_compiler((device)->runtime, (device)->api->member.call(__VA_ARGS__),          \
                              (device)->api->member.name, KIND_API, problem)                       \
         : hip_missing((device)->api->member.name, problem))

/* The header costs more than most kernels do. Every use of it names a type or a conversion with
 * "half" in it. */
char *hip_complete_source(const char *unit, const char *half_include)
{
    bool needed = half_include && strstr(unit, "half");
    return g_strconcat(needed ? half_include : "", "#line 1\n", unit, NULL);
}

bool hip_add_flags(const BuildOptions *options, GPtrArray *words, Problem **problem)
{
    g_autofree char *flags = g_strconcat("-std=c++17 ", options->flags, NULL);
    g_auto(GStrv) parsed = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_shell_parse_argv(flags, NULL, &parsed, &error))
        return problem_ours(problem, "the compiler's options cannot be read: %s", error->message);
    for (size_t i = strstr(flags + strlen("-std="), "-std=") ? 1 : 0; parsed[i]; i++)
        g_ptr_array_add(words, g_strdup(parsed[i]));
    return true;
}

static void append_log(const HipApi *api, void *program, GString *log)
{
    size_t size = 0;
    if (!api->log_size.call || !api->log.call || api->log_size.call(program, &size) != 0 || !size)
        return;
    g_autofree char *text = g_malloc0(size + 1);
    api->log.call(program, text);
    g_string_append(log, text);
}

static bool compile(const HipDevice *device, void *program, const GPtrArray *words, GString *log,
                    Problem **problem)
{
    const HipApi *api = device->api;
    if (!api->compile.call)
        return hip_missing(api->compile.name, problem);
    int code = api->compile.call(program, (int)words->len, (const char **)words->pdata);
    append_log(api, program, log);
    if (code == ABI_RTC_INVALID_OPTION)
        return problem_ours(problem, "%s does not take these options: %s", api->compile.name,
                            log->str);
    if (code != 0 && strstr(log->str, "open source file \"cuda_fp16.h\""))
        return problem_ours(problem, "CUDA's headers are not installed beside NVRTC");
    if (code != 0 && strstr(log->str, "Executable \"llvm-spirv"))
        return problem_ours(problem, "the runtime's compiler finds no llvm-spirv: name one under "
                                     "the target's 'tools'");
    return hip_check_compiler(device->runtime, code, api->compile.name,
                              build_failure_kind(log->str), problem);
}

static GBytes *take_output(const HipDevice *device, void *program, bool relocatable,
                           Problem **problem)
{
    size_t size = 0;
    if (!(relocatable ? COMPILER_CALL(device, problem, linkable_size, program, &size)
                      : COMPILER_CALL(device, problem, code_size, program, &size)))
        return NULL;
    if (size == 0) {
        problem_finding(problem, KIND_BUILD, "%s reported success, and made no code",
                        device->api->compile.name);
        return NULL;
    }
    g_autofree char *output = g_malloc0(size + 1);
    bool ok = relocatable ? COMPILER_CALL(device, problem, linkable, program, output)
                          : COMPILER_CALL(device, problem, code, program, output);
    return ok ? g_bytes_new_take(g_steal_pointer(&output), size) : NULL;
}

GBytes *hip_compile(const HipDevice *device, const char *unit, const BuildOptions *options,
                    bool relocatable, GString *log, Problem **problem)
{
    const HipDialect *dialect = device->runtime->dialect;
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *source = hip_complete_source(unit, dialect->half_include(device));
    g_autofree char *name = g_strconcat("program", dialect->source_suffix, NULL);
    void *program = NULL;
    if (!dialect->add_options(device, options->optimization, relocatable, words, problem) ||
        !hip_add_flags(options, words, problem) ||
        !COMPILER_CALL(device, problem, program_create, &program, source, name, 0, NULL, NULL))
        return NULL;
    GBytes *output = compile(device, program, words, log, problem)
                         ? take_output(device, program, relocatable, problem)
                         : NULL;
    if (device->api->program_destroy.call)
        device->api->program_destroy.call(&program);
    return output;
}
