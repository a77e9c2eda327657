/* Cases that are made at run time, as a fuzzer makes them. This program is its own worker. */
#include "runner/executors/workers.h"
#include "runner/schedule.h"
#include "runner/serve.h"
#include "runner/survey.h"
#include "tests/support/support.h"

#include <string.h>

typedef struct {
    Settings settings;
    RunContext context;
    char *scratch;
    GPtrArray *targets, *rules;
    Executor *executor;
    Judge *judge;
} MadeFixture;

static void set_up(MadeFixture *fixture, const void *fault)
{
    write_pocl_targets("misbehave", fault);
    settings_init(&fixture->settings);
    fixture->settings.targets_file = g_strdup("targets.yaml");
    fixture->scratch = g_get_current_dir();
    fixture->context =
        (RunContext){&fixture->settings, fixture->scratch, DEFAULT_TIMEOUT, 1, 1, true};
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    fixture->targets = survey_targets(&fixture->context, notes, NULL);
    Target *target = fixture->targets->pdata[0];
    g_assert_null(target->failure);
    fixture->executor = workers_executor_new(target);
    fixture->rules = rules_new();
    fixture->judge = judge_new(fixture->rules, &target->info, &fixture->settings);
}

static void tear_down(MadeFixture *fixture, G_GNUC_UNUSED const void *fault)
{
    judge_free(fixture->judge);
    g_ptr_array_unref(fixture->rules);
    executor_free(fixture->executor);
    g_ptr_array_unref(fixture->targets);
    g_free(fixture->scratch);
    settings_clear(&fixture->settings);
}

/* A kernel that stores one number, in a case that expects another. */
typedef struct {
    const char *kernel;
    int stored, expected;
} MadeRow;

static char *text_of(const MadeRow *row)
{
    return g_strdup_printf(
        "language: opencl\nkernel: %s\nargs: [{buffer: i32, count: 1, expect: [%d]}]\n"
        "source: 'kernel void %s(global int *out) { *out = %d; }'\n",
        row->kernel, row->expected, row->kernel, row->stored);
}

static GPtrArray *run_rows(const MadeFixture *fixture, const MadeRow *rows, size_t count)
{
    g_autofree MadeCase *cases = g_new(MadeCase, count);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < count; i++) {
        cases[i] = (MadeCase){g_strdup_printf("made/%zu", i), text_of(&rows[i]), .shares = true};
        g_ptr_array_add(texts, (char *)cases[i].name);
        g_ptr_array_add(texts, (char *)cases[i].text);
    }
    g_autoptr(GError) error = NULL;
    workers_list_made(fixture->executor, cases, count, &error);
    g_assert_no_error(error);
    return schedule_for_results(fixture->executor, fixture->judge, 1);
}

static void assert_passed(const Result *result)
{
    g_assert_cmpstr(result->error, ==, NULL);
    g_assert_cmpint(result->verdict, ==, VERDICT_PASS);
}

static const Finding *assert_found(const Result *result, FindingKind kind)
{
    g_assert_cmpint(result->verdict, ==, VERDICT_FAIL);
    const Finding *finding = result_findings(result)->pdata[0];
    g_assert_cmpint(finding->kind, ==, kind);
    return finding;
}

static void each_case_gets_its_own_result(MadeFixture *fixture, G_GNUC_UNUSED const void *fault)
{
    static const MadeRow rows[] = {
        {"right", 7, 7}, {"wrong", 7, 8}, {"fatal", 7, 7}, {"last", 9, 9}};
    g_autoptr(GPtrArray) results = run_rows(fixture, rows, G_N_ELEMENTS(rows));
    assert_passed(results->pdata[0]);
    assert_contains(assert_found(results->pdata[1], KIND_WRONG_RESULT)->message, "args[0][0]");
    assert_contains(assert_found(results->pdata[2], KIND_CRASH)->message, "launching fatal");
    assert_passed(results->pdata[3]);

    /* As in shrinking, the same names come again with other code. */
    for (int value = 1; value <= 3; value++) {
        const MadeRow smaller[] = {{"right", value, value}, {"wrong", -value, -value}};
        g_autoptr(GPtrArray) again = run_rows(fixture, smaller, G_N_ELEMENTS(smaller));
        assert_passed(again->pdata[0]);
        assert_passed(again->pdata[1]);
    }
}

/* The first build with the last kernel in it is refused. Only if that was the first case's build
 * does the first case hear of it. */
static void cases_share_a_build(MadeFixture *fixture, G_GNUC_UNUSED const void *fault)
{
    static const MadeRow rows[] = {{"first", 1, 1}, {"second", 2, 2}, {"third", 3, 3}};
    g_autoptr(GPtrArray) results = run_rows(fixture, rows, G_N_ELEMENTS(rows));
    assert_contains(assert_found(results->pdata[0], KIND_BUILD)->message,
                    "in one program with 2 other case(s)");
    assert_passed(results->pdata[2]);
}

static void our_mistakes_are_not_the_runtimes(MadeFixture *fixture, G_GNUC_UNUSED const void *fault)
{
    static const MadeRow namesakes[] = {{"same", 1, 1}, {"same", 2, 2}};
    g_autoptr(GPtrArray) results = run_rows(fixture, namesakes, G_N_ELEMENTS(namesakes));
    assert_passed(results->pdata[0]);
    assert_passed(results->pdata[1]);

    g_autofree char *good = text_of(&namesakes[0]);
    const struct {
        MadeCase cases[2];
        const char *cause;
    } rows[] = {{{{"a", good}, {"b", "language: opencl"}}, "b:1: a case file needs 'source'"},
                {{{"a", good}, {"a", good}}, "already a case named a"}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(workers_list_made(fixture->executor, rows[i].cases, 2, &error));
        assert_contains(error->message, rows[i].cause);
        g_assert_cmpuint(fixture->executor->cases->len, ==, 0);
    }
}

int main(int argc, char **argv)
{
    if (g_strcmp0(argv[1], "worker") == 0)
        return serve_requests();
    support_init(&argc, &argv);
    g_test_add("/made/results", MadeFixture, "FAULT: crash, FAULT_KERNEL: fatal", set_up,
               each_case_gets_its_own_result, tear_down);
    g_test_add("/made/sharing", MadeFixture, "FAULT_SOURCE: third, FAULT_ONCE: fired", set_up,
               cases_share_a_build, tear_down);
    g_test_add("/made/mistakes", MadeFixture, "FAULT_KERNEL: none", set_up,
               our_mistakes_are_not_the_runtimes, tear_down);
    return g_test_run();
}
