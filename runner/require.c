#include "runner/require.h"

/* HIP and CUDA offer these only at a depth that can use them. */
static Depth depth_that_shows(const char *capability)
{
    if (g_str_equal(capability, "globals") || g_str_equal(capability, "graph"))
        return DEPTH_EXECUTE;
    return g_str_equal(capability, "ahead-of-time") ? DEPTH_COMPILE : DEPTH_LOAD;
}

static Result *failure_for_lost(const char *names)
{
    g_autofree char *message =
        g_strdup_printf("the target does not advertise %s, which the targets file requires\n"
                        "to test it all the same, take that out of its 'require'",
                        names);
    GPtrArray *findings = findings_new();
    g_ptr_array_add(findings, finding_new(KIND_API, message, NULL));
    Result *result = result_new(CANARY_CASE);
    result_add_attempt(result, findings);
    return result;
}

void require_check(Target *target, GPtrArray *notes)
{
    if (target->failure)
        return;
    const TargetInfo *info = &target->info;
    g_auto(GStrv) required = json_to_strv(target->spec->required);
    g_autoptr(GString) lost = g_string_new(NULL);
    const char *wants_tool = NULL;
    for (size_t i = 0; required[i]; i++) {
        const char *name = required[i];
        if (capabilities_have_name(info->capabilities, name))
            continue;
        if (info->depth < depth_that_shows(name))
            g_ptr_array_add(notes,
                            g_strdup_printf("%s must have %s, which the depth %s cannot check",
                                            info->name, name, depth_names[info->depth]));
        else if (capability_missing_tool(info->facts, name))
            wants_tool = name;
        else
            g_string_append_printf(lost, "%s%s", lost->len ? ", " : "", name);
    }
    if (lost->len) {
        target->failure = failure_for_lost(lost->str);
    } else if (wants_tool) {
        g_autofree char *absence = capability_absence(info->facts, wants_tool);
        target->failure = result_new(CANARY_CASE);
        target->failure->error = g_strdup_printf(
            "the targets file requires %s, but %s; install it, or name it in 'tools'", wants_tool,
            absence);
    }
    if (target->failure)
        g_clear_pointer(&target->idle, worker_stop);
}

void require_all_advertised(Target *target)
{
    g_auto(GStrv) names = json_to_strv(target->info.capabilities);
    for (size_t i = 0; names[i]; i++)
        if (capability_name_is_valid(names[i]))
            capabilities_add_name(target->spec->required, names[i]);
}
