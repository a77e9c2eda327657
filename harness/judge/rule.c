/* Matching one rule. */
#include "harness/judge/rule.h"

#include "harness/core/pattern.h"

#include <math.h>

Truth rule_applies_to(const Rule *rule, const TargetInfo *target, const Condition **lacking)
{
    Truth when = rule->when ? clause_holds(rule->when, target, lacking) : TRUTH_YES;
    Truth unless = rule->unless ? clause_holds(rule->unless, target, lacking) : TRUTH_NO;
    return MIN(when, TRUTH_YES - unless);
}

static bool regex_matches(const Rule *rule, const GRegex *regex, const char *text, GError **error)
{
    g_autoptr(GError) cause = NULL;
    bool matched = g_regex_match_full(regex, text, -1, 0, 0, NULL, &cause);
    if (cause)
        return error_set(error, "the rule at %s cannot be matched: %s", rule->origin,
                         cause->message);
    return matched;
}

bool rule_names_case(const Rule *rule, const char *name, GError **error)
{
    for (size_t i = 0; rule->patterns && rule->patterns[i]; i++)
        if (pattern_matches(rule->patterns[i], name))
            return true;
    for (guint i = 0; i < rule->regexes->len && !*error; i++)
        if (regex_matches(rule, rule->regexes->pdata[i], name, error))
            return true;
    return false;
}

bool rule_describes(const Rule *rule, const Finding *finding, GError **error)
{
    if (!(rule->kinds & (1U << finding->kind)))
        return false;
    if (rule->inputs && (finding->inputs < 0 || !(rule->inputs & (1U << finding->inputs))))
        return false;
    /* An accuracy finding with no measured error is over every cap. */
    if (!isnan(rule->max_ulp) && finding->kind == KIND_ACCURACY &&
        !(finding->max_ulp <= rule->max_ulp))
        return false;
    if (!rule->log)
        return true;
    g_autofree char *text = g_strconcat(finding->message, "\n", finding->log, NULL);
    return regex_matches(rule, rule->log, text, error);
}
