#include "harness/cli/foreign.h"

#include "harness/core/text.h"
#include "harness/judge/foreign/ctest.h"
#include "harness/runner/interrupt.h"

#include <math.h>

enum { DEFAULT_RETRIES = 2 };

typedef struct {
    ForeignRun run;
    char *build;
    int retries;
    CTest *suite;
    Judge *judge;
    GHashTable *skipped; /* the names that rules keep from running */
} Session;

static void session_clear(Session *session)
{
    g_clear_pointer(&session->judge, judge_free);
    g_clear_pointer(&session->suite, ctest_free);
    g_hash_table_unref(session->skipped);
    g_free(session->build);
    foreign_clear(&session->run);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Session, session_clear)

/* A test that a skip rule may or may not name here could hang the machine. */
static bool check_skips_are_decided(const Session *session, GError **error)
{
    const ForeignRun *run = &session->run;
    const Condition *lacking;
    g_autoptr(GPtrArray) undecided = g_ptr_array_new();
    for (guint i = 0; i < run->rules->len && !run->flags.settings.run_skipped; i++) {
        Rule *rule = run->rules->pdata[i];
        if (rule->expect == EXPECT_SKIP &&
            rule_applies_to(rule, &run->target->info, &lacking) == TRUTH_UNKNOWN)
            g_ptr_array_add(undecided, rule);
    }
    g_auto(RuleIndex) index = rule_index_make(undecided);
    const GPtrArray *names = ctest_names(session->suite);
    for (guint i = 0; i < names->len && !*error; i++) {
        g_autoptr(GPtrArray) rules = rule_index_find(&index, names->pdata[i], error);
        if (!rules->len || g_hash_table_contains(session->skipped, names->pdata[i]))
            continue;
        const Rule *rule = rules->pdata[0];
        rule_applies_to(rule, &run->target->info, &lacking);
        error_set(error,
                  "the skip rule at %s names the test '%s', which may hang, but needs the fact "
                  "'%s'; give --fact %s=VALUE or a --target that has it",
                  rule->origin, (char *)names->pdata[i], lacking->fact, lacking->fact);
    }
    return !*error;
}

static bool plan(Session *session, GError **error)
{
    TargetRecord *target = session->run.target;
    const GPtrArray *names = ctest_names(session->suite);
    facts_set(target->info.facts, FOREIGN_FACT, "ctest");
    session->judge = judge_new(session->run.rules, &target->info, &session->run.flags.settings);
    target->plan = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < names->len; i++) {
        g_ptr_array_add(target->plan, g_strdup(names->pdata[i]));
        Result *result = judge_skip(session->judge, names->pdata[i]);
        if (!result)
            continue;
        g_hash_table_insert(target->results, result->name, result);
        g_hash_table_add(session->skipped, names->pdata[i]);
        if (result->error)
            return error_set(error, "%s", result->error);
    }
    return check_skips_are_decided(session, error);
}

static char *command_for(const Session *session, const char *name)
{
    g_autofree char *escaped = expression_escape(name);
    g_autofree char *whole = g_strconcat("^", escaped, "$", NULL);
    g_autofree char *expression = text_shell_word(whole);
    g_autofree char *folder = text_shell_word(session->build);
    return g_strdup_printf("ctest --test-dir %s --output-on-failure -R %s", folder, expression);
}

static void take_result(Session *session, GHashTable *planned, Result *result)
{
    TargetRecord *target = session->run.target;
    if (result_findings(result)->len) {
        g_autofree char *command = command_for(session, result->name);
        result->measures = json_pack("{s:o}", "again", json_text(command));
    }
    if (g_hash_table_contains(planned, result->name) &&
        !g_hash_table_contains(target->results, result->name))
        g_hash_table_insert(target->results, result->name, result);
    else
        record_add_result(target, result);
}

/* Runs the tests in `only` with their fixtures, or with none all that no rule skips. */
static bool run_round(Session *session, GHashTable *only, GError **error)
{
    const GPtrArray *names = ctest_names(session->suite);
    g_autoptr(GHashTable) planned = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) left_out = g_hash_table_new(g_str_hash, g_str_equal);
    if (only)
        ctest_add_fixtures(session->suite, only);
    for (guint i = 0; i < names->len; i++) {
        g_hash_table_add(planned, names->pdata[i]);
        if (g_hash_table_contains(session->skipped, names->pdata[i]) ||
            (only && !g_hash_table_contains(only, names->pdata[i])))
            g_hash_table_add(left_out, names->pdata[i]);
    }
    if (g_hash_table_size(left_out) == names->len)
        return true;
    g_autoptr(RunRecord) round = record_new();
    TargetRecord *results = record_add_target(round, "");
    if (!ctest_run(session->suite, &(CTestRound){left_out, only != NULL, interrupted},
                   session->run.record, results, error))
        return false;
    for (guint i = 0; i < record_plan_size(results); i++) {
        Result *result = record_result(results, i);
        if (g_hash_table_contains(left_out, result->name))
            continue;
        g_hash_table_steal(results->results, result->name);
        take_result(session, planned, result);
    }
    return true;
}

