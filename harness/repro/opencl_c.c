/* The builds of the two backends that speak OpenCL C: OpenCL and Level Zero. */
#include "drivers/spirv/spirv.h"
#include "harness/core/text.h"
#include "harness/repro/repro.h"

#include <string.h>

static const char *add_source(Repro *repro, const char *unit)
{
    return repro_add_file(repro, "kernel", "cl", unit, strlen(unit));
}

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

static void write_tool_steps(Repro *repro, const SpirvTarget *target, const GPtrArray *clang,
                             const char *source, const char *module)
{
    g_autofree char *start = command_of(clang);
    g_autofree char *translator = command_of(&(GPtrArray){(void **)&target->tools->translator, 1});
    g_autofree char *compile = g_strdup_printf("%s %s -c -emit-llvm -o kernel.bc", start, source);
    g_autofree char *version = spirv_module_version(target);
    g_autofree char *convert =
        g_strdup_printf("%s --spirv-max-version=%s kernel.bc -o %s", translator, version, module);
    g_autofree char *validate = g_strconcat("spirv-val ", module, NULL);
    repro_run_tool(repro, "clang", compile);
    repro_run_tool(repro, "llvm-spirv", convert);
    repro_run_tool(repro, "spirv-val", validate);
}

/* A runtime's vendor gets the modules ready made. Where the toolchain is at fault, the reproducer
 * runs it, so that a mended one shows. */
static bool add_modules(Repro *repro, const SpirvTarget *target, const Step *step, GPtrArray *names,
                        Problem **problem)
{
    g_auto(GStrv) units = repro_units(step);
    bool run_tools = repro->request->finding->kind == KIND_TOOLCHAIN;
    if (!spirv_clang_version(target->tools, problem))
        return false;
    g_autoptr(GPtrArray) clang = spirv_clang_command(target, &step->options, problem);
    g_autoptr(SpirvProgram) program =
        clang && !run_tools
            ? spirv_compile(target, (const char *const *)units, &step->options, problem)
            : NULL;
    for (size_t i = 0; !*problem && units[i]; i++) {
        const char *source = add_source(repro, units[i]);
        size_t size = 0;
        const void *bytes = program ? g_bytes_get_data(program->modules->pdata[i], &size) : NULL;
        g_autofree char *stem = g_strndup(source, strcspn(source, "."));
        g_autofree char *made = g_strconcat(stem, ".spv", NULL);
        if (run_tools)
            write_tool_steps(repro, target, clang, source, made);
        else
            repro_add_file(repro, stem, "spv", bytes, size);
        g_ptr_array_add(names, (char *)g_intern_string(made));
    }
    return !*problem;
}

