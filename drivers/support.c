#include "drivers/support.h"

#include "drivers/kernel_cache.h"
#include <dlfcn.h>
#include <link.h>
#include <string.h>

static void candidate_free(void *pointer)
{
    LibraryCandidate *candidate = pointer;
    g_free(candidate->library);
    g_free(candidate->label);
    g_free(candidate);
}

GPtrArray *candidates_new(void)
{
    return g_ptr_array_new_with_free_func(candidate_free);
}

void candidates_add(GPtrArray *candidates, const char *library, const char *label, bool registered)
{
    LibraryCandidate *candidate = g_new(LibraryCandidate, 1);
    *candidate = (LibraryCandidate){g_strdup(library), g_strdup(label), registered};
    g_ptr_array_add(candidates, candidate);
}

void runtime_init(Runtime *runtime, const Driver *driver, const RuntimeConfig *config)
{
    kernel_cache_select(config->cache);
    *runtime = (Runtime){.driver = driver,
                         .config = config,
                         .facts = json_object(),
                         .device_uuids = g_ptr_array_new_with_free_func(g_free),
                         .depth_without_device = DEPTH_LOAD,
                         .missing_tools = g_ptr_array_new_with_free_func(g_free)};
}

void device_init(Device *device, Runtime *runtime, Depth depth)
{
    *device = (Device){.driver = runtime->driver,
                       .runtime = runtime,
                       .depth = depth,
                       .facts = json_deep_copy(runtime->facts),
                       .capabilities = json_array()};
}

bool device_has(const Device *device, uint32_t capabilities)
{
    return !capabilities_first_missing(device->capabilities, capabilities);
}

void *library_open(const char *library, Problem **problem)
{
    void *handle = dlopen(library, RTLD_LAZY | RTLD_LOCAL);
    if (handle)
        return handle;
    /* dlerror starts with the file that is at fault, which may be a dependency. */
    const char *cause = dlerror();
    g_autofree char *absent =
        g_strconcat(library, ": cannot open shared object file: No such", NULL);
    if (g_str_has_prefix(cause, absent))
        problem_unsupported(problem, "%s", cause);
    else
        problem_finding(problem, KIND_API, "%s does not load: %s", library, cause);
    return NULL;
}

const char *library_path(void *library)
{
    struct link_map *map = NULL;
    return dlinfo(library, RTLD_DI_LINKMAP, &map) == 0 ? map->l_name : "";
}

char *runtime_find_tool(Runtime *runtime, const char *tool, const char *const programs[])
{
    const char *named[] = {json_get_text(runtime->config->tools, tool), NULL};
    for (const char *const *program = named[0] ? named : programs; *program; program++) {
        char *path = g_find_program_in_path(*program);
        if (path)
            return path;
    }
    g_ptr_array_add(runtime->missing_tools, g_strdup(tool));
    return NULL;
}

void environment_export(char **assignments)
{
    for (size_t i = 0; assignments[i]; i++) {
        g_auto(GStrv) parts = g_strsplit(assignments[i], "=", 2);
        g_setenv(parts[0], parts[1], TRUE);
    }
}

bool library_point_at(const char *library, G_GNUC_UNUSED const char *scratch, char ***environment,
                      G_GNUC_UNUSED GError **error)
{
    if (!strchr(library, '/'))
        return true;
    g_autofree char *folder = g_path_get_dirname(library);
    const char *before = g_environ_getenv(*environment, "LD_LIBRARY_PATH");
    g_autofree char *path = g_strjoin(":", folder, before && *before ? before : NULL, NULL);
    *environment = g_environ_setenv(*environment, "LD_LIBRARY_PATH", path, TRUE);
    return true;
}

char *uuid_format(const unsigned char bytes[16])
{
    static const unsigned char zeros[16];
    if (memcmp(bytes, zeros, sizeof zeros) == 0)
        return NULL;
    GString *text = g_string_new(NULL);
    for (int i = 0; i < 16; i++)
        g_string_append_printf(text, "%s%02x", i >= 4 && i <= 10 && i % 2 == 0 ? "-" : "",
                               bytes[i]);
    return g_string_free(text, FALSE);
}

FindingKind build_failure_kind(const char *log)
{
    static const char unresolved[] =
        "cannot find symbol|symbols? not found|unresolved (extern|symbol)|"
        "undefined (hidden |protected )?(symbol|reference|function)";
    return g_regex_match_simple(unresolved, log, G_REGEX_CASELESS | G_REGEX_RAW, 0) ? KIND_LINK
                                                                                    : KIND_BUILD;
}

unsigned launch_dimensions(const Launch *launch)
{
    return launch->global[2] ? 3 : launch->global[1] ? 2 : 1;
}

bool launch_has_offset(const Launch *launch)
{
    return launch->offset[0] || launch->offset[1] || launch->offset[2];
}

size_t launch_local_memory(const Launch *launch)
{
    size_t size = 0;
    for (size_t i = 0; i < launch->arg_count; i++)
        size += launch->args[i].local ? launch->args[i].size : 0;
    return size;
}

bool launch_check_count(const Kernel *kernel, unsigned count, const Launch *launch,
                        Problem **problem)
{
    return count == launch->arg_count ||
           problem_ours(problem, "the kernel '%s' takes %u argument(s), but args lists %zu",
                        kernel->name, count, launch->arg_count);
}
