/* The builds of HIP and CUDA. A program is written with HIP's names, and then given CUDA's. */
#include "drivers/hip/hip.h"
#include "harness/core/text.h"
#include "harness/repro/repro.h"

#include <string.h>

#define ROW(member, hip_name, cuda_name, parameters) {#hip_name, #cuda_name, #parameters},
static const struct {
    const char *hip, *cuda, *parameters;
} entry_points[] = {HIP_ALL_CALLS(ROW)};

static bool is_cuda(const Repro *repro)
{
    return repro->backend == BACKEND_CUDA;
}

static bool has_device(const Repro *repro)
{
    return repro->request->target->depth == DEPTH_EXECUTE;
}

/* The path of a library that the run loaded, or NULL. */
static const char *loaded_library(const Repro *repro, const char *pattern)
{
    const char *path;
    json_t *checksum;
    json_object_foreach (repro->request->target->libraries, path, checksum)
        if (g_pattern_match_simple(pattern, path))
            return path;
    return NULL;
}

static const char *compiler_library(const Repro *repro)
{
    static const char *const patterns[] = {"*/libnvrtc.so*", "*/libCHIP.so*", "*/libhiprtc.so*",
                                           "*/libamdhip64.so*"};
    const char *path = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(patterns) && !path; i++)
        path = loaded_library(repro, patterns[i]);
    return path;
}

static void link_with(Repro *repro, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *library = text_shell_word(path), *search = text_shell_word(folder);
    g_string_append_printf(repro->libraries, " %s -Wl,-rpath,%s", library, search);
}

static void hip_begin(Repro *repro)
{
    g_ptr_array_add(repro->templates, !has_device(repro) ? "no_device"
                                      : is_cuda(repro)   ? "cuda_device"
                                                         : "hip_device");
    g_ptr_array_add(repro->templates, "hip");
    const char *compiler = compiler_library(repro);
    const char *runtime =
        loaded_library(repro, is_cuda(repro) ? "*/libcuda.so*" : "*/libamdhip64.so*");
    if (compiler)
        link_with(repro, compiler);
    if (runtime && runtime != compiler)
        link_with(repro, runtime);
    if (!compiler)
        g_string_append(repro->libraries,
                        is_cuda(repro) ? " -lnvrtc -lcuda" : " -lhiprtc -lamdhip64");
    g_string_append(repro->libraries, " -ldl");
}

