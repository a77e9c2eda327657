#include "core/results/result.h"

#include "core/base/names.h"

#include <math.h>

const char *const verdict_names[] = {"pass",  "skip", "xfail", "flake",
                                     "xpass", "fail", "error", NULL};
const char *const expectation_names[] = {"fail", "flaky", "skip", "pass", NULL};

/* Any other member of a result's record is a measure. */
static const char *const own_keys[] = {"type",
                                       "target",
                                       "case",
                                       "verdict",
                                       "seconds",
                                       "findings",
                                       "attempts",
                                       "rules",
                                       "intermittent",
                                       "xpass_fails",
                                       "skipped_by_rule",
                                       "reason",
                                       "error",
                                       "error_is_a_rules",
                                       "awaits_a_pass",
                                       NULL};

Result *result_new(const char *name)
{
    Result *result = g_new0(Result, 1);
    result->name = g_strdup(name);
    result->attempts = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    result->verdict = VERDICT_ERROR;
    return result;
}

void result_free(Result *result)
{
    g_free(result->name);
    g_ptr_array_unref(result->attempts);
    g_free(result->skip_reason);
    g_free(result->error);
    json_decref(result->measures);
    g_clear_pointer(&result->rules, g_array_unref);
    g_free(result);
}

void result_add_attempt(Result *result, GPtrArray *findings)
{
    g_ptr_array_add(result->attempts, findings);
}

void result_absorb(Result *result, Result *later)
{
    /* The measures stay those of the attempt whose findings are shown. */
    if (!result_findings(result)->len && (result_findings(later)->len || !result->measures)) {
        json_decref(result->measures);
        result->measures = g_steal_pointer(&later->measures);
    }
    if (!result->error)
        result->error = g_steal_pointer(&later->error);
    if (!result->skip_reason)
        result->skip_reason = g_steal_pointer(&later->skip_reason);
    result->seconds += later->seconds;
    for (guint i = 0; i < later->attempts->len; i++)
        result_add_attempt(result, g_ptr_array_ref(later->attempts->pdata[i]));
    result_free(later);
}

const GPtrArray *result_findings(const Result *result)
{
    static const GPtrArray none;
    for (guint i = 0; i < result->attempts->len; i++) {
        const GPtrArray *findings = result->attempts->pdata[i];
        if (findings->len)
            return findings;
    }
    return &none;
}

bool result_is_intermittent(const Result *result)
{
    guint failed = 0;
    for (guint i = 0; i < result->attempts->len; i++)
        failed += ((const GPtrArray *)result->attempts->pdata[i])->len > 0;
    return failed > 0 && failed < result->attempts->len;
}

static void note_variation(const GPtrArray *own, guint index, const GPtrArray *others)
{
    Evidence *evidence = ((Finding *)own->pdata[index])->evidence;
    const Finding *other = evidence ? finding_counterpart(own, index, others) : NULL;
    if (other && other->evidence)
        evidence->varies = MAX(evidence->varies, evidence_variation(evidence, other->evidence));
}

void result_note_variation(Result *result)
{
    const GPtrArray *first = result_findings(result);
    for (guint a = 0; a < result->attempts->len; a++)
        for (guint i = 0; i < first->len; i++)
            note_variation(first, i, result->attempts->pdata[a]);
    for (guint a = 0; a < result->attempts->len; a++) {
        const GPtrArray *findings = result->attempts->pdata[a];
        for (guint i = 0; i < findings->len; i++) {
            Evidence *evidence = ((Finding *)findings->pdata[i])->evidence;
            const Finding *other = evidence ? finding_counterpart(findings, i, first) : NULL;
            if (other && other->evidence)
                evidence->varies = MAX(evidence->varies, other->evidence->varies);
        }
    }
}

int result_status(const Result *result)
{
    if (result->verdict == VERDICT_ERROR)
        return STATUS_ERROR;
    bool failed = result->verdict == VERDICT_FAIL ||
                  (result->verdict == VERDICT_XPASS && result->xpass_fails);
    return failed ? STATUS_FAILED : STATUS_OK;
}

static json_t *rules_to_json(const GArray *rules)
{
    json_t *array = rules ? json_array() : NULL;
    for (guint i = 0; rules && i < rules->len; i++) {
        const RuleUse *use = &g_array_index(rules, RuleUse, i);
        json_array_append_new(
            array,
            json_pack("{s:o, s:s, s:o, s:o*, s:b, s:b}", "origin", json_text(use->origin), "expect",
                      expectation_names[use->expect], "reason", json_text(use->reason), "issue",
                      json_text(use->issue), "shipped", use->shipped, "explained", use->explained));
    }
    return array;
}

