#include "judge/foreign/loose_rule.h"

#include "judge/foreign/assertions.h"
#include "judge/foreign/failure_private.h"

/* The message and those lines of the log that are about this finding. */
static char *own_text(const Finding *finding)
{
    const json_t *last_lines = json_object_get(finding->detail, PART_LAST_LINES);
    g_auto(GStrv) lines =
        last_lines ? json_to_strv(last_lines) : g_strsplit(finding->log, "\n", -1);
    GString *text = g_string_new(finding->message);
    for (size_t i = 0; lines[i] && !g_str_equal(lines[i], HEADLINE_LABEL); i++)
        if (!line_is_boilerplate(lines[i]))
            g_string_append_printf(text, "\n%s", lines[i]);
    return g_string_free(text, FALSE);
}

static bool is_loose_for(const Rule *rule, const Finding *finding)
{
    if (!failure_is_split(finding) || !(rule->kinds & 1U << finding->kind))
        return false;
    g_autoptr(GError) error = NULL;
    g_autofree char *all = g_strconcat(finding->message, "\n", finding->log, NULL);
    if (!expression_matches(rule->log, all, &error))
        return false;
    g_autofree char *own = own_text(finding);
    return !expression_matches(rule->log, own, &error) && !error;
}

bool rule_is_loose_for(const Rule *rule, const Result *result)
{
    /* One that starts at the message is about its own finding, whatever else it asks for. */
    if (!rule->log || g_str_has_prefix(g_regex_get_pattern(rule->log->regex), "\\A"))
        return false;
    for (guint i = 0; i < result->attempts->len; i++) {
        const GPtrArray *findings = result->attempts->pdata[i];
        for (guint j = 0; j < findings->len; j++)
            if (is_loose_for(rule, findings->pdata[j]))
                return true;
    }
    return false;
}

bool rule_matches_boilerplate(const Rule *rule)
{
    static const char boilerplate[] = PLAIN_ENDING "\nFailure\nExpected equality of these values:\n"
                                                   "FAILED:\nwith expansion:\n";
    g_autoptr(GError) error = NULL;
    return rule->log && (rule->kinds & 1U << KIND_FAILED) &&
           expression_matches(rule->log, boilerplate, &error);
}
