#include "drivers/spirv/repro.h"

#include "core/base/text.h"
#include "drivers/spirv/spirv.h"

#include <string.h>

/* The tools go by their names alone, so that the vendor's own are found. */
static char *command_of(const GPtrArray *words)
{
    GString *command = g_string_new(NULL);
    for (guint i = 0; i < words->len; i++) {
        g_autofree char *plain =
            i ? g_strdup(words->pdata[i]) : g_path_get_basename(words->pdata[i]);
        g_autofree char *word = text_shell_word(plain);
        g_string_append_printf(command, "%s%s", i ? " " : "", word);
    }
    return g_string_free(command, FALSE);
}

static void write_tool_steps(ReproProgram *program, const SpirvTarget *target,
                             const GPtrArray *clang, const char *source, const char *module)
{
    g_autofree char *start = command_of(clang);
    g_autofree char *translator = command_of(&(GPtrArray){(void **)&target->tools->translator, 1});
    g_autofree char *compile = g_strdup_printf("%s %s -c -emit-llvm -o kernel.bc", start, source);
    g_autofree char *version = spirv_module_version(target);
    g_autofree char *convert =
        g_strdup_printf("%s --spirv-max-version=%s kernel.bc -o %s", translator, version, module);
    g_autofree char *validate = g_strconcat("spirv-val ", module, NULL);
    repro_run_tool(program, "clang", compile);
    repro_run_tool(program, "llvm-spirv", convert);
    repro_run_tool(program, "spirv-val", validate);
}

/* A runtime's vendor gets the modules ready made. Where the toolchain is at fault, the reproducer
 * runs it, so that a mended one shows. */
static bool add_modules(ReproProgram *program, const SpirvTarget *target, const ReproBuild *build,
                        GPtrArray *names, Problem **problem)
{
    g_auto(GStrv) units = repro_units(build);
    bool run_tools = program->runs_toolchain;
    if (!spirv_clang_version(target->tools, problem))
        return false;
    g_autoptr(GPtrArray) clang = spirv_clang_command(target, &build->options, problem);
    g_autoptr(SpirvProgram) compiled =
        clang && !run_tools
            ? spirv_compile(target, (const char *const *)units, &build->options, problem)
            : NULL;
    for (size_t i = 0; !*problem && units[i]; i++) {
        const char *source = repro_add_file(program, "kernel", "cl", units[i], strlen(units[i]));
        size_t size = 0;
        const void *bytes = compiled ? g_bytes_get_data(compiled->modules->pdata[i], &size) : NULL;
        g_autofree char *stem = g_strndup(source, strcspn(source, "."));
        g_autofree char *made = g_strconcat(stem, ".spv", NULL);
        if (run_tools)
            write_tool_steps(program, target, clang, source, made);
        else
            repro_add_file(program, stem, "spv", bytes, size);
        g_ptr_array_add(names, (char *)g_intern_string(made));
    }
    return !*problem;
}

bool spirv_repro_add_modules(ReproProgram *program, const ReproBuild *build, GPtrArray *names,
                             GError **error)
{
    const RuntimeConfig config = {.tools = program->tools, .scratch = program->scratch};
    g_autoptr(GPtrArray) missing = g_ptr_array_new_with_free_func(g_free);
    Runtime runtime = {.config = &config, .missing_tools = missing};
    const Device device = {.runtime = &runtime,
                           .facts = program->target->facts,
                           .capabilities = program->target->capabilities};
    SpirvTools tools = {0};
    spirv_find_tools(&tools, &runtime);
    SpirvTarget target = {&device, &tools, {{1, 0}, 2}};
    if (facts_get(device.facts, "spirv_version"))
        version_scan(facts_get(device.facts, "spirv_version"), &target.version);
    g_autoptr(Problem) problem = NULL;
    bool ok = add_modules(program, &target, build, names, &problem) ||
              error_set(error, "cannot make the SPIR-V: %s", problem->message);
    const char *used = facts_get(device.facts, "spirv_llvm");
    if (ok && used && !g_str_equal(used, tools.clang_version))
        ok = error_set(error, "the run made its SPIR-V with clang %s, and this machine has %s",
                       used, tools.clang_version);
    g_free(tools.clang);
    g_free(tools.translator);
    g_free(tools.validator);
    g_free(tools.clang_version);
    return ok;
}

const char *spirv_repro_options(const char *given, const BuildOptions *options, const char *prefix)
{
    g_autoptr(GString) text = g_string_new(given);
    if (options->optimization == OPTIMIZE_OFF)
        g_string_append_printf(text, " %sopt-disable", prefix);
    if (options->correctly_rounded_divide_sqrt)
        g_string_append_printf(text, " %sfp32-correctly-rounded-divide-sqrt", prefix);
    return repro_literal(g_strchug(text->str));
}
