#include "drivers/host_tool.h"

static void announce(const RuntimeConfig *config, const HostTool *tool, const char *name)
{
    if (config->await_tool && !tool->part_of_runtime)
        config->await_tool(name);
}

bool host_tool_run(const RuntimeConfig *config, const HostTool *tool, int *status,
                   Problem **problem)
{
    g_autofree char *name = g_path_get_basename(tool->argv[0]);
    g_autofree char *out = NULL, *err = NULL;
    g_autoptr(GError) error = NULL;
    /* With no folder and descriptors left open, GLib uses posix_spawn, which a runtime's threads
     * cannot upset. */
    GSpawnFlags flags = G_SPAWN_SEARCH_PATH | (tool->folder ? 0 : G_SPAWN_LEAVE_DESCRIPTORS_OPEN);
    announce(config, tool, name);
    bool ran = g_spawn_sync(tool->folder, (char **)tool->argv, NULL, flags, NULL, NULL, &out, &err,
                            status, &error);
    announce(config, tool, "");
    if (!ran)
        return problem_ours(problem, "%s", error->message);
    g_string_append_printf(tool->log, "%s%s", tool->output ? "" : out, err);
    if (tool->output)
        *tool->output = g_steal_pointer(&out);
    return true;
}