static GArray *rules_from_json(const json_t *array)
{
    GArray *rules = json_array_size(array) ? g_array_new(FALSE, FALSE, sizeof(RuleUse)) : NULL;
    for (size_t i = 0; i < json_array_size(array); i++) {
        const json_t *object = json_array_get(array, i);
        const char *origin = json_get_text(object, "origin");
        const char *reason = json_get_text(object, "reason");
        int expect = names_find(expectation_names, json_get_text(object, "expect"));
        RuleUse use = {g_intern_string(origin ? origin : ""),
                       g_intern_string(reason ? reason : ""),
                       g_intern_string(json_get_text(object, "issue")),
                       MAX(expect, 0),
                       json_is_true(json_object_get(object, "shipped")),
                       json_is_true(json_object_get(object, "explained"))};
        g_array_append_val(rules, use);
    }
    return rules;
}

json_t *result_to_json(const Result *result, const char *target)
{
    json_t *object =
        json_pack("{s:s, s:o*, s:o, s:s, s:f}", "type", "result", "target", json_text(target),
                  "case", json_text(result->name), "verdict", verdict_names[result->verdict],
                  "seconds", round(result->seconds * 1e4) / 1e4);
    json_object_update_missing(object, result->measures);
    json_object_set_new(object, "reason", json_text(result->skip_reason));
    json_object_set_new(object, "error", json_text(result->error));
    json_object_set_new(object, "rules", rules_to_json(result->rules));
    if (result->skipped_by_rule)
        json_object_set_new(object, "skipped_by_rule", json_true());
    if (result->error_is_a_rules)
        json_object_set_new(object, "error_is_a_rules", json_true());
    if (result->awaits_a_pass)
        json_object_set_new(object, "awaits_a_pass", json_true());
    if (result->xpass_fails)
        json_object_set_new(object, "xpass_fails", json_true());
    if (result_is_intermittent(result))
        json_object_set_new(object, "intermittent", json_true());
    json_object_set_new(object, "findings", findings_to_json(result_findings(result)));
    if (result->attempts->len > 1) {
        json_t *attempts = json_array();
        for (guint i = 0; i < result->attempts->len; i++)
            json_array_append_new(
                attempts,
                json_pack("{s:o}", "findings", findings_to_json(result->attempts->pdata[i])));
        json_object_set_new(object, "attempts", attempts);
    }
    return object;
}

static void read_measures(Result *result, json_t *object)
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        if (g_strv_contains(own_keys, key))
            continue;
        if (!result->measures)
            result->measures = json_object();
        json_object_set(result->measures, key, value);
    }
}

Result *result_from_json(json_t *object)
{
    const char *name = json_get_text(object, "case");
    if (!name)
        return NULL;
    Result *result = result_new(name);
    int verdict = names_find(verdict_names, json_get_text(object, "verdict"));
    result->verdict = verdict < 0 ? VERDICT_ERROR : (Verdict)verdict;
    result->seconds = json_number_value(json_object_get(object, "seconds"));
    result->skip_reason = g_strdup(json_get_text(object, "reason"));
    result->error = g_strdup(json_get_text(object, "error"));
    if (verdict < 0 && !result->error)
        result->error = g_strdup("the result has no verdict that this release knows");
    if (verdict == VERDICT_SKIP && !result->skip_reason)
        result->skip_reason = g_strdup("no reason was recorded");
    result->skipped_by_rule = json_is_true(json_object_get(object, "skipped_by_rule"));
    result->xpass_fails = json_is_true(json_object_get(object, "xpass_fails"));
    result->error_is_a_rules = json_is_true(json_object_get(object, "error_is_a_rules"));
    result->awaits_a_pass = json_is_true(json_object_get(object, "awaits_a_pass"));
    result->rules = rules_from_json(json_object_get(object, "rules"));
    read_measures(result, object);

    const json_t *attempts = json_object_get(object, "attempts");
    for (size_t i = 0; i < json_array_size(attempts); i++)
        result_add_attempt(
            result, findings_from_json(json_object_get(json_array_get(attempts, i), "findings")));
    const json_t *findings = json_object_get(object, "findings");
    if (!attempts && (json_array_size(findings) || !(result->skip_reason || result->error)))
        result_add_attempt(result, findings_from_json(findings));
    return result;
}