/* The tests that failed as a flaky rule says, and have yet to pass. */
static GHashTable *find_flakes(const Session *session)
{
    GHashTable *flakes = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < record_plan_size(session->run.target); i++) {
        Result *result = record_result(session->run.target, i);
        if (result)
            judge_result(session->judge, result);
        if (result && result->verdict == VERDICT_FLAKE && !result_is_intermittent(result))
            g_hash_table_add(flakes, result->name);
    }
    return flakes;
}

static void note_constant_flakes(const Session *session)
{
    g_autoptr(GHashTable) flakes = find_flakes(session);
    for (guint i = 0; i < record_plan_size(session->run.target); i++) {
        const Result *result = record_result(session->run.target, i);
        if (result && result->attempts->len > 1 && g_hash_table_contains(flakes, result->name))
            g_ptr_array_add(session->run.record->notes,
                            g_strdup_printf("%s is listed as flaky, but failed all %u attempts",
                                            result->name, result->attempts->len));
    }
}

static bool run_tests(Session *session, GError **error)
{
    ForeignRun *run = &session->run;
    guint planned = record_plan_size(run->target);
    for (int i = 0; i < run->flags.repeat && !interrupted(); i++)
        if (!run_round(session, NULL, error))
            return false;
    for (int i = 0; i < session->retries && !interrupted(); i++) {
        g_autoptr(GHashTable) flakes = find_flakes(session);
        if (!g_hash_table_size(flakes))
            break;
        text_line(stderr, "trying %u flaky tests again", g_hash_table_size(flakes));
        if (!run_round(session, flakes, error))
            return false;
    }
    if (interrupted())
        return error_set(error, "interrupted");
    note_constant_flakes(session);
    /* CTest does not list a test that needs another configuration, but fails it. */
    if (record_plan_size(run->target) != planned)
        journal_plan(run->journal, run->target->info.name, run->target->plan, NULL, NULL);
    return true;
}

/* Takes "--" and what follows it off the command line. */
static void take_ctest_arguments(char **argv, GPtrArray *arguments)
{
    while (*argv && !g_str_equal(*argv, "--"))
        argv++;
    if (!*argv)
        return;
    g_clear_pointer(argv, g_free);
    while (*++argv)
        g_ptr_array_add(arguments, g_steal_pointer(argv));
}

/* -j and --timeout are about the project's tests here, not about our workers. */
static bool pass_on_flags(Flags *flags, GPtrArray *arguments, GError **error)
{
    double timeout = flags->context.timeout;
    if (timeout <= 0)
        return error_set(error, "--timeout takes a positive number of seconds");
    if (flags->jobs != 1)
        g_ptr_array_insert(arguments, 0, g_strdup_printf("-j%d", flags->jobs));
    if (isfinite(timeout)) {
        g_ptr_array_insert(arguments, 0, g_strdup_printf("%f", timeout));
        g_ptr_array_insert(arguments, 0, g_strdup("--timeout"));
    }
    flags->context.timeout = DEFAULT_TIMEOUT;
    g_ptr_array_add(arguments, NULL);
    return true;
}

static int ctest_main(char ***argv)
{
    g_auto(Session) session = {.retries = DEFAULT_RETRIES,
                               .skipped = g_hash_table_new(g_str_hash, g_str_equal)};
    ForeignRun *run = &session.run;
    foreign_init(run);
    run->flags.jobs = 1;
    run->flags.context.timeout = INFINITY;
    const GOptionEntry entries[] = {
        {"test-dir", 0, 0, G_OPTION_ARG_FILENAME, &session.build, "The project's build folder",
         "BUILD"},
        {"jobs", 'j', 0, G_OPTION_ARG_INT, &run->flags.jobs, "Tests at a time (1)", "N"},
        {"retries", 0, 0, G_OPTION_ARG_INT, &session.retries,
         "Further attempts at a flaky test that failed (2)", "N"},
        {"repeat", 0, 0, G_OPTION_ARG_INT, &run->flags.repeat, "Run the suite N times", "N"},
        {0}};
    g_autoptr(GOptionContext) options = cli_options(
        "--test-dir BUILD [-- CTEST_ARGS...]",
        "Runs a project's CTest suite without the tests that skip rules name, and judges it.\n"
        "Here --timeout is CTest's: seconds on the clock, for tests with no limit of their own.",
        entries);
    foreign_add_flags(options, run);
    g_autoptr(GPtrArray) arguments = g_ptr_array_new_with_free_func(g_free);
    take_ctest_arguments(*argv, arguments);
    g_autoptr(GError) error = NULL;
    int status = STATUS_ERROR;
    if (cli_parse(options, argv, NULL, &error) &&
        (session.build || error_set(&error, "give --test-dir BUILD")) &&
        (session.retries >= 0 || error_set(&error, "--retries takes 0 or more")) &&
        pass_on_flags(&run->flags, arguments, &error) && foreign_prepare(run, true, &error) &&
        (session.suite =
             ctest_open(session.build, arguments->len > 1 ? (char **)arguments->pdata : NULL,
                        run->environment, run->flags.scratch, &error)) &&
        plan(&session, &error) && foreign_open(run, &error) && run_tests(&session, &error))
        status = foreign_conclude(run, &error);
    return error ? cli_fail(error) : status;
}

const Command ctest_command = {"ctest", ctest_main,
                               "Run another project's CTest suite under the rules"};
