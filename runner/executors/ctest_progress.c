/*           Start 2: copy
 *     2: Test timeout computed to be: 1500
 *     2: a line of the test's output
 *     1/9 Test #2: copy .......***Failed    0.07 sec
 */
#include "runner/executors/ctest_progress.h"

#include "judge/foreign/failure.h"
#include "judge/foreign/xml.h"
#include "judge/rule.h"

#include <math.h>
#include <string.h>

typedef struct {
    char *name;
    GString *output;   /* NULL until the test has started */
    char *obstacle;    /* what CTest last said that could keep it from starting */
    const char *cause; /* the XML's words for that, or NULL */
    double time_limit; /* 0 if it has none, or that is not known */
} CTestRunningTest;

struct CTestProgress {
    CTestListener listener;
    GRegex *start, *output, *end, *outcome, *chatter;
    GHashTable *running; /* CTest's number -> CTestRunningTest */
    char *latest;        /* the number of the test that started last */
    GString *ending;     /* the start of a test's last line, if that has line breaks; or NULL */
};

static void running_test_free(void *pointer)
{
    CTestRunningTest *test = pointer;
    g_free(test->name);
    g_free(test->obstacle);
    if (test->output)
        g_string_free(test->output, TRUE);
    g_free(test);
}

CTestProgress *ctest_progress_new(const CTestListener *listener)
{
    CTestProgress *progress = g_new(CTestProgress, 1);
    *progress = (CTestProgress){
        *listener,
        g_regex_new("^ +Start +(\\d+): (.*)", 0, 0, NULL),
        g_regex_new("^(\\d+): (.*)", G_REGEX_DOTALL, 0, NULL),
        g_regex_new("^ *\\d+/\\d+ Test +#(\\d+): (.*)", G_REGEX_DOTALL, 0, NULL),
        g_regex_new("^ \\.* *(.*?) *(?:([\\d.]+) sec)?$", G_REGEX_DOTALL, 0, NULL),
        g_regex_new("^(?:$|test \\d+$|UpdateCTestConf|SetCTestConf|Parse Config|Constructing a|"
                    "Done constructing|Updating test list|Added \\d+ tests|Checking test dep|"
                    " Add coverage)",
                    0, 0, NULL),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, running_test_free),
        g_strdup("")};
    return progress;
}

void ctest_progress_free(CTestProgress *progress)
{
    g_regex_unref(progress->start);
    g_regex_unref(progress->output);
    g_regex_unref(progress->end);
    g_regex_unref(progress->outcome);
    g_regex_unref(progress->chatter);
    g_hash_table_unref(progress->running);
    g_free(progress->latest);
    if (progress->ending)
        g_string_free(progress->ending, TRUE);
    g_free(progress);
}

/* The whole match and its groups, or NULL. */
static char **match(const GRegex *regex, const char *line)
{
    g_autoptr(GMatchInfo) info = NULL;
    return g_regex_match(regex, line, 0, &info) ? g_match_info_fetch_all(info) : NULL;
}

/* In the words of CTest's XML, so that one rule fits both. */
static char *crash_message(const char *outcome)
{
    const char *mark = strstr(outcome, "***Exception:");
    g_autofree char *after = g_ascii_strup(mark + strlen("***Exception:"), -1);
    return mark > outcome
               ? g_strdup_printf("the test crashed: %.*s", (int)(mark - outcome), outcome)
               : g_strconcat("the test crashed: ", g_strstrip(after), NULL);
}

static void add_obstacle(CTestRunningTest *test, const char *line)
{
    static const char *const causes[][2] = {
        {"Unable to find executable", "Unable to find executable"},
        {"Unable to find required file", "Required Files Missing"},
        {"Failed test dependencies", "Fixture dependency failed"},
        {"Failed to change working directory", "Failed to change working directory"},
        {"Test not available without configuration", "Missing Configuration"},
        {"Insufficient resources", "Insufficient resources"}};
    if (test->cause)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++)
        if (g_str_has_prefix(line, causes[i][0]))
            test->cause = causes[i][1];
    g_free(test->obstacle);
    test->obstacle = g_strdup(line);
}

static Finding *not_run(const CTestRunningTest *test)
{
    /* To the XML, a program that the system refuses to start has failed with a status. */
    if (test->output && !test->cause)
        return finding_new(KIND_FAILED, PLAIN_ENDING, "");
    g_autofree char *message = g_strconcat(
        "CTest could not run it: ", test->cause ? test->cause : "it gave no cause", NULL);
    Finding *finding = finding_new(KIND_FAILED, message, test->obstacle ? test->obstacle : "");
    finding->detail = json_pack("{s:b}", DID_NOT_RUN, true);
    return finding;
}

