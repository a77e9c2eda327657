/* Matching rules. */
#include "judge/rule.h"

#include "core/results/record.h"

#include <math.h>

bool rule_fits_depth(const Rule *rule, Depth depth)
{
    return depth == DEPTH_EXECUTE || rule->expect >= EXPECT_SKIP ||
           (rule->kinds & ~(OUTPUT_KINDS | 1U << KIND_LAUNCH));
}

ConditionOutcome rule_applies_to(const Rule *rule, const TargetInfo *target,
                                 const Condition **lacking)
{
    /* Another project's test may have the name of one of our cases. */
    if (!rule_fits_depth(rule, target->depth) || (rule->shipped && target_is_foreign(target)))
        return TRUTH_NO;
    ConditionOutcome when = rule->when ? clause_holds(rule->when, target, lacking) : TRUTH_YES;
    ConditionOutcome unless = rule->unless ? clause_holds(rule->unless, target, lacking) : TRUTH_NO;
    return MIN(when, TRUTH_YES - unless);
}

/* Names the rule in an error, if there is one; returns whether there is none. */
static bool blame(const Rule *rule, GError **error)
{
    g_prefix_error(error, "the rule at %s cannot be matched: ", rule->origin);
    return !*error;
}

bool rule_excepts_case(const Rule *rule, const char *name, GError **error)
{
    g_autoptr(GArray) found =
        rule->exceptions_index ? selector_index_find(rule->exceptions_index, name, error) : NULL;
    return found && blame(rule, error);
}

bool rule_names_case(const Rule *rule, const char *name, GError **error)
{
    for (guint i = 0; i < rule->selectors->len; i++) {
        if (selector_matches(rule->selectors->pdata[i], name, error))
            return !rule_excepts_case(rule, name, error) && !*error;
        if (*error)
            return blame(rule, error);
    }
    return false;
}

Mismatch rule_mismatch(const Rule *rule, const char *name, const Finding *finding, GError **error)
{
    if (!(rule->kinds & (1U << finding->kind)))
        return MISMATCH_KIND;
    if (rule->inputs && (finding->inputs < 0 || !(rule->inputs & (1U << finding->inputs))))
        return MISMATCH_INPUTS;
    /* An accuracy finding with no measured error is over every cap. */
    if (!isnan(rule->max_ulp) && finding->kind == KIND_ACCURACY &&
        !(finding->max_ulp <= rule->max_ulp))
        return MISMATCH_ULP;
    if (finding->checked && (double)finding->wrong / (double)finding->checked > rule->max_share)
        return MISMATCH_SHARE;
    const GArray *pins = finding->evidence ? pins_of_case(rule->pins, name) : NULL;
    if (pins && !pins_admit(pins, finding, &(Variation){0}))
        return MISMATCH_PINS;
    /* Or a test that is known to fail could drop out of the build unseen. */
    if (!rule->log)
        return json_object_get(finding->detail, DID_NOT_RUN) ? MISMATCH_NOT_RUN : MISMATCH_NONE;
    g_autofree char *text = g_strconcat(finding->message, "\n", finding->log, NULL);
    if (expression_matches(rule->log, text, error))
        return MISMATCH_NONE;
    blame(rule, error);
    return MISMATCH_LOG;
}

bool rule_describes(const Rule *rule, const char *name, const Finding *finding, GError **error)
{
    return rule->expect != EXPECT_PASS &&
           rule_mismatch(rule, name, finding, error) == MISMATCH_NONE;
}

bool rule_pins_case(const Rule *rule, const char *name)
{
    return pins_of_case(rule->pins, name) != NULL;
}

static bool retracts(const Rule *pass, const Rule *rule)
{
    return pass->expect == EXPECT_PASS && rule->shipped &&
           (!pass->kinds || (pass->kinds & rule->kinds)) &&
           (!pass->inputs || !rule->inputs || (pass->inputs & rule->inputs));
}

void rules_apply_retractions(GPtrArray *rules)
{
    for (guint i = 0; i < rules->len; i++) {
        const Rule *pass = rules->pdata[i];
        if (pass->expect != EXPECT_PASS)
            continue;
        /* The user's rules come first. */
        for (guint j = rules->len - 1; j > i; j--)
            if (retracts(pass, rules->pdata[j]))
                g_ptr_array_remove_index(rules, j);
        g_ptr_array_remove_index(rules, i--);
    }
}

RuleIndex rule_index_make(const GPtrArray *rules)
{
    RuleIndex index = {rules, selector_index_new()};
    for (guint i = 0; i < rules->len; i++) {
        const Rule *rule = rules->pdata[i];
        for (guint j = 0; j < rule->selectors->len; j++)
            selector_index_add(index.selectors, rule->selectors->pdata[j], i);
    }
    return index;
}

void rule_index_clear(RuleIndex *index)
{
    g_clear_pointer(&index->selectors, selector_index_free);
}

GPtrArray *rule_index_find(const RuleIndex *index, const char *name, GError **error)
{
    GPtrArray *found = g_ptr_array_new();
    g_autoptr(GArray) tags = selector_index_find(index->selectors, name, error);
    for (guint i = 0; tags && i < tags->len; i++) {
        Rule *rule = index->rules->pdata[g_array_index(tags, guint, i)];
        if (blame(rule, error) && !rule_excepts_case(rule, name, error))
            g_ptr_array_add(found, rule);
        if (*error) {
            g_ptr_array_set_size(found, 0);
            break;
        }
    }
    return found;
}
