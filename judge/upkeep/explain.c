#include "judge/upkeep/explain.h"

#include "core/base/text.h"
#include "core/results/record.h"

#include <string.h>

static char *describe_set(guint set, const char *const names[])
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; names[i]; i++)
        if (set & 1U << i)
            g_string_append_printf(text, "%s%s", text->len ? " or " : "", names[i]);
    return g_string_free(text, FALSE);
}

static void print_condition(FILE *out, const char *clause, const Condition *condition,
                            const TargetInfo *target)
{
    g_autofree char *values = g_strjoinv("' or '", condition->values);
    const char *fact = target_fact(target, condition->fact);
    ConditionOutcome truth = condition_holds(condition, target);
    g_autofree char *actual = NULL;
    if (truth == TRUTH_UNKNOWN)
        actual = fact ? g_strdup_printf("the target's '%s' is no version", fact)
                      : g_strdup("the target lacks that fact");
    else if (g_str_equal(condition->fact, "has"))
        actual = g_strdup(truth == TRUTH_YES ? "the target has it" : "the target does not");
    else
        actual = g_strdup_printf("the target has '%s'", fact);
    text_line(out, "    %s %s: '%s', %s %s", clause, condition->fact, values,
              truth == TRUTH_YES ? "and" : "but", actual);
}

/* The conditions that keep the rule from applying: for `when`, those that fail; for `unless`, those
 * of each alternative that may hold. */
static void print_obstacles(FILE *out, const Clause *clause, bool is_when, const TargetInfo *target)
{
    const Condition *lacking;
    if (!clause || clause_holds(clause, target, &lacking) == (is_when ? TRUTH_YES : TRUTH_NO))
        return;
    for (guint i = 0; i < clause->alternatives->len; i++) {
        const GPtrArray *conditions = clause->alternatives->pdata[i];
        ConditionOutcome all = TRUTH_YES;
        for (guint j = 0; j < conditions->len; j++)
            all = MIN(all, condition_holds(conditions->pdata[j], target));
        for (guint j = 0; j < conditions->len; j++)
            if (is_when ? condition_holds(conditions->pdata[j], target) != TRUTH_YES
                        : all != TRUTH_NO)
                print_condition(out, is_when ? "when" : "unless", conditions->pdata[j], target);
    }
}

static char *describe_unknown_values(const Finding *finding)
{
    g_autofree char *pin = pin_text(finding);
    return g_strdup_printf(
        "its wrong values are %s, which is none of the rule's pins for this case", pin);
}

static char *describe_mismatch(const Rule *rule, const Finding *finding, Mismatch mismatch)
{
    g_autofree char *kinds = describe_set(rule->kinds, finding_kind_names);
    g_autofree char *inputs = describe_set(rule->inputs, input_class_names);
    switch (mismatch) {
    case MISMATCH_KIND:
        return g_strdup_printf("the rule's kind is %s", kinds);
    case MISMATCH_INPUTS:
        return g_strdup_printf(
            "its inputs are %s, and the rule's are %s",
            finding->inputs < 0 ? "of no class" : input_class_names[finding->inputs], inputs);
    case MISMATCH_ULP:
        return g_strdup_printf("its error of %g ULP is over max_ulp %g", finding->max_ulp,
                               rule->max_ulp);
    case MISMATCH_SHARE:
        return g_strdup_printf("%.3g%% of its values are wrong, which is over max_share %g%%",
                               100.0 * (double)finding->wrong / (double)finding->checked,
                               100 * rule->max_share);
    case MISMATCH_PINS:
        return describe_unknown_values(finding);
    case MISMATCH_LOG:
        return g_strdup_printf("log '%s' is not in its message or log",
                               g_regex_get_pattern(rule->log->regex));
    case MISMATCH_NOT_RUN:
        return g_strdup("the test did not run, and the rule has no log that says so");
    default:
        return NULL;
    }
}

