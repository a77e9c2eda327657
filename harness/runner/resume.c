#include "harness/runner/resume.h"

bool resume_check_settings(const RunRecord *earlier, const Settings *settings, GError **error)
{
    g_autofree char *difference = settings_difference(&earlier->settings, settings, NULL);
    return !difference ||
           error_set(error, "cannot resume, since this command differs from the first: %s",
                     difference);
}

static const Target *find_target(const GPtrArray *targets, const char *name)
{
    for (guint i = 0; i < targets->len; i++)
        if (g_str_equal(((const Target *)targets->pdata[i])->info.name, name))
            return targets->pdata[i];
    return NULL;
}

/* The journal keeps one description of a target, which must hold for the earlier results too. */
static char *what_changed(const TargetInfo *before, const TargetInfo *now)
{
    char *software = target_info_difference(before, now);
    if (software)
        return software;
    if (!facts_equal(before->facts, "device", facts_get(now->facts, "device")))
        return g_strdup("it is another model of device");
    return json_equal(before->capabilities, now->capabilities)
               ? NULL
               : g_strdup("it advertises other capabilities");
}

bool resume_check_targets(const RunRecord *earlier, const GPtrArray *targets, GPtrArray *notes,
                          GError **error)
{
    for (guint i = 0; i < earlier->targets->len; i++) {
        const TargetRecord *before = earlier->targets->pdata[i];
        const char *name = before->info.name;
        if (g_hash_table_size(before->results) ==
            (guint)g_hash_table_contains(before->results, CANARY_CASE))
            continue;
        const Target *now = find_target(targets, name);
        if (!now || now->failure)
            return error_set(error, "cannot resume, since %s %s; see 'gpuconform targets'", name,
                             now ? "no longer passes the canary" : "is gone");
        g_autofree char *difference = what_changed(&before->info, &now->info);
        if (difference)
            return error_set(error, "cannot resume, since %s has changed: %s", name, difference);
        /* A batch system hands out whichever card is free. */
        const char *uuid = facts_get(before->info.facts, "uuid");
        if (uuid && !facts_equal(now->info.facts, "uuid", uuid))
            g_ptr_array_add(
                notes,
                g_strdup_printf("before the run was resumed, %s was the device %s", name, uuid));
    }
    return true;
}

ResumeState resume_state(const TargetRecord *earlier, const char *case_name)
{
    if (!earlier)
        return RESUME_FRESH;
    if (g_hash_table_contains(earlier->results, case_name))
        return RESUME_DONE;
    int starts = GPOINTER_TO_INT(g_hash_table_lookup(earlier->unfinished, case_name));
    return starts == 0 ? RESUME_FRESH : starts == 1 ? RESUME_SUSPECT : RESUME_CULPRIT;
}

Result *resume_culprit_result(const char *case_name)
{
    Result *result = result_new(case_name);
    GPtrArray *findings = findings_new();
    g_ptr_array_add(
        findings,
        finding_new(
            KIND_CRASH,
            "the whole run was cut off twice during this case, the second time while it ran alone",
            NULL));
    result_add_attempt(result, findings);
    return result;
}
