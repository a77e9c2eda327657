/* Starting chipStar: its environment, its release and its compiler's tools. */
#include "drivers/hip/chipstar.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

void chipstar_set_environment(void)
{
    g_setenv("CHIP_LOGLEVEL", "err", FALSE);
    /* Without this PoCL does not tell which symbol a failed link lacked. */
    g_setenv("POCL_DEBUG", "err", FALSE);
}

/* Every release since 1.1 reports 1.1.0, so each is known by a function that it first exported. */
static const char *release_of(const HipRuntime *runtime)
{
    static const struct {
        const char *release, *symbol;
    } releases[] = {{"1.3.99", "_Z25chipUnrestrictedAllocSizev"},
                    {"1.3.0", "__hipRegisterManagedVar"},
                    {"1.2", "hipDrvGetErrorName"}};
    const char *reported = facts_get(runtime->base.facts, "runtime_version");
    if (g_strcmp0(reported, "1.1.0") != 0)
        return reported;
    for (size_t i = 0; i < G_N_ELEMENTS(releases); i++)
        if (hip_entry(runtime, releases[i].symbol))
            return releases[i].release;
    return "1.1";
}

/* Another worker of the target may have made it already. */
static bool add_link(const char *program, const char *folder, const char *name, Problem **problem)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return (g_mkdir_with_parents(folder, 0700) == 0 &&
            (symlink(program, path) == 0 || errno == EEXIST)) ||
           problem_ours(problem, "cannot create %s: %s", path, g_strerror(errno));
}

/* clang looks in COMPILER_PATH before its own folder and the PATH. Later releases first try the
 * name that ends with their own number. */
static bool offer_translator(HipRuntime *runtime, Problem **problem)
{
    enum { OLDEST_CLANG = 15, NEWEST_CLANG = 40 };
    const RuntimeConfig *config = runtime->base.config;
    const char *named = json_get_text(config->tools, "llvm-spirv");
    if (!named)
        return true;
    g_autofree char *program = g_find_program_in_path(named);
    if (!program)
        return problem_ours(problem, "the target's llvm-spirv, %s, is missing", named);
    g_autofree char *folder = g_build_filename(config->scratch, "tools", NULL);
    bool ok = add_link(program, folder, "llvm-spirv", problem);
    for (int major = OLDEST_CLANG; ok && major <= NEWEST_CLANG; major++) {
        g_autofree char *name = g_strdup_printf("llvm-spirv-%d", major);
        ok = add_link(program, folder, name, problem);
    }
    g_autofree char *path = g_strjoin(":", folder, g_getenv("COMPILER_PATH"), NULL);
    g_setenv("COMPILER_PATH", path, TRUE);
    return ok;
}

/* chipStar ends the process when it finds no device, which would count as its crash. */
static bool check_opencl_drivers(Problem **problem)
{
    const char *vendors = g_getenv("OCL_ICD_VENDORS"), *backend = g_getenv("CHIP_BE");
    if (!vendors || !strchr(vendors, '/') || g_file_test(vendors, G_FILE_TEST_EXISTS) || !backend ||
        backend_parse(backend, NULL) != BACKEND_OPENCL)
        return true;
    return problem_ours(problem, "OCL_ICD_VENDORS names %s, which does not exist%s", vendors,
                        g_path_is_absolute(vendors) ? "" : "; give an absolute path");
}

bool chipstar_start(HipRuntime *runtime, Problem **problem)
{
    facts_set(runtime->base.facts, "chipstar_version", release_of(runtime));
    return check_opencl_drivers(problem) && offer_translator(runtime, problem);
}