/* Adds the name of each unit's module. */
static bool add_spirv(Repro *repro, const Step *step, GPtrArray *names, GError **error)
{
    const ReproRequest *request = repro->request;
    const RuntimeConfig config = {.tools = request->spec ? request->spec->tools : NULL,
                                  .scratch = request->scratch};
    g_autoptr(GPtrArray) missing = g_ptr_array_new_with_free_func(g_free);
    Runtime runtime = {.config = &config, .missing_tools = missing};
    const Device device = {.runtime = &runtime,
                           .facts = request->target->facts,
                           .capabilities = request->target->capabilities};
    SpirvTools tools = {0};
    spirv_find_tools(&tools, &runtime);
    SpirvTarget target = {&device, &tools, {{1, 0}, 2}};
    if (facts_get(device.facts, "spirv_version"))
        version_scan(facts_get(device.facts, "spirv_version"), &target.version);
    g_autoptr(Problem) problem = NULL;
    bool ok = add_modules(repro, &target, step, names, &problem) ||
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

static const char *options_literal(const char *given, const BuildOptions *options,
                                   const char *prefix)
{
    g_autoptr(GString) text = g_string_new(given);
    if (options->optimization == OPTIMIZE_OFF)
        g_string_append_printf(text, " %sopt-disable", prefix);
    if (options->correctly_rounded_divide_sqrt)
        g_string_append_printf(text, " %sfp32-correctly-rounded-divide-sqrt", prefix);
    return repro_literal(g_strchug(text->str));
}

static void opencl_begin(Repro *repro)
{
    g_ptr_array_add(repro->templates, "opencl");
    g_string_append(repro->libraries, " -lOpenCL");
}

static bool opencl_build_lines(Repro *repro, const Step *step, const char *module, GError **error)
{
    Route route = step->options.route;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_auto(GStrv) units = repro_units(step);
    if (route == ROUTE_SPIRV && !add_spirv(repro, step, names, error))
        return false;
    for (size_t i = 0; route != ROUTE_SPIRV && units[i]; i++)
        g_ptr_array_add(names, (char *)add_source(repro, units[i]));
    g_autofree char *given = route == ROUTE_SPIRV ? spirv_runtime_flags(step->options.flags, "-cl-")
                                                  : g_strdup(step->options.flags);
    const char *options = options_literal(given, &step->options, "-cl-");
    const char *reader = route == ROUTE_SPIRV ? "from_spirv" : "from_source";
    guint count = names->len;
    if (count == 1 && route != ROUTE_LINK && route != ROUTE_LIBRARY) {
        repro_line(repro, "%s = built(%s(\"%s\"), %s);", module, reader, (char *)names->pdata[0],
                   options);
        if (route == ROUTE_BINARY)
            repro_line(repro, "%s = built(from_binary_of(%s), %s);", module, module, options);
        return true;
    }
    repro_line(repro, "cl_program %s_units[%u];", module, count);
    for (guint i = 0; i < count; i++)
        repro_line(repro, "%s_units[%u] = compiled(%s(\"%s\"), %s);", module, i, reader,
                   (char *)names->pdata[i], options);
    if (route == ROUTE_LIBRARY && count > 1) {
        repro_line(repro, "%s = linked(\"-create-library\", %u, %s_units);", module, count - 1,
                   module);
        repro_line(repro, "%s = linked(\"\", 2, (cl_program[]){%s_units[%u], %s});", module, module,
                   count - 1, module);
    } else {
        repro_line(repro, "%s = linked(\"\", %u, %s_units);", module, count, module);
    }
    return true;
}

const ReproRecipe repro_opencl = {opencl_begin, opencl_build_lines};

static void level_zero_begin(Repro *repro)
{
    g_ptr_array_add(repro->templates, "level_zero");
    g_string_append(repro->libraries, " -lze_loader");
}

static void write_module(Repro *repro, const char *module, const char *options,
                         const GPtrArray *names, guint first, guint count)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = first; i < first + count; i++)
        g_string_append_printf(list, "%s\"%s\"", i > first ? ", " : "", (char *)names->pdata[i]);
    repro_line(repro, "add_spirv(&%s, %s, %u, (const char *[]){%s});", module, options, count,
               list->str);
}

static bool level_zero_build_lines(Repro *repro, const Step *step, const char *module,
                                   GError **error)
{
    enum { MAX_UNITS = 64 };
    Route route = step->options.route;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    if (!add_spirv(repro, step, names, error))
        return false;
    if (names->len > MAX_UNITS)
        return error_set(error, "a Level Zero reproducer takes at most %d units", MAX_UNITS);
    bool dynamic = route == ROUTE_LIBRARY || route == ROUTE_DYNAMIC_LINK;
    g_autofree char *own = spirv_runtime_flags(step->options.flags, "-ze-");
    g_autofree char *given =
        g_strconcat("-ze-take-global-address", own, dynamic ? " -library-compilation" : "", NULL);
    const char *options = options_literal(given, &step->options, "-ze-");
    guint last = names->len - 1, per_library = route == ROUTE_LIBRARY ? last : 1;
    for (guint i = 0; dynamic && i < last; i += per_library)
        write_module(repro, module, options, names, i, per_library);
    write_module(repro, module, options, names, dynamic ? last : 0, dynamic ? 1 : names->len);
    if (dynamic)
        repro_line(repro, "link_dynamically(&%s);", module);
    if (route == ROUTE_BINARY)
        repro_line(repro, "reload_from_binary(&%s, %s);", module, options);
    return true;
}

const ReproRecipe repro_level_zero = {level_zero_begin, level_zero_build_lines};
