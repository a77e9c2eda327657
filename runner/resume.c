#include "runner/resume.h"

#include "judge/judge.h"

#include <string.h>

#define CUT_OFF_TWICE                                                                              \
    "the whole run was cut off twice during this case, the second time while it ran alone"

bool resume_check_settings(const RunRecord *earlier, const Settings *settings, GError **error)
{
    Settings compared = *settings;
    compared.keep_cache = earlier->settings.keep_cache; /* may be added to make up for lost time */
    g_autofree char *difference = settings_difference(&earlier->settings, &compared, NULL);
    return !difference ||
           error_set(error, "cannot resume, since this command differs from the first: %s",
                     difference);
}

static const Assignment *find_assignment(const GPtrArray *assignments, const char *target)
{
    for (guint i = 0; i < assignments->len; i++) {
        const Assignment *assignment = assignments->pdata[i];
        if (g_str_equal(assignment->executor->target->name, target))
            return assignment;
    }
    return NULL;
}

/* One of the user's own facts, which name a configuration, that the other lacks or contradicts. */
static const char *own_fact_changed(Facts *facts, const Facts *other)
{
    const char *name;
    json_t *value;
    json_object_foreach (facts, name, value)
        if (names_find(standard_fact_names, name) < 0 &&
            !facts_equal(other, name, json_string_value(value)))
            return name;
    return NULL;
}

/* The journal keeps one description of a target, which must hold for the earlier results too. */
static char *what_changed(const TargetInfo *before, const TargetInfo *now)
{
    char *software = target_info_conflict(before, now);
    if (software)
        return software;
    if (!facts_equal(before->facts, "device", facts_get(now->facts, "device")))
        return g_strdup("it is another model of device");
    const char *fact = own_fact_changed(before->facts, now->facts);
    if (fact || (fact = own_fact_changed(now->facts, before->facts)))
        return g_strdup_printf("its fact %s differs", fact);
    return json_equal(before->capabilities, now->capabilities)
               ? NULL
               : g_strdup("it advertises other capabilities");
}

bool resume_check_targets(const RunRecord *earlier, const GPtrArray *assignments, GPtrArray *notes,
                          GError **error)
{
    for (guint i = 0; i < earlier->targets->len; i++) {
        const TargetRecord *before = earlier->targets->pdata[i];
        const char *name = before->info.name;
        const Assignment *assignment = find_assignment(assignments, name);
        const Executor *now = assignment ? assignment->executor : NULL;
        /* Or a test that failed could drop out of the run unnoticed. */
        if (now && target_is_foreign(now->target) && before->plan &&
            g_strcmp0(before->dealt_from, assignment->dealt_from) != 0)
            return error_set(error, "cannot resume, since the list of tests on %s has changed",
                             name);
        /* A target with no result may change, but not plan less: its GPU may have dropped out. */
        bool untouched = g_hash_table_size(before->results) ==
                         (guint)g_hash_table_contains(before->results, CANARY_CASE);
        if (untouched &&
            (!now || !target_came_up(before) || now->target->depth >= before->info.depth))
            continue;
        if (!now || now->failure)
            return error_set(error, "cannot resume, since %s %s; see 'gpuconform targets'", name,
                             now ? "no longer passes the canary" : "is gone");
        g_autofree char *difference = what_changed(&before->info, now->target);
        if (difference)
            return error_set(error, "cannot resume, since %s has changed: %s", name, difference);
        /* A batch system hands out whichever card is free. */
        const char *uuid = facts_get(before->info.facts, "uuid");
        if (uuid && !facts_equal(now->target->facts, "uuid", uuid))
            g_ptr_array_add(
                notes,
                g_strdup_printf("before the run was resumed, %s was the device %s", name, uuid));
    }
    return true;
}

static bool stands(const Result *result)
{
    /* A rule's error leaves the attempts sound, and judging them again is enough. */
    if (result->verdict == VERDICT_ERROR)
        return result->attempts->len && result->error_is_a_rules;
    /* The rule that kept a case from running may be gone. */
    return result->attempts->len || !result->skipped_by_rule;
}

ResumeState resume_state(const TargetRecord *earlier, const char *case_name, const char *checksum)
{
    if (!earlier || !target_has_case_file(earlier, case_name, checksum))
        return RESUME_FRESH;
    const Result *result = g_hash_table_lookup(earlier->results, case_name);
    return result && stands(result) ? RESUME_DONE : resume_suspicion(earlier, case_name);
}

ResumeState resume_suspicion(const TargetRecord *earlier, const char *case_name)
{
    int starts = GPOINTER_TO_INT(g_hash_table_lookup(earlier->unfinished, case_name));
    return starts == 0 ? RESUME_FRESH : starts == 1 ? RESUME_SUSPECT : RESUME_CULPRIT;
}

char *resume_warning(const TargetRecord *earlier, const char *case_name)
{
    const Result *result = earlier ? g_hash_table_lookup(earlier->results, case_name) : NULL;
    if (!result || result->verdict != VERDICT_ERROR || !result_findings(result)->len)
        return NULL;
    const char *message = ((const Finding *)result_findings(result)->pdata[0])->message;
    return g_strdup_printf(
        "before the run was resumed, %s on %s ended in an error after this: %.*s", case_name,
        earlier->info.name, (int)strcspn(message, "\n"), message);
}

Result *resume_culprit_result(const char *case_name)
{
    Result *result = result_new(case_name);
    GPtrArray *findings = findings_new();
    Finding *finding = finding_new(KIND_CRASH, CUT_OFF_TWICE, NULL);
    /* It may have hung the machine, so no update may take it out of a skip rule. */
    finding->detail = json_pack("{s:b}", MAY_BE_TIMEOUT, true);
    g_ptr_array_add(findings, finding);
    result_add_attempt(result, findings);
    return result;
}

bool resume_is_culprit(const Result *result)
{
    const GPtrArray *last =
        result->attempts->len ? result->attempts->pdata[result->attempts->len - 1] : NULL;
    return last && last->len &&
           g_str_has_prefix(((const Finding *)last->pdata[0])->message, CUT_OFF_TWICE);
}