/* The file in the nearest folder above the runtime's compiler that has it, or NULL. */
static char *find_in_installation(const Repro *repro, const char *file)
{
    g_autofree char *folder = g_strdup(compiler_library(repro));
    for (char *slash; folder && (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        g_autofree char *path = g_strconcat(folder, "/", file, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
    return NULL;
}

static void add_word(GPtrArray *words, const char *word)
{
    g_ptr_array_add(words, g_strdup(word));
}

static GPtrArray *code_options(const Repro *repro, const BuildOptions *options, bool relocatable,
                               bool ahead)
{
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    const char *arch = facts_get(repro->request->target->facts, "arch");
    bool cuda = is_cuda(repro);
    if (arch)
        g_ptr_array_add(words,
                        g_strconcat(cuda ? "--gpu-architecture=" : "--offload-arch=", arch, NULL));
    if (cuda && options->optimization == OPTIMIZE_OFF)
        add_word(words, "--device-debug");
    if (options->optimization != OPTIMIZE_DEFAULT && (ahead || !cuda))
        add_word(words, options->optimization == OPTIMIZE_OFF ? "-O0" : "-O3");
    if (relocatable)
        add_word(words, cuda ? "--relocatable-device-code=true" : "-fgpu-rdc");
    if (ahead)
        add_word(words, cuda ? "--compiler-options=-fPIC" : "-fPIC");
    g_autofree char *header =
        cuda && !ahead ? find_in_installation(repro, "include/cuda_fp16.h") : NULL;
    if (header)
        g_ptr_array_add(words,
                        g_strdup_printf("-I%.*s", (int)(strrchr(header, '/') - header), header));
    return words;
}

static const char *add_source(Repro *repro, const char *unit, const char *ending, bool ahead)
{
    bool built_in = !ahead && facts_equal(repro->request->target->facts, "runtime", "rocm");
    const char *half = is_cuda(repro) ? "#include <cuda_fp16.h>\n"
                       : built_in     ? NULL
                                      : "#include <hip/hip_fp16.h>\n";
    g_autofree char *body = hip_complete_source(unit, half);
    g_autofree char *text = g_strconcat(
        ahead && !is_cuda(repro) ? "#include <hip/hip_runtime.h>\n" : "", body, ending, NULL);
    return repro_add_file(repro, "kernel", is_cuda(repro) ? "cu" : "hip", text, strlen(text));
}

static const char *tool_name(const Repro *repro)
{
    return is_cuda(repro) ? "nvcc" : "hipcc";
}

static char *tool_path(const Repro *repro)
{
    const TargetSpec *spec = repro->request->spec;
    const char *named = json_get_text(spec ? spec->tools : NULL, tool_name(repro));
    g_autofree char *relative = g_strconcat("bin/", tool_name(repro), NULL);
    char *found = named ? g_strdup(named) : find_in_installation(repro, relative);
    return found ? found : g_strdup(tool_name(repro));
}

/* The environment's HIPCC or NVCC goes before the compiler that the run had. */
static void write_tool(Repro *repro, const GPtrArray *words, const char *ending)
{
    g_autofree char *path = tool_path(repro), *fallback = text_shell_word(path);
    g_autoptr(GString) command = g_string_new(NULL);
    g_string_printf(command, "${%s:-%s}", is_cuda(repro) ? "NVCC" : "HIPCC", fallback);
    for (guint i = 0; i < words->len; i++) {
        g_autofree char *word = text_shell_word(words->pdata[i]);
        g_string_append_printf(command, " %s", word);
    }
    repro_run_tool(repro, tool_name(repro), g_string_append(command, ending)->str);
}

/* Host symbols are not exported, so the last unit that names one gets a function that returns it.
 */
static char *symbol_getters(const Repro *repro, const Step *build, char **units, size_t index)
{
    GString *text = g_string_new("\n");
    for (guint i = 0; i < repro->steps->len; i++) {
        const Step *step = repro->steps->pdata[i];
        if (step->subject != build)
            continue;
        g_autofree char *word = g_strdup_printf("\\b%s\\b", step->name);
        size_t owner = g_strv_length(units) - 1;
        for (size_t unit = 0; units[unit]; unit++)
            owner = g_regex_match_simple(word, units[unit], G_REGEX_RAW, 0) ? unit : owner;
        g_autofree char *getter = g_strdup_printf(
            "extern \"C\" const void *address_of_%s() { return (const void *)&%s; }\n", step->name,
            step->name);
        if (owner == index && !strstr(text->str, getter))
            g_string_append(text, getter);
    }
    return g_string_free(text, FALSE);
}

/* Compiles the first `count` units with the host's tool. The first `archived` of those go to
 * libunits.a. Returns the words that name the results. */
static char *write_objects(Repro *repro, const Step *step, const GPtrArray *words, size_t count,
                           size_t archived)
{
    g_auto(GStrv) units = repro_units(step);
    g_autoptr(GString) archive = g_string_new("rm -f libunits.a; ar rcs libunits.a");
    GString *inputs = g_string_new(NULL);
    for (size_t i = 0; i < count; i++) {
        g_autofree char *getters = step->options.route == ROUTE_LIBRARY
                                       ? g_strdup("")
                                       : symbol_getters(repro, step, units, i);
        g_autofree char *ending =
            g_strdup_printf(" -c %s -o unit%zu.o", add_source(repro, units[i], getters, true), i);
        write_tool(repro, words, ending);
        g_string_append_printf(i < archived ? archive : inputs, " unit%zu.o", i);
    }
    if (archived)
        repro_run_tool(repro, "ar", archive->str);
    return g_string_free(g_string_append(inputs, archived ? " libunits.a" : ""), FALSE);
}

static bool write_ahead_of_time(Repro *repro, const Step *step, const char *module,
                                Problem **problem)
{
    Route route = step->options.route;
    bool relocatable = route != ROUTE_AHEAD_OF_TIME;
    size_t count = relocatable ? g_strv_length(step->units) : 1;
    g_autoptr(GPtrArray) compiling = code_options(repro, &step->options, relocatable, true);
    g_autoptr(GPtrArray) linking = code_options(repro, &step->options, relocatable, true);
    if (!hip_add_flags(&step->options, compiling, problem))
        return false;
    g_autofree char *inputs = write_objects(repro, step, compiling, count,
                                            route == ROUTE_AHEAD_OF_TIME_STATIC ? count - 1 : 0);
    if (is_cuda(repro) || relocatable)
        add_word(linking, is_cuda(repro) ? "--cudart=shared" : "--hip-link");
    if (is_cuda(repro) && compiler_library(repro)) {
        g_autofree char *folder = g_path_get_dirname(compiler_library(repro));
        g_ptr_array_add(linking, g_strconcat("--linker-options=-rpath=", folder, NULL));
    }
    g_autofree char *ending = g_strdup_printf(" -shared -Xlinker -Bsymbolic -o %s.so%s",
                                              module ? module : "module", inputs);
    write_tool(repro, linking, ending);
    if (module)
        repro_line(repro, "%s = load_library(\"./%s.so\");", module, module);
    return true;
}

static char *compile_call(const char *file, const GPtrArray *words, bool relocatable)
{
    GString *call = g_string_new(NULL);
    g_string_printf(call, "compile(\"%s\", %d, (const char *[]){", file, relocatable);
    for (guint i = 0; i < words->len; i++)
        g_string_append_printf(call, "%s, ", repro_literal(words->pdata[i]));
    return g_string_free(g_string_append(call, "NULL})"), FALSE);
}

static bool write_link(Repro *repro, const Step *step, const GPtrArray *words, const char *module,
                       Problem **problem)
{
    bool cuda = is_cuda(repro);
    size_t count = g_strv_length(step->units),
           archived = step->options.route == ROUTE_LIBRARY ? count - 1 : 0;
    g_autoptr(GPtrArray) member = code_options(repro, &step->options, true, true);
    static const char *const as_bitcode[] = {"-emit-llvm", "--cuda-device-only",
                                             "--gpu-bundle-output"};
    for (size_t i = 0; !cuda && i < G_N_ELEMENTS(as_bitcode); i++)
        add_word(member, as_bitcode[i]);
    if (!hip_add_flags(&step->options, member, problem))
        return false;
    g_free(write_objects(repro, step, member, archived, archived));
    repro_line(repro, "void *%s_link = start_link(%d);", module, cuda);
    for (size_t i = archived; i < count; i++) {
        const char *file = add_source(repro, step->units[i], "", false);
        g_autofree char *call = compile_call(file, words, true);
        repro_line(repro, "add_to_link(%s_link, %d, \"%s\", %s);", module,
                   cuda ? ABI_CUDA_INPUT_PTX : ABI_HIP_INPUT_BITCODE, file, call);
    }
    if (archived)
        repro_line(repro, "add_to_link(%s_link, %d, \"libunits.a\", file(\"libunits.a\"));", module,
                   cuda ? ABI_CUDA_INPUT_LIBRARY : ABI_HIP_INPUT_ARCHIVE);
    repro_line(repro, "%s = load(complete_link(%s_link));", module, module);
    return true;
}

static bool write_at_run_time(Repro *repro, const Step *step, const char *module, Problem **problem)
{
    Route route = step->options.route;
    bool linked = route == ROUTE_LINK || route == ROUTE_LIBRARY;
    g_autoptr(GPtrArray) words = code_options(repro, &step->options, linked, false);
    if (!hip_add_flags(&step->options, words, problem))
        return false;
    if (linked)
        return module ? write_link(repro, step, words, module, problem)
                      : problem_ours(problem, "linking at run time needs a device");
    g_auto(GStrv) units = repro_units(step);
    g_autofree char *call = compile_call(add_source(repro, units[0], "", false), words, false);
    if (module)
        repro_line(repro, "%s = %s(%s);", module,
                   route == ROUTE_BINARY ? "load_through_file" : "load", call);
    else
        repro_line(repro, "%s;", call);
    return true;
}

static bool hip_build_lines(Repro *repro, const Step *step, const char *module, GError **error)
{
    g_autoptr(Problem) problem = NULL;
    bool ahead = step->options.route >= ROUTE_AHEAD_OF_TIME;
    return (ahead ? write_ahead_of_time : write_at_run_time)(repro, step, module, &problem) ||
           error_set(error, "%s", problem->message);
}

/* Declares the entry points that the program calls, so that it needs no header of the runtime's. */
static void hip_finish_program(const Repro *repro, GString *program)
{
    static const char anchor[] = "#include <dlfcn.h>\n";
    g_autoptr(GString) declarations = g_string_new(anchor);
    for (size_t i = 0; i < G_N_ELEMENTS(entry_points); i++) {
        if (g_str_equal(entry_points[i].hip, "none") || g_str_equal(entry_points[i].cuda, "none"))
            continue;
        const char *name = is_cuda(repro) ? entry_points[i].cuda : entry_points[i].hip;
        g_autofree char *word = g_strdup_printf("\\b%s\\b", entry_points[i].hip);
        g_autofree char *call = g_strdup_printf("\\b%s[,(]", entry_points[i].hip);
        if (g_regex_match_simple(call, program->str, G_REGEX_RAW, 0))
            g_string_append_printf(declarations, "int %s%s;\n", name, entry_points[i].parameters);
        g_autoptr(GRegex) regex = g_regex_new(word, G_REGEX_RAW, 0, NULL);
        g_autofree char *renamed =
            g_regex_replace_literal(regex, program->str, -1, 0, name, 0, NULL);
        g_string_assign(program, renamed);
    }
    g_string_replace(program, anchor, declarations->str, 1);
}

const ReproRecipe repro_hip = {hip_begin, hip_build_lines, hip_finish_program};
