#include "harness/cli/foreign.h"

#include "drivers/kernel_cache.h"
#include "harness/core/text.h"
#include "harness/judge/foreign/ctest.h"
#include "harness/judge/foreign/failure.h"
#include "harness/runner/interrupt.h"

#include <math.h>

enum { RETRIES_NOT_GIVEN = G_MININT };

typedef struct {
    ForeignRun run;
    char *build;
    int retries;
    CTest *suite;
    Judge *judge;
    GHashTable *skipped; /* the names that rules keep from running */
    bool plans_more;     /* see plan_further_attempts */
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

static void add_command(const Session *session, Result *result)
{
    g_autofree char *command =
        result_findings(result)->len ? command_for(session, result->name) : g_strdup("");
    if (*command || result->verdict == VERDICT_SKIP || result->verdict == VERDICT_XPASS)
        result->measures = json_pack("{s:o}", "again", json_text(command));
}

/* Whether each attempt has failed as a flaky rule says, and the test may have another. */
static bool wants_retry(const Session *session, const Result *result)
{
    gint64 most = session->retries == RETRIES_NOT_GIVEN
                      ? FLAKY_ATTEMPTS
                      : (gint64)session->run.flags.repeat + session->retries;
    for (guint i = 0; i < result->attempts->len; i++) {
        g_autoptr(Result) alone = result_new(result->name);
        result_add_attempt(alone, g_ptr_array_ref(result->attempts->pdata[i]));
        judge_result(session->judge, alone);
        if (alone->verdict != VERDICT_FLAKE)
            return false;
    }
    return result->attempts->len && result->attempts->len < most;
}

/* Or a run that is stopped between attempts would have a result for each test, and look whole. */
static void plan_further_attempts(Session *session)
{
    const ForeignRun *run = &session->run;
    if (session->plans_more)
        return;
    g_autoptr(GPtrArray) plan = g_ptr_array_new();
    g_ptr_array_extend(plan, run->target->plan, NULL, NULL);
    g_ptr_array_add(plan, "(further attempts)");
    journal_plan(run->journal, run->target->info.name, plan, NULL, NULL);
    session->plans_more = true;
}

/* Judges the result and journals it. A later record of the test replaces this one. */
static void journal_so_far(Session *session, Result *result)
{
    ForeignRun *run = &session->run;
    failure_split_result(result, run->routine);
    judge_result(session->judge, result);
    if (!result->measures)
        add_command(session, result);
    if (run->flags.repeat > 1 || wants_retry(session, result))
        plan_further_attempts(session);
    journal_result(run->journal, run->target->info.name, result);
    if (result->verdict == VERDICT_PASS || result->skipped_by_rule)
        g_hash_table_add(run->journalled, g_strdup(result->name));
    else
        g_hash_table_remove(run->journalled, result->name);
}

typedef struct {
    Session *session;
    GHashTable *planned, *left_out;
    GHashTable *failed; /* in this round; tests may share a name */
} Round;

static void on_result(Result *latest, const char *output, void *data)
{
    Round *round = data;
    ForeignRun *run = &round->session->run;
    g_autoptr(Result) result = result_new(latest->name);
    const Result *earlier = g_hash_table_lookup(run->target->results, latest->name);
    for (guint i = 0; earlier && i < earlier->attempts->len; i++)
        result_add_attempt(result, g_ptr_array_ref(earlier->attempts->pdata[i]));
    result->seconds = earlier ? earlier->seconds : 0;
    bool failed = result_findings(latest)->len > 0;
    if (!failed && latest->attempts->len)
        routine_learn(run->routine, output, latest->name);
    result_absorb(result, latest);
    if (g_hash_table_contains(round->left_out, result->name) ||
        g_hash_table_contains(round->failed, result->name))
        return;
    if (failed)
        g_hash_table_add(round->failed, g_strdup(result->name));
    journal_so_far(round->session, result);
}

static void take_result(const Round *round, Result *result)
{
    Session *session = round->session;
    TargetRecord *target = session->run.target;
    g_autofree char *name = g_strdup(result->name);
    bool failed = result_findings(result)->len > 0;
    if (failed)
        add_command(session, result);
    if (g_hash_table_contains(round->planned, name) &&
        !g_hash_table_contains(target->results, name))
        g_hash_table_insert(target->results, result->name, result);
    else
        record_add_result(target, result);
    if (failed) /* now with its exit status */
        journal_so_far(session, g_hash_table_lookup(target->results, name));
}

/* Runs the tests in `only` with their fixtures, or with none all that no rule skips. */
static bool run_round(Session *session, GHashTable *only, GError **error)
{
    const GPtrArray *names = ctest_names(session->suite);
    g_autoptr(GHashTable) planned = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) left_out = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) failed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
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
    Round round = {session, planned, left_out, failed};
    g_autoptr(RunRecord) scratch = record_new();
    TargetRecord *results = record_add_target(scratch, "");
    if (!ctest_run(session->suite,
                   &(CTestRound){left_out, only != NULL, interrupted, on_result, &round},
                   &(XmlSink){session->run.record, results, session->run.routine}, error))
        return false;
    for (guint i = 0; i < record_plan_size(results); i++) {
        char *name = results->plan->pdata[i];
        Result *result = record_result(results, i);
        GPtrArray *plan = session->run.target->plan;
        if (!result && !g_ptr_array_find_with_equal_func(plan, name, g_str_equal, NULL))
            g_ptr_array_add(plan, g_strdup(name));
        if (!result || g_hash_table_contains(left_out, name))
            continue;
        g_hash_table_steal(results->results, name);
        take_result(&round, result);
    }
    return true;
}

