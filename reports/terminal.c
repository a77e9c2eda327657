#include "reports/terminal.h"

#include "harness/core/text.h"

#include <string.h>

enum { SHOWN_FINDINGS = 6, SHOWN_MESSAGE_LINES = 12, SHOWN_LOG_LINES = 12 };

static void print_message(FILE *out, const char *label, const char *message)
{
    int first = (int)strcspn(message, "\n");
    text_line(out, "  %s: %.*s", label, first, message);
    if (message[first])
        text_block(out, "    ", message + first + 1, SHOWN_MESSAGE_LINES);
}

void terminal_findings(FILE *out, const Result *result)
{
    if (result->error)
        print_message(out, "error", result->error);
    const GPtrArray *findings = result_findings(result);
    const char *shown_log = "";
    for (guint i = 0; i < MIN(findings->len, SHOWN_FINDINGS); i++) {
        const Finding *finding = findings->pdata[i];
        const char *kind = finding_kind_names[finding->kind];
        g_autofree char *label =
            finding->inputs < 0
                ? g_strdup(kind)
                : g_strdup_printf("%s (%s inputs)", kind, input_class_names[finding->inputs]);
        print_message(out, label, finding->message);
        if (!g_str_equal(finding->log, shown_log))
            text_block(out, "    | ", finding->log, SHOWN_LOG_LINES);
        shown_log = finding->log;
    }
    if (findings->len > SHOWN_FINDINGS)
        text_line(out, "  and %u more findings", findings->len - SHOWN_FINDINGS);
}

static void print_surprise(FILE *out, const RunRecord *record, const TargetRecord *target,
                           const Result *result)
{
    g_autofree char *verdict = g_ascii_strup(verdict_names[result->verdict], -1);
    g_autofree char *software = facts_describe(target->info.facts);
    text_line(out, "%s  %s  on %s (%s)", verdict, result->name, target->info.name, software);
    terminal_findings(out, result);
    if (result_is_intermittent(result))
        text_line(out, "  intermittent: another attempt passed");
    for (guint i = 0; result->rules && i < result->rules->len; i++) {
        const RuleUse *use = &g_array_index(result->rules, RuleUse, i);
        text_line(out, "  %s %s: %s",
                  result->verdict == VERDICT_XPASS ? "passed despite"
                  : use->explained                 ? "partly known from"
                                                   : "not as described by",
                  use->origin, use->reason);
    }
    g_autofree char *command = settings_command(&record->settings, target->info.name, result->name);
    text_line(out, "  again: %s", command);
    fputc('\n', out);
}

/* Rules that applied to a case which ran, and explained nothing in the whole run. */
static void print_stale_rules(FILE *out, const RunRecord *record)
{
    g_autoptr(GHashTable) useful = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) applied = g_ptr_array_new();
    for (guint t = 0; t < record->targets->len; t++) {
        const TargetRecord *target = record->targets->pdata[t];
        for (guint i = 0; i < record_plan_size(target); i++) {
            const Result *result = record_result(target, i);
            for (guint r = 0; result && result->rules && r < result->rules->len; r++) {
                const RuleUse *use = &g_array_index(result->rules, RuleUse, r);
                if (use->explained || use->expect == EXPECT_FLAKY)
                    g_hash_table_add(useful, (char *)use->origin);
                else
                    g_ptr_array_add(applied, (char *)use->origin);
            }
        }
    }
    for (guint i = 0; i < applied->len; i++)
        if (g_hash_table_add(useful, applied->pdata[i]))
            text_line(out, "warning: the rule at %s is stale: it applied and explained nothing",
                      (char *)applied->pdata[i]);
}

static char *describe_counts(const Tally *tally)
{
    GString *text = g_string_new(NULL);
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (tally->verdicts[verdict])
            g_string_append_printf(text, "%s%u %s", text->len ? ", " : "", tally->verdicts[verdict],
                                   verdict_names[verdict]);
    if (tally->missing)
        g_string_append_printf(text, "%s%u not run", text->len ? ", " : "", tally->missing);
    if (!text->len)
        g_string_append(text, "no case");
    return g_string_free(text, FALSE);
}

static const char *outcome(const Tally *tally)
{
    if (!tally_is_complete(tally))
        return "INCOMPLETE";
    if (tally->worst_status == STATUS_ERROR)
        return "ERROR";
    if (!tally_checked(tally))
        return "NOTHING CHECKED";
    return tally->worst_status == STATUS_FAILED ? "FAILED" : "OK";
}

void terminal_report(FILE *out, const RunRecord *record)
{
    for (guint t = 0; t < record->targets->len; t++) {
        const TargetRecord *target = record->targets->pdata[t];
        for (guint i = 0; i < record_plan_size(target); i++) {
            const Result *result = record_result(target, i);
            if (result && result->verdict >= VERDICT_XPASS)
                print_surprise(out, record, target, result);
        }
    }
    for (guint i = 0; i < record->notes->len; i++)
        text_line(out, "warning: %s", (char *)record->notes->pdata[i]);
    print_stale_rules(out, record);
    for (guint i = 0; i < record->gaps->len; i++)
        text_line(out, "incomplete: %s", (char *)record->gaps->pdata[i]);
    for (guint t = 0; t < record->targets->len; t++) {
        const TargetRecord *target = record->targets->pdata[t];
        Tally tally = record_tally_target(target);
        g_autofree char *software = facts_describe(target->info.facts);
        g_autofree char *counts = describe_counts(&tally);
        text_line(out, "%s (%s; depth %s): %s", target->info.name, software,
                  depth_names[target->info.depth], counts);
    }
    Tally tally = record_tally(record);
    g_autofree char *counts = describe_counts(&tally);
    text_line(out, "%s: %s", outcome(&tally), counts);
}
