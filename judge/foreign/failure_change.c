/* Whether a test fails in a way that it did not before. What passing tests print may differ
 * between the two runs, so lines are looked for in all of the old output, not only in its parts. */
#include "judge/foreign/failure_private.h"

#include "judge/foreign/assertions.h"

typedef struct {
    const char *case_name;
    GHashTable *assertions, *endings, *lines; /* summaries */
    GHashTable *line_counts;
    GHashTable *read; /* the lines of output that have been looked at */
    bool was_whole;   /* so it had the message of only the first failure */
} FailureBaseline;

static GPtrArray *all_split(const GPtrArray *findings, const char *case_name, GPtrArray *made)
{
    GPtrArray *parts = g_ptr_array_new();
    for (guint i = 0; i < findings->len; i++) {
        if (failure_is_split(findings->pdata[i])) {
            g_ptr_array_add(parts, findings->pdata[i]);
            continue;
        }
        guint first = made->len;
        failure_split(findings->pdata[i], case_name, NULL, made);
        for (guint j = first; j < made->len; j++)
            g_ptr_array_add(parts, made->pdata[j]);
    }
    return parts;
}

static char *summary_of_key(const FailureBaseline *before, const Finding *part, const char *key)
{
    const char *text = json_get_text(part->detail, key);
    return line_summary(text ? text : "", before->case_name);
}

/* A framework's assertion is the same one however the test then ends. */
static char *assertion_of(const FailureBaseline *before, const Finding *part)
{
    g_autofree char *remark = summary_of_key(before, part, PART_REMARK);
    return g_strjoin("\n", remark, json_get_text(part->detail, PART_SOURCE), NULL);
}

static char *ending_of(const FailureBaseline *before, const Finding *part)
{
    g_autofree char *ending = summary_of_key(before, part, PART_ENDING);
    return g_strconcat(finding_kind_names[part->kind], ": ", ending, NULL);
}

static void *line_count_of(const Finding *part)
{
    return GINT_TO_POINTER(json_integer_value(json_object_get(part->detail, PART_LINE_COUNT)));
}

/* The parts of a failure share most of their output, which may be long. */
static char *take_unread(const FailureBaseline *before, const char *log)
{
    GString *unread = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit(log, "\n", -1);
    for (size_t i = 0; lines[i]; i++)
        if (g_hash_table_add(before->read, g_strdup(lines[i])))
            g_string_append_printf(unread, "%s\n", lines[i]);
    return g_string_free(unread, FALSE);
}

static void remember_lines(FailureBaseline *before, GPtrArray *lines)
{
    for (guint i = 0; i < lines->len; i++)
        g_hash_table_add(before->lines, line_summary(lines->pdata[i], before->case_name));
    g_ptr_array_unref(lines);
}

static void remember(FailureBaseline *before, const Finding *part)
{
    g_hash_table_add(before->assertions, assertion_of(before, part));
    g_hash_table_add(before->endings, ending_of(before, part));
    g_hash_table_add(before->line_counts, line_count_of(part));
    g_autofree char *log = take_unread(before, part->log);
    remember_lines(before, lines_of(log));
    remember_lines(before, fault_lines_in(log, SAYS_IT_FAILED));
    remember_lines(before, failure_cause_lines(part));
}

static bool is_new_line(const FailureBaseline *before, const char *line)
{
    g_autofree char *summary = line_summary(line, before->case_name);
    return !g_hash_table_contains(before->lines, summary);
}

static bool is_new_assertion(const FailureBaseline *before, const Finding *part)
{
    const char *source = json_get_text(part->detail, PART_SOURCE);
    const char *remark = json_get_text(part->detail, PART_REMARK);
    g_autofree char *assertion = assertion_of(before, part);
    if (!source || g_hash_table_contains(before->assertions, assertion) ||
        (before->was_whole && json_object_get(part->detail, PART_IS_STATED)))
        return false;
    return *source || !remark || is_new_line(before, remark);
}

