/* JUnit XML: a test suite for each target. Only a pass looks like one. */
#include "reports/report.h"

#include "core/base/pattern.h"
#include "reports/cause.h"
#include "reports/escape.h"
#include "reports/summary.h"
#include "reports/terminal.h"

enum { LOG_LINES = 200, TEXT_LIMIT = 32 << 10 };

typedef enum { MARK_PASSED, MARK_SKIPPED, MARK_FAILURE, MARK_ERROR, MARK_COUNT } Mark;

typedef struct {
    guint tests, marks[MARK_COUNT];
    double seconds;
} Totals;

static Mark mark_of(const Result *result)
{
    if (!result || result->verdict == VERDICT_ERROR)
        return MARK_ERROR;
    if (result_status(result) == STATUS_FAILED)
        return MARK_FAILURE;
    bool passed = result->verdict == VERDICT_PASS || result->verdict == VERDICT_XPASS;
    return passed ? MARK_PASSED : MARK_SKIPPED;
}

static void add_totals(Totals *totals, const TargetRecord *target)
{
    for (guint i = 0; i < record_plan_size(target); i++) {
        const Result *result = record_result(target, i);
        totals->tests++;
        totals->marks[mark_of(result)]++;
        totals->seconds += result ? result->seconds : 0;
    }
}

/* The schema that Jenkins's xUnit plug-in enforces has no `skipped` on the root. */
static void open_with_totals(FILE *out, const char *element, const char *name, const Totals *totals)
{
    markup_print(out, "<%s name=\"%s\" tests=\"%u\" failures=\"%u\" errors=\"%u\" time=\"%f\"",
                 element, name, totals->tests, totals->marks[MARK_FAILURE],
                 totals->marks[MARK_ERROR], totals->seconds);
    if (g_str_equal(element, "testsuite"))
        fprintf(out, " skipped=\"%u\"", totals->marks[MARK_SKIPPED]);
    fputs(">\n", out);
}

static void print_outcome(FILE *out, const RunRecord *record, const TargetRecord *target,
                          const Result *result)
{
    Mark mark = mark_of(result);
    g_autofree char *gist = result_gist(result);
    if (result->verdict == VERDICT_SKIP) {
        markup_print(out, "<skipped message=\"%s%s\"/>",
                     result->skipped_by_rule ? "skipped by a rule: " : "", gist);
        return;
    }
    const char *element = "system-out";
    if (mark == MARK_SKIPPED) {
        const RuleUse *rule = result_explanation(result);
        markup_print(out, "<skipped message=\"known failure (%s): %s\"/>",
                     verdict_names[result->verdict], rule ? rule->reason : gist);
    }
    if (mark == MARK_FAILURE || mark == MARK_ERROR) {
        const GPtrArray *findings = result_findings(result);
        element = mark == MARK_ERROR ? "error" : "failure";
        markup_print(out, "<%s type=\"%s\" message=\"%s\">", element,
                     mark == MARK_FAILURE && findings->len
                         ? finding_kind_names[((const Finding *)findings->pdata[0])->kind]
                         : verdict_names[result->verdict],
                     gist);
    } else {
        fprintf(out, "<%s>", element);
    }
    g_autofree char *text = terminal_result(record, target, result, LOG_LINES);
    markup_lines(out, text, TEXT_LIMIT);
    fprintf(out, "</%s>", element);
}

/* Viewers often show only a test's class and name, so the caveat goes in the label. */
static char *target_label(const TargetInfo *target)
{
    const char *caveat = target_caveat(target);
    return caveat ? g_strdup_printf("%s (%s)", target->name, caveat) : g_strdup(target->name);
}

static void print_target(FILE *out, const RunRecord *record, const TargetRecord *target)
{
    Totals totals = {0};
    add_totals(&totals, target);
    g_autofree char *label = target_label(&target->info);
    open_with_totals(out, "testsuite", label, &totals);
    markup_print(out, "<properties>\n<property name=\"depth\" value=\"%s\"/>\n",
                 depth_names[target->info.depth]);
    const char *fact;
    json_t *value;
    json_object_foreach (target->info.facts, fact, value)
        if (json_is_string(value))
            markup_print(out, "<property name=\"%s\" value=\"%s\"/>\n", fact,
                         json_string_value(value));
    fputs("</properties>\n", out);

    /* Jenkins takes the last dot of a class for the end of its package. */
    g_strdelimit(label, ".", '_');
    for (guint i = 0; i < record_plan_size(target); i++) {
        const char *name = target->plan->pdata[i];
        const Result *result = record_result(target, i);
        g_autofree char *suite = g_strdelimit(case_suite(name), ".", '_');
        markup_print(out, "<testcase classname=\"%s.%s\" name=\"%s\" time=\"%f\">", label, suite,
                     name, result ? result->seconds : 0);
        if (!result)
            fputs("<error type=\"incomplete\" message=\"planned, but did not run\"/>", out);
        else if (result->verdict != VERDICT_PASS)
            print_outcome(out, record, target, result);
        fputs("</testcase>\n", out);
    }
    fputs("</testsuite>\n", out);
}

/* No case shows that a shard is missing or that all were skipped, so the run itself is a test. */
static void print_run_error(FILE *out, const Summary *summary)
{
    open_with_totals(out, "testsuite", "gpuconform", &(Totals){1, {[MARK_ERROR] = 1}});
    markup_print(out,
                 "<testcase classname=\"gpuconform.run\" name=\"%s\" time=\"0\">"
                 "<error type=\"incomplete\" message=\"%s: %s\">",
                 summary->gaps->len ? "is complete" : "checked something", summary->outcome,
                 summary->headline);
    for (guint i = 0; i < summary->gaps->len; i++)
        markup_print(out, "incomplete: %s\n", (char *)summary->gaps->pdata[i]);
    fputs("</error></testcase>\n</testsuite>\n", out);
}

void junit_report(FILE *out, const RunRecord *record)
{
    g_auto(Summary) summary = summary_of(record);
    bool run_error = !tally_is_complete(&summary.tally) || !tally_checked(&summary.tally);
    Totals totals = {run_error, {[MARK_ERROR] = run_error}};
    for (guint t = 0; t < record->targets->len; t++)
        add_totals(&totals, record->targets->pdata[t]);
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", out);
    open_with_totals(out, "testsuites", "gpuconform", &totals);
    if (run_error)
        print_run_error(out, &summary);
    for (guint t = 0; t < record->targets->len; t++)
        print_target(out, record, record->targets->pdata[t]);
    fputs("</testsuites>\n", out);
}
