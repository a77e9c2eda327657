#include "harness/judge/condition.h"

#include "harness/core/version.h"

static void condition_free(void *pointer)
{
    Condition *condition = pointer;
    g_free(condition->fact);
    g_strfreev(condition->values);
    g_clear_pointer(&condition->ranges, g_array_unref);
    g_free(condition);
}

void clause_free(Clause *clause)
{
    g_ptr_array_unref(clause->alternatives);
    g_free(clause);
}

static void replace(char **text, const char *with)
{
    g_free(*text);
    *text = g_strdup(with);
}

/* Checks a value, and brings it to the spelling that targets use. */
static bool read_value(Condition *condition, char **value, GError **error)
{
    g_strstrip(*value);
    if (condition->ranges) {
        VersionRange range;
        if (!version_range_parse(*value, &range, error))
            return false;
        g_array_append_val(condition->ranges, range);
    } else if (g_str_equal(condition->fact, "backend") ||
               g_str_equal(condition->fact, "under_backend")) {
        int backend = backend_parse(*value, error);
        if (backend < 0)
            return false;
        replace(value, backend_names[backend]);
    } else if (g_str_equal(condition->fact, "has")) {
        int index = names_parse(capability_names, "capability", *value,
                                capability_name_is_valid(*value) ? NULL : error);
        if (index >= 0)
            replace(value, capability_names[index]);
        return capability_name_is_valid(*value);
    }
    return true;
}

static bool read_condition(const Node *map, guint index, GPtrArray *conditions, GError **error)
{
    const Node *key = node_key(map, index);
    int standard = names_find(standard_fact_names, key->text);
    Condition *condition = g_new0(Condition, 1);
    g_ptr_array_add(conditions, condition);
    condition->fact = g_strdup(standard >= 0 ? standard_fact_names[standard] : key->text);
    condition->line = key->line;
    if (fact_is_version(condition->fact))
        condition->ranges = g_array_new(FALSE, FALSE, sizeof(VersionRange));
    if (!node_get_texts(map, key->text, &condition->values, error))
        return false;
    for (guint i = 0; condition->values[i]; i++)
        if (!read_value(condition, &condition->values[i], error))
            return node_locate(node_item(node_value(map, index), i), error);
    return true;
}

static bool read_alternatives(Clause *clause, const Node *node, const char *what, GError **error)
{
    if (node_item_count(node) == 0)
        return node_error(node, error, "%s has no condition", what);
    for (guint i = 0; i < node_item_count(node); i++) {
        const Node *map = node_item(node, i);
        if (!node_check_map(map, what, NULL, error))
            return false;
        GPtrArray *conditions = g_ptr_array_new_with_free_func(condition_free);
        g_ptr_array_add(clause->alternatives, conditions);
        for (guint j = 0; j < node_pair_count(map); j++)
            if (!read_condition(map, j, conditions, error))
                return false;
    }
    return true;
}

Clause *clause_parse(const Node *node, const char *what, GError **error)
{
    Clause *clause = g_new(Clause, 1);
    clause->alternatives = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    if (!read_alternatives(clause, node, what, error))
        g_clear_pointer(&clause, clause_free);
    return clause;
}

static bool glob_matches_any_case(const char *glob, const char *text)
{
    g_autofree char *folded_glob = g_utf8_casefold(glob, -1);
    g_autofree char *folded_text = g_utf8_casefold(text, -1);
    return g_pattern_match_simple(folded_glob, folded_text);
}

Truth condition_holds(const Condition *condition, const TargetInfo *target)
{
    bool capability = g_str_equal(condition->fact, "has");
    const char *fact = facts_get(target->facts, condition->fact);
    Version version;
    if (!capability && (!fact || (condition->ranges && !version_scan(fact, &version))))
        return TRUTH_UNKNOWN;
    for (guint i = 0; condition->values[i]; i++) {
        const char *value = condition->values[i];
        if (capability          ? capabilities_have_name(target->capabilities, value)
            : condition->ranges ? version_range_contains(
                                      &g_array_index(condition->ranges, VersionRange, i), &version)
                                : glob_matches_any_case(value, fact))
            return TRUTH_YES;
    }
    return TRUTH_NO;
}

Truth clause_holds(const Clause *clause, const TargetInfo *target, const Condition **lacking)
{
    Truth any = TRUTH_NO;
    for (guint i = 0; i < clause->alternatives->len; i++) {
        const GPtrArray *conditions = clause->alternatives->pdata[i];
        const Condition *unknown = NULL;
        Truth all = TRUTH_YES;
        for (guint j = 0; j < conditions->len; j++) {
            Truth truth = condition_holds(conditions->pdata[j], target);
            if (truth == TRUTH_UNKNOWN)
                unknown = conditions->pdata[j];
            all = MIN(all, truth);
        }
        if (all == TRUTH_UNKNOWN)
            *lacking = unknown;
        any = MAX(any, all);
    }
    return any;
}
