/* A program is written with HIP's names, and then given the dialect's. */
#include "drivers/hip_family/repro/builds.h"

#include "core/base/text.h"
#include "drivers/hip_family/family.h"

#include <string.h>

static const HipRepro *backend_of(const ReproProgram *program)
{
    return (const HipRepro *)program->driver;
}

static const HipDialect *dialect_of(const ReproProgram *program)
{
    return backend_of(program)->dialect;
}

/* The path of a library that the run loaded, or NULL. */
static const char *loaded_library(const ReproProgram *program, const char *pattern)
{
    const char *path;
    json_t *checksum;
    json_object_foreach (program->target->libraries, path, checksum)
        if (g_pattern_match_simple(pattern, path))
            return path;
    return NULL;
}

const char *hip_repro_compiler(const ReproProgram *program)
{
    const char *path = NULL;
    for (const char *const *glob = backend_of(program)->compiler_libraries; *glob && !path; glob++)
        path = loaded_library(program, *glob);
    return path;
}

static void link_with(ReproProgram *program, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *library = text_shell_word(path), *search = text_shell_word(folder);
    g_string_append_printf(program->libraries, " %s -Wl,-rpath,%s", library, search);
}

void hip_repro_begin(ReproProgram *program)
{
    const HipRepro *backend = backend_of(program);
    bool has_device = program->target->depth == DEPTH_EXECUTE;
    const char *const templates[] = {
        "drivers/hip_family/repro/declarations.c.in",
        has_device ? backend->device_template : "drivers/hip_family/repro/no_device.c.in",
        "drivers/hip_family/repro/programs.c.in",
        "drivers/hip_family/repro/work.c.in",
        backend->operations_template,
        "drivers/hip_family/repro/graphs.c.in",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(templates); i++)
        g_ptr_array_add(program->templates, (char *)templates[i]);
    const char *compiler = hip_repro_compiler(program);
    const char *runtime = loaded_library(program, backend->runtime_library);
    if (compiler)
        link_with(program, compiler);
    if (runtime && runtime != compiler)
        link_with(program, runtime);
    if (!compiler)
        g_string_append(program->libraries, backend->usual_libraries);
    g_string_append(program->libraries, " -ldl");
}

