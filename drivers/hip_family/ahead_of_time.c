/* Building with hipcc or nvcc, into a library that the worker loads. */
#include "drivers/hip_family/family.h"

#include "core/base/files.h"
#include "drivers/host_tool.h"

#include <dlfcn.h>
#include <link.h>
#include <string.h>
#include <unistd.h>

enum { FILE_LIMIT = 1 << 30 };

/* The tools run in the folder, so that logs hold short names. */
typedef struct {
    const HipDevice *device;
    const BuildOptions *options;
    bool relocatable;
    char *folder;
    GString *log;
    Problem **problem;
} HipHostBuild;

static void job_clear(HipHostBuild *job)
{
    if (job->folder)
        file_remove_tree(job->folder);
    g_free(job->folder);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HipHostBuild, job_clear)

static bool job_start(HipHostBuild *job)
{
    static unsigned count;
    const HipRuntime *runtime = job->device->runtime;
    const char *tool = runtime->dialect->host_tool;
    const char *named = json_get_text(runtime->base.config->tools, tool);
    if (!runtime->host_compiler)
        return named ? problem_ours(job->problem, "the target's %s, %s, is missing", tool, named)
                     : problem_unsupported(job->problem, "this runtime has no %s", tool);
    job->folder =
        g_strdup_printf("%s/build-%d-%u", runtime->base.config->scratch, getpid(), count++);
    return g_mkdir_with_parents(job->folder, 0700) == 0 ||
           problem_ours(job->problem, "cannot create %s", job->folder);
}

static GPtrArray *words_new(const char *program)
{
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(words, g_strdup(program));
    return words;
}

static void add_words(GPtrArray *words, const char *const more[])
{
    for (size_t i = 0; more[i]; i++)
        g_ptr_array_add(words, g_strdup(more[i]));
}

static bool run_tool(const HipHostBuild *job, GPtrArray *words, FindingKind kind)
{
    const HipRuntime *runtime = job->device->runtime;
    bool compiler = g_str_equal(words->pdata[0], runtime->host_compiler);
    g_autofree char *tool = g_path_get_basename(words->pdata[0]);
    g_autoptr(GError) error = NULL;
    int status;
    g_ptr_array_add(words, NULL);
    HostTool run = {(const char **)words->pdata, job->log, .folder = job->folder,
                    .part_of_runtime = compiler};
    if (!host_tool_run(runtime->base.config, &run, &status, job->problem))
        return false;
    if (g_spawn_check_wait_status(status, &error))
        return true;
    g_autofree char *command = g_strjoinv(" ", (char **)words->pdata + 1);
    if (kind == KIND_BUILD)
        kind = build_failure_kind(job->log->str);
    /* clang takes whichever lld the host has first, and an older one cannot read its bitcode. */
    if (strstr(job->log->str, "(Producer: 'LLVM"))
        kind = KIND_TOOLCHAIN;
    problem_finding(job->problem, kind, "%s %s failed: %s", tool, command, error->message);
    /* The link suite knows the compiler by its role, whatever the targets file calls it. */
    (*job->problem)->call = compiler ? runtime->dialect->host_tool : g_intern_string(tool);
    return false;
}

static GPtrArray *compiler_words(const HipHostBuild *job, bool linking)
{
    const HipRuntime *runtime = job->device->runtime;
    GPtrArray *words = words_new(runtime->host_compiler);
    runtime->dialect->add_host_options(job->device, job->options->optimization, job->relocatable,
                                       linking, words);
    return words;
}

/* Adds the object's name to `objects`. */
static bool compile_unit(const HipHostBuild *job, const char *unit, const char *const flags[],
                         GPtrArray *objects)
{
    const HipDialect *dialect = job->device->runtime->dialect;
    g_autofree char *name = g_strdup_printf("unit%u%s", objects->len, dialect->source_suffix);
    g_autofree char *path = g_build_filename(job->folder, name, NULL);
    g_autofree char *body = hip_complete_source(unit, dialect->host_half_include);
    g_autofree char *source = g_strconcat(dialect->runtime_include, body, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents_full(path, source, -1, G_FILE_SET_CONTENTS_NONE, 0600, &error))
        return problem_ours(job->problem, "%s", error->message);
    char *object = g_strdup_printf("unit%u.o", objects->len);
    g_ptr_array_add(objects, object);
    g_autoptr(GPtrArray) words = compiler_words(job, false);
    add_words(words, flags);
    add_words(words, (const char *[]){"-c", name, "-o", object, NULL});
    return hip_add_flags(job->options, words, job->problem) && run_tool(job, words, KIND_BUILD);
}

static GPtrArray *compile_units(const HipHostBuild *job, const char *const *units,
                                const char *const flags[])
{
    g_autoptr(GPtrArray) objects = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; units[i]; i++)
        if (!compile_unit(job, units[i], flags, objects))
            return NULL;
    return g_steal_pointer(&objects);
}

static bool make_archive(const HipHostBuild *job, const GPtrArray *objects, guint count)
{
    g_autoptr(GPtrArray) words = words_new("ar");
    add_words(words, (const char *[]){"rcs", "libunits.a", NULL});
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(words, g_strdup(objects->pdata[i]));
    return run_tool(job, words, KIND_TOOLCHAIN);
}