static void print_signature(FILE *out, const Rule *rule, const Result *result, GError **error)
{
    g_autoptr(GHashTable) said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < result->attempts->len; i++) {
        const GPtrArray *findings = result->attempts->pdata[i];
        for (guint j = 0; j < findings->len && !*error; j++) {
            const Finding *finding = findings->pdata[j];
            g_autofree char *why =
                describe_mismatch(rule, finding, rule_mismatch(rule, result->name, finding, error));
            char *line = g_strdup_printf(
                "    %s the %s finding (%.*s)%s%s", why ? "does not describe" : "describes",
                finding_kind_names[finding->kind], (int)MIN(strcspn(finding->message, "\n"), 200),
                finding->message, why ? ": " : "", why ? why : "");
            if (g_hash_table_add(said, line))
                text_line(out, "%s", line);
        }
    }
}

/* Before its exceptions are taken out. */
static bool selects(const Rule *rule, const char *name, GError **error)
{
    bool selected = rule_names_case(rule, name, error);
    for (guint i = 0; !selected && !*error && i < rule->selectors->len; i++)
        selected = selector_matches(rule->selectors->pdata[i], name, error);
    return selected;
}

static bool applies_to(const Rule *rule, const char *name, const TargetInfo *target, GError **error)
{
    const Condition *lacking;
    return !*error && rule_names_case(rule, name, error) &&
           rule_applies_to(rule, target, &lacking) == TRUTH_YES;
}

static void print_rule(FILE *out, const Rule *rule, const char *name, const TargetInfo *target,
                       const Result *result, GPtrArray *in_force, GError **error)
{
    bool excepted = rule_excepts_case(rule, name, error);
    bool fits = applies_to(rule, name, target, error);
    bool applies = fits && (rule->expect == EXPECT_PASS || g_ptr_array_find(in_force, rule, NULL));
    g_autofree char *kinds = describe_set(rule->kinds, finding_kind_names);
    text_line(out, "  %s %s: expect %s%s%s", rule->origin, applies ? "applies" : "does not apply",
              expectation_names[rule->expect], *kinds ? ", kind " : "", kinds);
    text_block(out, "    reason: ", rule->reason, 8);
    if (rule->issue)
        text_line(out, "    issue: %s", rule->issue);
    if (fits && !applies)
        text_line(out, "    a rule with 'expect: pass' retracts it");
    if (excepted)
        text_line(out, "    the case is among its exceptions");
    if (!rule_fits_depth(rule, target->depth))
        text_line(out, "    it is about values or launches, and the target runs no kernel");
    if (rule->shipped && target_is_foreign(target))
        text_line(out, "    it is shipped, and these are another project's tests");
    print_obstacles(out, rule->when, true, target);
    print_obstacles(out, rule->unless, false, target);
    if (applies && result && rule->expect < EXPECT_SKIP)
        print_signature(out, rule, result, error);
}

bool explain_case(FILE *out, const GPtrArray *rules, const char *name, const TargetInfo *target,
                  const Result *result, GError **error)
{
    g_autofree char *facts = facts_describe(target->facts);
    text_line(out, "%s on %s%s%s%s%s%s", name, target->name, *facts ? " (" : "", facts,
              *facts ? ")" : "", result ? ": " : "", result ? verdict_names[result->verdict] : "");
    g_autoptr(GPtrArray) in_force = g_ptr_array_new();
    for (guint i = 0; i < rules->len; i++)
        if (applies_to(rules->pdata[i], name, target, error))
            g_ptr_array_add(in_force, rules->pdata[i]);
    rules_apply_retractions(in_force);
    bool any = false;
    for (guint i = 0; i < rules->len && !*error; i++) {
        if (!selects(rules->pdata[i], name, error))
            continue;
        print_rule(out, rules->pdata[i], name, target, result, in_force, error);
        any = true;
    }
    if (!any && !*error)
        text_line(out, "  no rule names this case");
    return !*error;
}