static GHashTable *find_retries(const Session *session)
{
    GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < record_plan_size(session->run.target); i++) {
        const Result *result = record_result(session->run.target, i);
        if (result && result_findings(result)->len && wants_retry(session, result))
            g_hash_table_add(names, result->name);
    }
    return names;
}

static bool run_rounds(Session *session, GError **error)
{
    for (int i = 0; i < session->run.flags.repeat && !interrupted(); i++)
        if (!run_round(session, NULL, error))
            return false;
    /* Counted here too, since a retry that CTest skips adds no attempt. */
    int retries = session->retries == RETRIES_NOT_GIVEN ? FLAKY_ATTEMPTS - 1 : session->retries;
    for (int i = 0; i < retries && !interrupted(); i++) {
        g_autoptr(GHashTable) flakes = find_retries(session);
        if (!g_hash_table_size(flakes))
            break;
        text_line(stderr, "trying %u flaky tests again", g_hash_table_size(flakes));
        if (!run_round(session, flakes, error))
            return false;
    }
    return !interrupted();
}

static bool run_tests(Session *session, GError **error)
{
    ForeignRun *run = &session->run;
    guint planned = record_plan_size(run->target);
    for (guint i = 0; i < planned; i++)
        if (record_result(run->target, i))
            journal_so_far(session, record_result(run->target, i));
    if (!run_rounds(session, error)) {
        if (interrupted()) {
            g_clear_error(error);
            error_set(error, "interrupted");
        }
        text_line(stderr, "the results so far are in %s", run->folder);
        return false;
    }
    /* CTest does not list a test that needs another configuration, but fails it. */
    if (session->plans_more || record_plan_size(run->target) != planned)
        journal_plan(run->journal, run->target->info.name, run->target->plan, NULL, NULL);
    return true;
}

static bool prepare_cache(ForeignRun *run, GError **error)
{
    g_autofree char *cache =
        run->flags.cache
            ? g_build_filename(g_get_user_cache_dir(), "gpuconform", run->target->info.name, NULL)
            : g_build_filename(run->flags.scratch, "ctest-cache", NULL);
    run->environment = kernel_cache_environment(run->environment, cache);
    return g_mkdir_with_parents(cache, 0700) == 0 || error_from_errno(error, "create", cache);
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
    g_auto(Session) session = {.retries = RETRIES_NOT_GIVEN,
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
         "Further attempts at a flaky test that failed (up to 10 in all)", "N"},
        {"repeat", 0, 0, G_OPTION_ARG_INT, &run->flags.repeat, "Run the suite N times", "N"},
        {"cache", 0, 0, G_OPTION_ARG_NONE, &run->flags.cache,
         "Keep the target's kernel cache between runs"},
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
        (session.retries >= 0 || session.retries == RETRIES_NOT_GIVEN ||
         error_set(&error, "--retries takes 0 or more")) &&
        pass_on_flags(&run->flags, arguments, &error) &&
        foreign_check_is_outside(run, session.build, &error) &&
        foreign_prepare(run, true, &error) && prepare_cache(run, &error) &&
        (session.suite =
             ctest_open(session.build, arguments->len > 1 ? (char **)arguments->pdata : NULL,
                        run->environment, run->flags.scratch, &error)) &&
        plan(&session, &error) && foreign_open(run, &error) && run_tests(&session, &error))
        status = foreign_conclude(run, &error);
    return error ? cli_fail(error) : status;
}

const Command ctest_command = {"ctest", ctest_main,
                               "Run another project's CTest suite under the rules"};
