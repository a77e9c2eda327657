/* Finding and running the host's SPIR-V tools. */
#include "drivers/spirv/spirv.h"

#include "drivers/host_tool.h"

#include <sys/wait.h>

enum { OLDEST_LLVM = 13, NEWEST_LLVM = 30 };

static bool is_available(const Runtime *runtime, const char *tool, const char *suffix)
{
    g_autofree char *name = g_strconcat(tool, suffix, NULL);
    g_autofree char *path = g_find_program_in_path(name);
    return path || json_get_text(runtime->config->tools, tool);
}

/* llvm-spirv reads the bitcode of its own release, and distributions install several, as NAME-15.
 */
static char *shared_suffix(const Runtime *runtime)
{
    for (const char *const *tool = (const char *[]){"llvm-spirv", "clang", NULL}; *tool; tool++) {
        const char *named = json_get_text(runtime->config->tools, *tool);
        if (named && g_regex_match_simple("-\\d+$", named, G_REGEX_RAW, 0))
            return g_strdup(g_strrstr(named, "-"));
    }
    for (int llvm = NEWEST_LLVM + 1; llvm >= OLDEST_LLVM; llvm--) {
        g_autofree char *suffix = llvm > NEWEST_LLVM ? g_strdup("") : g_strdup_printf("-%d", llvm);
        if (is_available(runtime, "llvm-spirv", suffix) && is_available(runtime, "clang", suffix))
            return g_steal_pointer(&suffix);
    }
    return g_strdup("");
}

static char *find_release(Runtime *runtime, const char *tool, const char *suffix)
{
    g_autofree char *name = g_strconcat(tool, suffix, NULL);
    return runtime_find_tool(runtime, tool, (const char *[]){name, tool, NULL});
}

void spirv_find_tools(SpirvTools *tools, Runtime *runtime)
{
    g_autofree char *suffix = shared_suffix(runtime);
    tools->config = runtime->config;
    tools->clang = find_release(runtime, "clang", suffix);
    tools->translator = find_release(runtime, "llvm-spirv", suffix);
    tools->validator = find_release(runtime, "spirv-val", "");
}

const char *spirv_missing_tool(const SpirvTools *tools)
{
    return !tools->clang        ? "clang"
           : !tools->translator ? "llvm-spirv"
           : !tools->validator  ? "spirv-val"
                                : NULL;
}

bool spirv_run_tool(const SpirvTools *tools, const char *const *argv, char **output, GString *log,
                    Problem **problem)
{
    g_autofree char *name = g_path_get_basename(argv[0]);
    int status;
    if (!host_tool_run(tools->config, &(HostTool){argv, log, output}, &status, problem))
        return false;
    if (status == 0)
        return true;
    if (WIFEXITED(status))
        problem_finding(problem, KIND_TOOLCHAIN, "%s failed with status %d", name,
                        WEXITSTATUS(status));
    else
        problem_finding(problem, KIND_TOOLCHAIN, "%s died of signal %d", name, WTERMSIG(status));
    problem_set_log(*problem, log->str);
    return false;
}

const char *spirv_clang_version(SpirvTools *tools, Problem **problem)
{
    const char *missing = spirv_missing_tool(tools);
    if (missing) {
        problem_ours(problem,
                     "%s is missing: SPIR-V needs clang and llvm-spirv of one release, and "
                     "spirv-val, on the path or under 'tools' in the targets file",
                     missing);
        return NULL;
    }
    if (tools->clang_version)
        return tools->clang_version;
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(Problem) failure = NULL;
    g_autofree char *output = NULL;
    if (spirv_run_tool(tools, (const char *[]){tools->clang, "--version", NULL}, &output, log,
                       &failure))
        tools->clang_version = version_after(output, "clang version ");
    if (!tools->clang_version)
        problem_ours(problem, "'%s --version' gives no clang version%s%s", tools->clang,
                     failure ? ": " : "", failure ? failure->message : "");
    return tools->clang_version;
}

char *spirv_module_version(const SpirvTarget *target)
{
    /* At 1.4, llvm-spirv 15 leaves its own constants out of an entry point's interface. */
    return g_strdup_printf("1.%u", (unsigned)MIN(target->version.parts[1], 3));
}

void spirv_add_version_fact(const SpirvTarget *target, Facts *facts)
{
    g_autofree char *version = spirv_module_version(target);
    facts_set(facts, "spirv_version", target->version.parts[0] ? version : NULL);
}