/* In the static route, all units but the last come from an archive. */
static bool link_library(const HipHostBuild *job, const GPtrArray *objects)
{
    guint archived = job->options->route == ROUTE_AHEAD_OF_TIME_STATIC ? objects->len - 1 : 0;
    if (archived && !make_archive(job, objects, archived))
        return false;
    g_autoptr(GPtrArray) words = compiler_words(job, true);
    /* A kernel may have the name of one of the C library's functions. */
    add_words(words,
              (const char *[]){"-shared", "-Xlinker", "-Bsymbolic", "-o", "module.so", NULL});
    for (guint i = archived; i < objects->len; i++)
        g_ptr_array_add(words, g_strdup(objects->pdata[i]));
    if (archived)
        g_ptr_array_add(words, g_strdup("libunits.a"));
    return run_tool(job, words, KIND_LINK);
}

static bool build_library(const HipHostBuild *job, const char *const *units)
{
    g_autofree char *joined = g_strjoinv("\n", (char **)units);
    g_autoptr(GPtrArray) objects = compile_units(
        job, job->relocatable ? units : (const char *[]){joined, NULL}, (const char *[]){NULL});
    return objects && link_library(job, objects);
}

/* If even a library with no device code does not build, then the host's compiler, linker or
 * headers are at fault, and they are no part of the runtime. */
static void assign_blame(const HipHostBuild *failed)
{
    static bool host_tools_work;
    Problem *problem = *failed->problem;
    if (host_tools_work || problem->blame != BLAME_RUNTIME)
        return;
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(Problem) probe = NULL;
    g_auto(HipHostBuild) job = {failed->device, &(BuildOptions){0}, .log = log, .problem = &probe};
    host_tools_work = job_start(&job) && build_library(&job, (const char *[]){"", NULL});
    if (host_tools_work)
        return;
    g_clear_pointer(failed->problem, problem_free);
    problem_ours(failed->problem,
                 "%s cannot build even an empty library: are the host's C++ compiler, linker and "
                 "headers installed?",
                 failed->device->runtime->host_compiler);
    g_string_assign(failed->log, log->str);
}

static GBytes *read_output(const HipHostBuild *job, const char *name)
{
    g_autofree char *path = g_build_filename(job->folder, name, NULL);
    g_autoptr(GError) error = NULL;
    GString *content = file_read(path, FILE_LIMIT, &error);
    if (!content)
        problem_ours(job->problem, "%s", error->message);
    return content ? g_string_free_to_bytes(content) : NULL;
}

/* It is never unloaded: chipStar shuts down when its last library of kernels goes. */
static bool load_library(const HipHostBuild *job, HipModule *module)
{
    HipRuntime *runtime = job->device->runtime;
    g_autofree char *path = g_build_filename(job->folder, "module.so", NULL);
    module->library = dlopen(path, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    if (!module->library) {
        const char *cause = dlerror();
        return build_failure_kind(cause) == KIND_LINK
                   ? problem_finding(job->problem, KIND_LINK, "the library does not load: %s",
                                     cause)
                   : problem_ours(job->problem, "the built library does not load: %s", cause);
    }
    /* CUDA's are in a library that only such a module brings in. */
    if (!runtime->api.host_launch.call)
        hip_bind(runtime, CALLS_HOST, module->library);
    void *own = hip_entry(runtime, runtime->api.host_launch.name);
    void *linked = dlsym(module->library, runtime->api.host_launch.name);
    return !own || !linked || own == linked ||
           problem_ours(job->problem, "%s links another runtime than %s", runtime->host_compiler,
                        library_path(runtime->api_library));
}

bool hip_build_ahead_of_time(HipModule *module, const char *const *units,
                             const BuildOptions *options, GString *log, Problem **problem)
{
    const HipDevice *device = (HipDevice *)module->base.device;
    g_auto(HipHostBuild) job = {device, options, options->route != ROUTE_AHEAD_OF_TIME,
                                NULL,   log,     problem};
    if (!job_start(&job))
        return false;
    if (!build_library(&job, units)) {
        assign_blame(&job);
        return false;
    }
    module->ahead_of_time = true;
    module->code = read_output(&job, "module.so");
    return module->code && (device->ordinal < 0 || load_library(&job, module));
}

GBytes *hip_build_archive(const HipDevice *device, const char *const *units,
                          const BuildOptions *options, GString *log, Problem **problem)
{
    g_auto(HipHostBuild) job = {device, options, true, NULL, log, problem};
    if (!job_start(&job))
        return NULL;
    g_autoptr(GPtrArray) objects =
        compile_units(&job, units, device->runtime->dialect->archive_member_options);
    if (!objects)
        assign_blame(&job);
    return objects && make_archive(&job, objects, objects->len) ? read_output(&job, "libunits.a")
                                                                : NULL;
}

/* The host's twin of a device variable is not exported, so dlsym cannot find it. */
const void *hip_host_symbol(const HipModule *module, const char *name, Problem **problem)
{
    struct link_map *map = NULL;
    if (!module->library || dlinfo(module->library, RTLD_DI_LINKMAP, &map) != 0) {
        problem_ours(problem,
                     "only a loaded library that was built ahead of time has host symbols");
        return NULL;
    }
    size_t offset = code_object_host_offset(module->code, name);
    if (!offset)
        problem_finding(problem, KIND_LINK, "the library has no host symbol for %s", name);
    return offset ? (const void *)(map->l_addr + offset) : NULL;
}