static char *new_line_in(const FailureBaseline *before, const Finding *part)
{
    g_autoptr(GPtrArray) lines = failure_cause_lines(part);
    g_autofree char *log = take_unread(before, part->log);
    if (part->kind != KIND_TIMEOUT)
        g_ptr_array_extend_and_steal(lines, fault_lines_in(log, NAMES_AN_ERROR));
    g_auto(GStrv) last = json_to_strv(json_object_get(part->detail, PART_LAST_LINES));
    for (size_t i = 0; last[i]; i++)
        g_ptr_array_add(lines, g_strdup(last[i]));
    for (guint i = 0; i < lines->len; i++)
        if (!line_is_boilerplate(lines->pdata[i]) && is_new_line(before, lines->pdata[i]))
            return g_strconcat("the log now also says: ", lines->pdata[i], NULL);
    return NULL;
}

static char *change_in(const FailureBaseline *before, const Finding *part, const Finding *old)
{
    if (is_new_assertion(before, part)) {
        g_autoptr(GPtrArray) message = lines_of(part->message);
        return g_strconcat("another assertion fails: ", message->len ? message->pdata[0] : "",
                           NULL);
    }
    g_autofree char *ending = ending_of(before, part);
    if (json_object_get(part->detail, PART_PINS_ENDING) &&
        !g_hash_table_contains(before->endings, ending)) {
        g_autofree char *was = old ? ending_of(before, old) : g_strdup("not recorded");
        return g_strdup_printf("now %s; was %s", ending, was);
    }
    char *line = new_line_in(before, part);
    if (!line && json_object_get(part->detail, PART_LAST_LINES) &&
        !g_hash_table_contains(before->line_counts, line_count_of(part)))
        return g_strdup("it has no signature, and its output has changed");
    return line;
}

static bool is_printed(const FailureBaseline *before, const Finding *assertion, const char *log)
{
    g_autofree char *remark = summary_of_key(before, assertion, PART_REMARK);
    g_autoptr(GPtrArray) lines = lines_of(log);
    for (guint i = 0; i < lines->len; i++) {
        g_autofree char *summary = line_summary(lines->pdata[i], before->case_name);
        if (strstr(summary, remark))
            return true;
    }
    return false;
}

/* Whether the test now fails without any of the assertions that were all of its failure. */
static bool lost_its_assertions(const FailureBaseline *before, const GPtrArray *olds,
                                const GPtrArray *news)
{
    for (guint i = 0; i < news->len; i++)
        if (json_object_get(((const Finding *)news->pdata[i])->detail, PART_SOURCE))
            return false;
    for (guint i = 0; news->len && i < olds->len; i++) {
        const Finding *old = olds->pdata[i], *new = news->pdata[0];
        const char *source = json_get_text(old->detail, PART_SOURCE);
        if (!source || (!*source && is_printed(before, old, new->log)))
            return false;
    }
    return olds->len && news->len;
}

char *failure_change(const GPtrArray *olds, const GPtrArray *news, const char *case_name)
{
    g_autoptr(GPtrArray) made = findings_new();
    g_autoptr(GPtrArray) old_parts = all_split(olds, case_name, made);
    g_autoptr(GHashTable) assertions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) endings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) line_counts = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) read = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FailureBaseline before = {case_name,   assertions, endings,      lines,
                              line_counts, read,       made->len > 0};
    for (guint i = 0; i < old_parts->len; i++)
        remember(&before, old_parts->pdata[i]);
    g_autoptr(GPtrArray) new_parts = all_split(news, case_name, made);
    char *change = NULL;
    for (guint i = 0; i < new_parts->len && !change; i++)
        change =
            change_in(&before, new_parts->pdata[i], old_parts->len ? old_parts->pdata[0] : NULL);
    if (!change && lost_its_assertions(&before, old_parts, new_parts))
        return g_strdup("it still fails, but at no assertion");
    return change;
}
