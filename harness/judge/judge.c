#include "harness/judge/judge.h"

struct Judge {
    GPtrArray *rules; /* those that apply to the target */
    GPtrArray *notes;
    bool user_xpass_fails, shipped_xpass_fails;
    bool run_skipped;
};

Judge *judge_new(const GPtrArray *rules, const TargetInfo *target, const Settings *settings)
{
    Judge *judge = g_new(Judge, 1);
    *judge = (Judge){g_ptr_array_new(), g_ptr_array_new_with_free_func(g_free),
                     .user_xpass_fails = g_strcmp0(settings->xpass, "warn") != 0,
                     .shipped_xpass_fails = g_strcmp0(settings->xpass, "fail") == 0,
                     .run_skipped = settings->run_skipped};
    for (guint i = 0; i < rules->len; i++) {
        Rule *rule = rules->pdata[i];
        const Condition *lacking = NULL;
        Truth applies = rule_applies_to(rule, target, &lacking);
        if (applies == TRUTH_YES)
            g_ptr_array_add(judge->rules, rule);
        else if (applies == TRUTH_UNKNOWN && !rule->shipped)
            g_ptr_array_add(
                judge->notes,
                g_strdup_printf("the rule at %s does not apply to %s, which lacks the fact '%s'",
                                rule->origin, target->name, lacking->fact));
    }
    return judge;
}

void judge_free(Judge *judge)
{
    g_ptr_array_unref(judge->rules);
    g_ptr_array_unref(judge->notes);
    g_free(judge);
}

const GPtrArray *judge_notes(const Judge *judge)
{
    return judge->notes;
}

static GPtrArray *rules_for_case(const Judge *judge, const char *name, GError **error)
{
    GPtrArray *rules = g_ptr_array_new();
    for (guint i = 0; i < judge->rules->len && !*error; i++)
        if (rule_names_case(judge->rules->pdata[i], name, error))
            g_ptr_array_add(rules, judge->rules->pdata[i]);
    return rules;
}

static RuleUse *add_use(Result *result, const Rule *rule)
{
    if (!result->rules)
        result->rules = g_array_new(FALSE, FALSE, sizeof(RuleUse));
    RuleUse use = {rule->origin, g_intern_string(rule->reason), g_intern_string(rule->issue),
                   rule->expect, rule->shipped};
    g_array_append_val(result->rules, use);
    return &g_array_index(result->rules, RuleUse, result->rules->len - 1);
}

static const Rule *first_expecting(const GPtrArray *rules, Expectation expect)
{
    for (guint i = 0; i < rules->len; i++)
        if (((const Rule *)rules->pdata[i])->expect == expect)
            return rules->pdata[i];
    return NULL;
}

Result *judge_skip(const Judge *judge, const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) rules = rules_for_case(judge, name, &error);
    const Rule *rule = judge->run_skipped ? NULL : first_expecting(rules, EXPECT_SKIP);
    if (!rule)
        return NULL;
    Result *result = result_new(name);
    result->verdict = VERDICT_SKIP;
    result->skip_reason = g_strdup(rule->reason);
    result->skipped_by_rule = true;
    add_use(result, rule)->explained = true;
    return result;
}

/* The strongest expectation among the rules that describe the finding, or -1. A skip rule describes
 * any finding of a case that ran all the same. */
static int explain(const GPtrArray *rules, const Finding *finding, Result *result, GError **error)
{
    int strongest = -1;
    for (guint i = 0; i < rules->len && !*error; i++) {
        const Rule *rule = rules->pdata[i];
        if (rule->expect == EXPECT_SKIP || rule_describes(rule, finding, error)) {
            g_array_index(result->rules, RuleUse, i).explained = true;
            strongest = MAX(strongest, (int)rule->expect);
        }
    }
    return strongest;
}

static Verdict judge_findings(const GPtrArray *rules, Result *result, GError **error)
{
    bool unexplained = false, flaky = false;
    for (guint i = 0; i < result->attempts->len; i++) {
        const GPtrArray *findings = result->attempts->pdata[i];
        for (guint j = 0; j < findings->len; j++) {
            int expect = explain(rules, findings->pdata[j], result, error);
            unexplained = unexplained || expect < 0;
            flaky = flaky || expect == EXPECT_FLAKY;
        }
    }
    return unexplained ? VERDICT_FAIL : flaky ? VERDICT_FLAKE : VERDICT_XFAIL;
}

static Verdict judge_pass(const Judge *judge, const GPtrArray *rules, Result *result)
{
    bool skip_is_needless = first_expecting(rules, EXPECT_SKIP) != NULL;
    if (!rules->len || (!skip_is_needless && first_expecting(rules, EXPECT_FLAKY)))
        return VERDICT_PASS;
    for (guint i = 0; i < rules->len; i++) {
        const Rule *rule = rules->pdata[i];
        if (rule->shipped ? judge->shipped_xpass_fails : judge->user_xpass_fails)
            result->xpass_fails = true;
    }
    return VERDICT_XPASS;
}

void judge_result(const Judge *judge, Result *result)
{
    if (result->skipped_by_rule)
        return; /* it did not run, so no other list can say more */
    g_clear_pointer(&result->rules, g_array_unref);
    result->xpass_fails = false;
    bool failed = result_findings(result)->len > 0;
    if (!result->error && !failed && !result->skip_reason && !result->attempts->len)
        result->error = g_strdup("the case did not run");
    if (result->error || (result->skip_reason && !failed)) {
        result->verdict = result->error ? VERDICT_ERROR : VERDICT_SKIP;
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) rules = g_str_equal(result->name, CANARY_CASE)
                                     ? g_ptr_array_new()
                                     : rules_for_case(judge, result->name, &error);
    for (guint i = 0; i < rules->len; i++)
        add_use(result, rules->pdata[i]);
    result->verdict =
        failed ? judge_findings(rules, result, &error) : judge_pass(judge, rules, result);
    if (error) {
        result->error = g_strdup(error->message);
        result->verdict = VERDICT_ERROR;
    }
}

static bool any_target_has(const GPtrArray *target_infos, const char *fact)
{
    for (guint i = 0; i < target_infos->len; i++)
        if (facts_get(((const TargetInfo *)target_infos->pdata[i])->facts, fact))
            return true;
    return false;
}

static bool check_clause(const Rule *rule, const Clause *clause, const GPtrArray *target_infos,
                         GError **error)
{
    for (guint i = 0; clause && i < clause->alternatives->len; i++) {
        const GPtrArray *conditions = clause->alternatives->pdata[i];
        for (guint j = 0; j < conditions->len; j++) {
            const Condition *condition = conditions->pdata[j];
            const char *nearest = names_nearest(standard_fact_names, condition->fact);
            if (nearest && !g_str_equal(nearest, condition->fact) &&
                !any_target_has(target_infos, condition->fact))
                return error_set(error, "%s:%u: no target has the fact '%s'; did you mean '%s'?",
                                 rule->path, condition->line, condition->fact, nearest);
        }
    }
    return true;
}

bool judge_check_fact_names(const GPtrArray *rules, const GPtrArray *target_infos, GError **error)
{
    for (guint i = 0; i < rules->len; i++) {
        const Rule *rule = rules->pdata[i];
        if (!rule->shipped && (!check_clause(rule, rule->when, target_infos, error) ||
                               !check_clause(rule, rule->unless, target_infos, error)))
            return false;
    }
    return true;
}
