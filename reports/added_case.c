#include "reports/added_case.h"

#include "harness/core/pattern.h"

static bool is_named_exactly(const Settings *settings, const char *name)
{
    return settings->patterns && g_strv_contains((const char *const *)settings->patterns, name);
}

/* Given that the new run selected it. An exact name selects a case of any level. */
static bool old_run_selected(const Settings *old, const Settings *new, const char *name)
{
    if (old->shard_count > 1)
        return false;
    if (is_named_exactly(old, name))
        return true;
    if (old->level < new->level || is_named_exactly(new, name))
        return false;
    bool selected = !old->patterns;
    for (size_t i = 0; !selected && old->patterns[i]; i++)
        selected = pattern_matches(old->patterns[i], name);
    return selected;
}

static bool is_the_users_own(const TargetPair *pair, const char *name)
{
    return json_object_get(pair->new->case_files, name) ||
           (pair->new_settings->required_symbols && g_str_has_prefix(name, "symbols/"));
}

bool case_was_added_since(const TargetPair *pair, const char *name)
{
    const TargetRecord *old = pair->old;
    if (!old || !old->plan || !target_came_up(old) || !json_object_size(old->info.libraries) ||
        result_named(old, name) || is_the_users_own(pair, name))
        return false;
    /* What the compile depth builds has grown under one version number. */
    if (old->info.depth != DEPTH_COMPILE &&
        g_strcmp0(pair->old_settings->version, pair->new_settings->version) == 0)
        return false;
    g_autofree char *difference = target_info_difference(&old->info, &pair->new->info);
    return !difference && !g_ptr_array_find_with_equal_func(old->plan, name, g_str_equal, NULL) &&
           old_run_selected(pair->old_settings, pair->new_settings, name);
}

bool case_was_withdrawn(const Result *result)
{
    return result->skip_reason && !result->skipped_by_rule &&
           g_str_has_prefix(result->skip_reason, NOT_PROMISED);
}
