#include "tests/judge/fixtures.h"

#include <string.h>

GPtrArray *rules_of(const char *text, bool shipped)
{
    g_autoptr(GError) error = NULL;
    GPtrArray *rules = rules_new();
    g_autoptr(Document) document = document_parse("list.yaml", text, strlen(text), &error);
    if (!document || !rules_add_document(rules, document, shipped, &error))
        g_error("%s in:\n%s", error->message, text);
    return rules;
}

/* Cuts the text at the mark, and returns what followed it. */
static char *cut_at(char *text, char mark)
{
    char *at = strchr(text, mark);
    if (at)
        *at++ = '\0';
    return at;
}

static Finding *finding_like(char *text)
{
    const char *log = cut_at(text, ':'), *ulp = cut_at(text, '@'), *inputs = cut_at(text, '/');
    int kind = names_find(finding_kind_names, text);
    g_assert_cmpint(kind, >=, 0);
    Finding *finding = finding_new(kind, "it went amiss", log);
    finding->inputs = names_find(input_class_names, inputs);
    if (ulp)
        finding->max_ulp = g_ascii_strtod(ulp, NULL);
    return finding;
}

Result *result_like(const char *name, const char *attempts)
{
    Result *result = result_new(name);
    g_auto(GStrv) each = g_strsplit(attempts, "|", -1);
    for (size_t i = 0; each[i]; i++) {
        GPtrArray *findings = findings_new();
        g_auto(GStrv) texts = g_strsplit(g_str_equal(each[i], "pass") ? "" : each[i], "+", -1);
        for (size_t j = 0; texts[j]; j++)
            g_ptr_array_add(findings, finding_like(texts[j]));
        result_add_attempt(result, findings);
    }
    return result;
}

RunRecord *run_like(const char *facts, const char *results)
{
    RunRecord *run = record_new();
    settings_init(&run->settings);
    TargetRecord *target = record_add_target(run, "target");
    g_auto(GStrv) assignments = g_strsplit(facts, " ", -1);
    for (size_t i = 0; assignments[i]; i++)
        g_assert_true(facts_set_assignment(target->info.facts, assignments[i], NULL));
    g_auto(GStrv) cases = g_strsplit(results, ";", -1);
    for (size_t i = 0; cases[i]; i++) {
        const char *attempts = cut_at(cases[i], '=');
        record_add_result(target, result_like(cases[i], attempts));
    }
    return run;
}

TargetRecord *only_target(const RunRecord *run)
{
    g_assert_cmpuint(run->targets->len, ==, 1);
    return run->targets->pdata[0];
}

char *verdicts_of(const RunRecord *run)
{
    const TargetRecord *target = only_target(run);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < record_plan_size(target); i++) {
        const Result *result = record_result(target, i);
        g_string_append_printf(text, "%s%s=%s", i ? " " : "", (char *)target->plan->pdata[i],
                               result ? verdict_names[result->verdict] : "missing");
    }
    return g_string_free(text, FALSE);
}
