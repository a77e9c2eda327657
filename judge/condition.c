#include "judge/condition.h"

#include "core/base/version.h"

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

static bool names_a_backend(const char *fact)
{
    return g_str_equal(fact, "backend") || g_str_equal(fact, "under_backend");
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
    } else if (names_a_backend(condition->fact)) {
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

static void read_condition(const Node *key, const Node *values, GPtrArray *conditions,
                           Problems *problems)
{
    static const char *const has[] = {"has", NULL};
    int standard = names_find(standard_fact_names, key->text);
    Condition *condition = g_new0(Condition, 1);
    g_ptr_array_add(conditions, condition);
    condition->fact = g_strdup(standard >= 0                     ? standard_fact_names[standard]
                               : names_find(has, key->text) == 0 ? has[0]
                                                                 : key->text);
    condition->line = key->line;
    if (fact_is_version(condition->fact))
        condition->ranges = g_array_new(FALSE, FALSE, sizeof(VersionRange));
    guint count = node_item_count(values);
    if (!count)
        problems_add(problems, key->document->path, key->line, "%s has no value", key->text);
    condition->values = g_new0(char *, count + 1);
    for (guint i = 0; i < count; i++) {
        g_autoptr(GError) error = NULL;
        const char *text = node_text(node_item(values, i), key->text, &error);
        condition->values[i] = g_strdup(text ? text : "");
        if (text && !read_value(condition, &condition->values[i], &error))
            node_locate(node_item(values, i), &error);
        problems_take(problems, &error);
    }
}

Clause *clause_parse(const Node *node, const char *what, Problems *problems)
{
    if (!node)
        return NULL;
    Clause *clause = g_new(Clause, 1);
    clause->alternatives = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    if (node_item_count(node) == 0)
        problems_add(problems, node->document->path, node->line, "%s has no condition", what);
    for (guint i = 0; i < node_item_count(node); i++) {
        g_autoptr(GError) error = NULL;
        const Node *map = node_item(node, i);
        /* `unless: {}` would hold everywhere, and switch the rule off unseen. */
        if (node_check_map(map, what, NULL, &error) && !node_pair_count(map) &&
            g_str_equal(what, "unless"))
            node_error(map, &error, "%s has no condition", what);
        GPtrArray *conditions = g_ptr_array_new_with_free_func(condition_free);
        g_ptr_array_add(clause->alternatives, conditions);
        for (guint j = 0; !error && j < node_pair_count(map); j++)
            read_condition(node_key(map, j), node_value(map, j), conditions, problems);
        problems_take(problems, &error);
    }
    return clause;
}

const char *target_fact(const TargetInfo *target, const char *name)
{
    const char *const wanted[] = {name, NULL};
    const char *key, *exact = facts_get(target->facts, name);
    json_t *value;
    json_object_foreach (target->facts, key, value)
        if (!exact && names_find(wanted, key) == 0)
            return json_string_value(value);
    /* Runs from before that fact was read were judged by the rules for 1.2, and still are. */
    if (!exact && g_str_equal(name, "chipstar_version") && json_object_size(target->libraries) &&
        facts_equal(target->facts, "runtime", "chipstar"))
        return "1.2";
    return exact;
}

/* Case is ignored, and '_' stands for '-'. */
static char *fold(const char *text)
{
    return g_strdelimit(g_utf8_casefold(text, -1), "_", '-');
}

bool condition_value_admits(const Condition *condition, guint index, const char *value)
{
    Version version;
    if (condition->ranges)
        return version_scan(value, &version) &&
               version_range_contains(&g_array_index(condition->ranges, VersionRange, index),
                                      &version);
    int backend = names_a_backend(condition->fact) ? backend_parse(value, NULL) : -1;
    g_autofree char *glob = fold(condition->values[index]);
    g_autofree char *text = fold(backend < 0 ? value : backend_names[backend]);
    return g_pattern_match_simple(glob, text);
}

ConditionOutcome condition_holds(const Condition *condition, const TargetInfo *target)
{
    bool capability = g_str_equal(condition->fact, "has");
    const char *fact = target_fact(target, condition->fact);
    Version version;
    /* A device that runs kernels has some capability; with none, nobody has asked it. */
    if (capability ? target->depth == DEPTH_EXECUTE && !json_array_size(target->capabilities)
                   : !fact || (condition->ranges && !version_scan(fact, &version)))
        return TRUTH_UNKNOWN;
    for (guint i = 0; condition->values[i]; i++)
        if (capability ? capabilities_have_name(target->capabilities, condition->values[i])
                       : condition_value_admits(condition, i, fact))
            return TRUTH_YES;
    return TRUTH_NO;
}

ConditionOutcome clause_holds(const Clause *clause, const TargetInfo *target,
                              const Condition **lacking)
{
    ConditionOutcome any = TRUTH_NO;
    const Condition *deciding = NULL;
    for (guint i = 0; i < clause->alternatives->len; i++) {
        const GPtrArray *conditions = clause->alternatives->pdata[i];
        const Condition *unknown = NULL;
        ConditionOutcome all = TRUTH_YES;
        for (guint j = 0; j < conditions->len; j++) {
            ConditionOutcome truth = condition_holds(conditions->pdata[j], target);
            if (truth == TRUTH_UNKNOWN && !unknown)
                unknown = conditions->pdata[j];
            all = MIN(all, truth);
        }
        if (all == TRUTH_UNKNOWN && !deciding)
            deciding = unknown;
        any = MAX(any, all);
    }
    if (any == TRUTH_UNKNOWN)
        *lacking = deciding;
    return any;
}