char *hip_repro_find(const ReproProgram *program, const char *file)
{
    g_autofree char *folder = g_strdup(hip_repro_compiler(program));
    for (char *slash; folder && (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        g_autofree char *path = g_strconcat(folder, "/", file, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
    return NULL;
}

static GPtrArray *host_options(const ReproProgram *program, const ReproBuild *build, bool linking)
{
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    backend_of(program)->add_host_options(program, build->options.optimization,
                                          build->options.route != ROUTE_AHEAD_OF_TIME, linking,
                                          words);
    return words;
}

static const char *add_source(ReproProgram *program, const char *unit, const char *ending,
                              bool ahead)
{
    const HipDialect *dialect = dialect_of(program);
    g_autofree char *body = hip_complete_source(
        unit, ahead ? dialect->host_half_include : backend_of(program)->half_include(program));
    g_autofree char *text = g_strconcat(ahead ? dialect->runtime_include : "", body, ending, NULL);
    return repro_add_file(program, "kernel", dialect->source_suffix + 1, text, strlen(text));
}

static char *tool_path(const ReproProgram *program)
{
    const char *tool = dialect_of(program)->host_tool, *named = json_get_text(program->tools, tool);
    g_autofree char *relative = g_strconcat("bin/", tool, NULL);
    char *found = named ? g_strdup(named) : hip_repro_find(program, relative);
    return found ? found : g_strdup(tool);
}

/* The environment's HIPCC or NVCC goes before the compiler that the run had. */
static void write_tool(ReproProgram *program, const GPtrArray *words, const char *ending)
{
    g_autofree char *path = tool_path(program), *fallback = text_shell_word(path);
    g_autoptr(GString) command = g_string_new(NULL);
    g_string_printf(command, "${%s:-%s}", backend_of(program)->tool_variable, fallback);
    for (guint i = 0; i < words->len; i++) {
        g_autofree char *word = text_shell_word(words->pdata[i]);
        g_string_append_printf(command, " %s", word);
    }
    repro_run_tool(program, dialect_of(program)->host_tool, g_string_append(command, ending)->str);
}

/* Host symbols are not exported, so the last unit that names one gets a function that returns it.
 */
static char *symbol_getters(const ReproBuild *build, char **units, size_t index)
{
    GString *text = g_string_new("\n");
    for (char **name = build->symbols; *name; name++) {
        g_autofree char *escaped = g_regex_escape_string(*name, -1);
        g_autofree char *word = g_strdup_printf("\\b%s\\b", escaped);
        size_t owner = g_strv_length(units) - 1;
        for (size_t unit = 0; units[unit]; unit++)
            owner = g_regex_match_simple(word, units[unit], G_REGEX_RAW, 0) ? unit : owner;
        g_autofree char *getter = g_strdup_printf(
            "extern \"C\" const void *address_of_%s() { return (const void *)&%s; }\n", *name,
            *name);
        if (owner == index && !strstr(text->str, getter))
            g_string_append(text, getter);
    }
    return g_string_free(text, FALSE);
}

/* Compiles the first `count` units with the host's tool. The first `archived` of those go to
 * libunits.a. Returns the words that name the results. */
static char *write_objects(ReproProgram *program, const ReproBuild *build, const GPtrArray *words,
                           size_t count, size_t archived)
{
    g_auto(GStrv) units = repro_units(build);
    g_autoptr(GString) archive = g_string_new("rm -f libunits.a; ar rcs libunits.a");
    GString *inputs = g_string_new(NULL);
    for (size_t i = 0; i < count; i++) {
        g_autofree char *getters =
            build->options.route == ROUTE_LIBRARY ? g_strdup("") : symbol_getters(build, units, i);
        g_autofree char *ending =
            g_strdup_printf(" -c %s -o unit%zu.o", add_source(program, units[i], getters, true), i);
        write_tool(program, words, ending);
        g_string_append_printf(i < archived ? archive : inputs, " unit%zu.o", i);
    }
    if (archived)
        repro_run_tool(program, "ar", archive->str);
    return g_string_free(g_string_append(inputs, archived ? " libunits.a" : ""), FALSE);
}

static bool write_ahead_of_time(ReproProgram *program, const ReproBuild *build, const char *module,
                                Problem **problem)
{
    Route route = build->options.route;
    bool relocatable = route != ROUTE_AHEAD_OF_TIME;
    size_t count = relocatable ? g_strv_length(build->units) : 1;
    g_autoptr(GPtrArray) compiling = host_options(program, build, false);
    g_autoptr(GPtrArray) linking = host_options(program, build, true);
    if (!hip_add_flags(&build->options, compiling, problem))
        return false;
    g_autofree char *inputs = write_objects(program, build, compiling, count,
                                            route == ROUTE_AHEAD_OF_TIME_STATIC ? count - 1 : 0);
    g_autofree char *ending = g_strdup_printf(" -shared -Xlinker -Bsymbolic -o %s.so%s",
                                              module ? module : "module", inputs);
    write_tool(program, linking, ending);
    if (module)
        repro_line(program, "%s = load_library(\"./%s.so\");", module, module);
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

static bool write_link(ReproProgram *program, const ReproBuild *build, const GPtrArray *words,
                       const char *module, Problem **problem)
{
    const HipDialect *dialect = dialect_of(program);
    size_t count = g_strv_length(build->units),
           archived = build->options.route == ROUTE_LIBRARY ? count - 1 : 0;
    g_autoptr(GPtrArray) member = host_options(program, build, false);
    for (const char *const *option = dialect->archive_member_options; *option; option++)
        g_ptr_array_add(member, g_strdup(*option));
    if (!hip_add_flags(&build->options, member, problem))
        return false;
    g_free(write_objects(program, build, member, archived, archived));
    repro_line(program, "void *%s_link = start_link(%d);", module, dialect->linker_keeps_log);
    for (size_t i = archived; i < count; i++) {
        const char *file = add_source(program, build->units[i], "", false);
        g_autofree char *call = compile_call(file, words, true);
        repro_line(program, "add_to_link(%s_link, %d, \"%s\", %s);", module,
                   dialect->linkable_input, file, call);
    }
    if (archived)
        repro_line(program, "add_to_link(%s_link, %d, \"libunits.a\", file(\"libunits.a\"));",
                   module, dialect->archive_input);
    repro_line(program, "%s = load(complete_link(%s_link));", module, module);
    return true;
}

static bool write_at_run_time(ReproProgram *program, const ReproBuild *build, const char *module,
                              Problem **problem)
{
    Route route = build->options.route;
    bool linked = route == ROUTE_LINK || route == ROUTE_LIBRARY;
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    backend_of(program)->add_options(program, build->options.optimization, linked, words);
    if (!hip_add_flags(&build->options, words, problem))
        return false;
    if (linked)
        return module ? write_link(program, build, words, module, problem)
                      : problem_ours(problem, "linking at run time needs a device");
    g_auto(GStrv) units = repro_units(build);
    g_autofree char *call = compile_call(add_source(program, units[0], "", false), words, false);
    if (module)
        repro_line(program, "%s = %s(%s);", module,
                   route == ROUTE_BINARY ? "load_through_file" : "load", call);
    else
        repro_line(program, "%s;", call);
    return true;
}

bool hip_repro_write_build(ReproProgram *program, const ReproBuild *build, GError **error)
{
    g_autoptr(Problem) problem = NULL;
    bool ahead = build->options.route >= ROUTE_AHEAD_OF_TIME;
    return (ahead ? write_ahead_of_time : write_at_run_time)(program, build, build->module,
                                                             &problem) ||
           error_set(error, "%s", problem->message);
}