static Finding *failure_of(const CTestRunningTest *test, const char *outcome, const char *output)
{
    if (g_str_has_prefix(outcome, "***Not Run"))
        return not_run(test);
    if (g_str_has_prefix(outcome, "***Timeout"))
        return finding_new(KIND_TIMEOUT, "the test timed out", output);
    if (g_str_has_prefix(outcome, "***Failed") || !strstr(outcome, "***Exception:")) {
        const char *reason = outcome + strcspn(outcome, " ");
        reason += strspn(reason, " ");
        return finding_new(KIND_FAILED, *reason ? reason : PLAIN_ENDING, output);
    }
    g_autofree char *message = crash_message(outcome);
    return finding_new(KIND_CRASH, message, output);
}

static void end_test(const CTestProgress *progress, CTestRunningTest *test, const char *after_name)
{
    g_auto(GStrv) parts = match(progress->outcome, after_name);
    if (!parts)
        return;
    const char *outcome = parts[1];
    if (test->output)
        log_cut_middle(test->output, XML_MAX_LOG_BYTES);
    const char *output = test->output ? test->output->str : "";
    Result *result = result_new(test->name);
    result->seconds = parts[2] ? g_ascii_strtod(parts[2], NULL) : 0;
    if (g_str_has_prefix(outcome, "***Skipped") || strstr(outcome, "Not Run (Disabled)")) {
        result->skip_reason = g_strdup("CTest skipped it");
    } else {
        result_add_attempt(result, findings_new());
        if (!g_str_has_prefix(outcome, "Passed"))
            g_ptr_array_add(result->attempts->pdata[0], failure_of(test, outcome, output));
    }
    progress->listener.on_end(result, output, progress->listener.data);
}

static void add_output(CTestRunningTest *test, const char *line)
{
    static const char first_line[] = "Test timeout computed to be:";
    if (test->output) {
        if (g_str_has_prefix(line, "Test timeout changed to")) /* by TIMEOUT_AFTER_MATCH */
            test->time_limit = 0;
        g_autoptr(GString) text = g_string_new(line);
        g_string_replace(text, "\x1b", "[NON-XML-CHAR-0x1B]", 0); /* as the XML will have it */
        g_string_append_printf(test->output, "%s\n", text->str);
        log_cut_middle(test->output, (size_t)2 * XML_MAX_LOG_BYTES);
    } else if (g_str_has_prefix(line, first_line)) {
        test->time_limit = g_ascii_strtod(line + strlen(first_line), NULL);
        test->output = g_string_new(NULL);
    }
}

static bool read_line(CTestProgress *progress, const char *line)
{
    g_auto(GStrv) output = match(progress->output, line);
    CTestRunningTest *test = output ? g_hash_table_lookup(progress->running, output[1]) : NULL;
    if (test) {
        add_output(test, output[2]);
        return true;
    }
    g_auto(GStrv) start = match(progress->start, line);
    g_auto(GStrv) end = match(progress->end, line);
    if (start) {
        test = g_new(CTestRunningTest, 1);
        *test = (CTestRunningTest){g_strdup(start[2])};
        g_hash_table_insert(progress->running, g_strdup(start[1]), test);
        g_free(progress->latest);
        progress->latest = g_strdup(start[1]);
        progress->listener.on_start(test->name, progress->listener.data);
    } else if (end && (test = g_hash_table_lookup(progress->running, end[1])) &&
               g_str_has_prefix(end[2], test->name)) {
        end_test(progress, test, end[2] + strlen(test->name));
        g_hash_table_remove(progress->running, end[1]);
    } else if ((test = g_hash_table_lookup(progress->running, progress->latest)) && *line) {
        add_obstacle(test, line);
    }
    return g_regex_match(progress->chatter, line, 0, NULL);
}

/* A test's last line may quote its expressions, with a line break after each. */
bool ctest_progress_read(CTestProgress *progress, const char *line)
{
    if (progress->ending)
        g_string_append_printf(progress->ending, "\n%s", line);
    else if (strstr(line, "Regex=[") && g_regex_match(progress->end, line, 0, NULL))
        progress->ending = g_string_new(line);
    else
        return read_line(progress, line);
    if (g_regex_match_simple("\\] *[\\d.]+ sec$", line, 0, 0)) {
        g_autofree char *whole = g_string_free(g_steal_pointer(&progress->ending), FALSE);
        read_line(progress, whole);
    }
    return false;
}

double ctest_progress_time_limit(const CTestProgress *progress)
{
    double most = 0;
    g_autoptr(GList) tests = g_hash_table_get_values(progress->running);
    for (const GList *link = tests; link; link = link->next) {
        const CTestRunningTest *test = link->data;
        most = fmax(most, test->time_limit > 0 ? test->time_limit : INFINITY);
    }
    return tests ? most : INFINITY;
}

void ctest_progress_time_out(CTestProgress *progress)
{
    g_autoptr(GList) tests = g_hash_table_get_values(progress->running);
    for (const GList *link = tests; link; link = link->next)
        end_test(progress, link->data, " ***Timeout");
    g_hash_table_remove_all(progress->running);
}
