/* ctest tells of a test twice: in a line as the test ends, and with its exit status in the XML that
 * comes last. The first is reported at once, so that it outlives a kill, and the second amends it.
 *
 * Tests that fixtures or DEPENDS tie together are a group, and a round that was cut off is run
 * again for the whole group. For a test that has had its attempt in that round, this is a replay:
 * it prepares for the others and may tell an exit status, but is no further attempt. */
#include "runner/executors/ctest.h"

#include "core/base/text.h"
#include "core/results/merge.h"
#include "judge/foreign/failure.h"
#include "runner/batch.h"
#include "runner/executors/ctest_needs.h"
#include "runner/executors/ctest_process.h"
#include "runner/executors/ctest_programs.h"

/* Of a test that passed; see routine_learn_for_later. */
#define ROUTINE_MEASURE "routine"

typedef struct {
    Executor executor;
    const Settings *settings;
    CTestProject *project;
    CTestNeeds *needs;
    GHashTable *checksums;
    Routine *routine;
    CTestPrograms *programs;
    GHashTable *timed_out; /* names; these are not replayed, since ctest may get stuck on them */
    bool has_begun;
    bool is_untidy; /* ctest was killed, perhaps between a fixture's set-up and its clean-up */
} CTestExecutor;

typedef struct {
    CTestExecutor *self;
    Batch *batch;
    GHashTable *chosen;
    GHashTable *replayed; /* those of the chosen; may be NULL */
    GHashTable *unended;  /* name -> how many tests of that name have yet to end */
    GHashTable *reported; /* AssignedCase -> whether it passed */
    bool is_tidying;      /* its results do not count */
    bool is_ending;       /* nor do they once the signal that ends the run has reached a test */
} CTestRound;

static AssignedCase *case_named(const Batch *batch, const char *name)
{
    return g_hash_table_lookup(batch->assignment->by_name, name);
}

static bool is_listed(const CTestExecutor *self, const char *name)
{
    return g_hash_table_contains(self->checksums, name);
}

/* NULL for a test that is only disabled. CTest does not list one that needs another configuration,
 * but fails it. */
static AssignedCase *case_in_round(const CTestRound *round, const char *name)
{
    if (round->is_tidying || round->is_ending ||
        (is_listed(round->self, name) && !g_hash_table_contains(round->chosen, name)))
        return NULL;
    return assignment_plan_case(round->batch->assignment, name);
}

static char *command_for(const CTestExecutor *self, const char *name)
{
    g_autofree char *escaped = expression_escape(name);
    g_autofree char *whole = g_strconcat("^", escaped, "$", NULL);
    g_autofree char *expression = text_shell_word(whole);
    g_autofree char *folder = text_shell_word(self->settings->test_dir);
    return g_strdup_printf("ctest --test-dir %s --output-on-failure -R %s", folder, expression);
}

static bool passed(const Result *attempt)
{
    return attempt->attempts->len && !result_findings(attempt)->len;
}

/* A rule may pin the status, and then only the status shows that the failure is the known one. */
static bool lacks_status(const Result *result)
{
    const GPtrArray *attempts = result->attempts;
    return attempts->len && failure_lacks_status(attempts->pdata[attempts->len - 1]);
}

/* An attempt from before a kill has no exit status, and gets that of the same failure now. */
static void supply_status(const CTestExecutor *self, Result *so_far, const Result *attempt)
{
    GPtrArray *later = (GPtrArray *)result_findings(attempt);
    for (guint i = 0; so_far && i < so_far->attempts->len; i++) {
        GPtrArray *earlier = so_far->attempts->pdata[i];
        if (!failure_supplies_status(later, earlier, so_far->name, self->routine))
            continue;
        so_far->attempts->pdata[i] = g_ptr_array_ref(later);
        g_ptr_array_unref(earlier);
    }
}

static bool is_replayed(const CTestRound *round, const AssignedCase *assigned)
{
    return round->replayed && g_hash_table_contains(round->replayed, assigned->name);
}

/* What the cut left behind may make a replay fail, so that is only a warning. */
static void take_replay(CTestRound *round, AssignedCase *assigned, Result *attempt)
{
    if (result_findings(attempt)->len && !result_findings(assigned->result)->len)
        batch_note(round->batch,
                   "%s had not failed, but did when it ran again to prepare for other tests",
                   assigned->name);
    g_hash_table_insert(round->reported, assigned, GINT_TO_POINTER(passed(attempt)));
    result_free(attempt);
    batch_revise(round->batch, assigned);
}

/* Takes the attempt. */
static void report(CTestRound *round, AssignedCase *assigned, Result *attempt)
{
    if (result_findings(attempt)->len) {
        g_autofree char *command = command_for(round->self, attempt->name);
        attempt->measures = json_pack("{s:o}", AGAIN_MEASURE, json_text(command));
        failure_split_result(attempt, round->self->routine);
        supply_status(round->self, assigned->result, attempt);
    }
    if (is_replayed(round, assigned) && !lacks_status(assigned->result))
        take_replay(round, assigned, attempt);
    else if (g_hash_table_insert(round->reported, assigned, GINT_TO_POINTER(passed(attempt))))
        batch_report(round->batch, assigned, attempt);
    else
        batch_amend(round->batch, assigned, attempt);
    assigned->was_cut_off = false;
    ctest_programs_watch(round->self->programs, assigned);
}

static void on_start(const char *name, void *data)
{
    CTestRound *round = data;
    if (g_hash_table_contains(round->chosen, name))
        batch_start(round->batch, case_named(round->batch, name));
}

static void read_pass(const CTestRound *round, Result *attempt, const char *output)
{
    json_t *lines = routine_learn_for_later(round->self->routine, output, attempt->name);
    attempt->measures = lines ? json_pack("{s:o}", ROUTINE_MEASURE, lines) : NULL;
    g_autofree char *why = xml_why_pass_lacks_tests(attempt->name, output);
    if (why) {
        assignment_plan_case(round->batch->assignment, XML_LACKING_TESTS);
        batch_note(round->batch, "Test.xml: %s", why);
    }
}

static const Finding *failure_of_kind(const Result *attempt, FindingKind kind)
{
    const GPtrArray *findings = result_findings(attempt);
    const Finding *first = findings->len ? findings->pdata[0] : NULL;
    return first && first->kind == kind ? first : NULL;
}

/* A batch system signals each process of a job, and may come to a test before it comes to us. */
static bool ended_with_the_run(const CTestRound *round, const Result *attempt)
{
    enum { GRACE_STEPS = 100, STEP_MICROSECONDS = 10000 };
    const Finding *crash = failure_of_kind(attempt, KIND_CRASH);
    if (!crash ||
        !g_regex_match_simple("(terminated|killed|INTERRUPT|SIGHUP)$", crash->message, 0, 0))
        return false;
    for (int i = 0; i < GRACE_STEPS && !batch_must_stop(round->batch); i++)
        g_usleep(STEP_MICROSECONDS);
    return batch_must_stop(round->batch);
}

static void explain_skip(const CTestProject *project, Result *attempt, const char *output)
{
    for (size_t i = 0; i < json_array_size(project->tests); i++) {
        const json_t *test = json_array_get(project->tests, i);
        if (g_str_equal(json_get_text(test, "name"), attempt->name)) {
            g_free(attempt->skip_reason);
            attempt->skip_reason = ctest_skip_reason(test, output);
            return;
        }
    }
}

/* Tests that share a name are one case, which fails with the first and passes with the last. */
static void take_ending(CTestRound *round, Result *taken, const char *output)
{
    g_autoptr(Result) attempt = taken;
    AssignedCase *assigned = case_in_round(round, attempt->name);
    if (!assigned || g_hash_table_contains(round->reported, assigned))
        return;
    if (ended_with_the_run(round, attempt)) {
        round->is_ending = true;
        return;
    }
    bool timed_out = failure_of_kind(attempt, KIND_TIMEOUT) != NULL;
    if (timed_out)
        g_hash_table_add(round->self->timed_out, g_strdup(assigned->name));
    if (is_replayed(round, assigned) && !timed_out) { /* it waits for the XML */
        batch_withdraw(round->batch, assigned);
        return;
    }
    if (attempt->skip_reason)
        explain_skip(round->self->project, attempt, output);
    int unended = GPOINTER_TO_INT(g_hash_table_lookup(round->unended, assigned->name)) - 1;
    g_hash_table_insert(round->unended, assigned->name, GINT_TO_POINTER(unended));
    if (passed(attempt))
        read_pass(round, attempt, output);
    if (unended <= 0 || result_findings(attempt)->len)
        report(round, assigned, g_steal_pointer(&attempt));
}

static void on_end(Result *attempt, const char *output, void *data)
{
    CTestRound *round = data;
    take_ending(round, attempt, output);
    ctest_programs_check(round->self->programs, round->batch);
}

static void take_xml(CTestRound *round, const RunRecord *file, TargetRecord *tests)
{
    for (guint i = 0; i < file->notes->len; i++)
        batch_note(round->batch, "%s", (char *)file->notes->pdata[i]);
    for (guint i = 0; i < record_plan_size(tests); i++) {
        AssignedCase *assigned = case_in_round(round, tests->plan->pdata[i]);
        Result *attempt = record_result(tests, i);
        if (!assigned || !attempt ||
            (passed(attempt) && g_hash_table_lookup(round->reported, assigned)) ||
            (is_replayed(round, assigned) && g_hash_table_contains(round->reported, assigned)))
            continue;
        g_hash_table_steal(tests->results, attempt->name);
        report(round, assigned, attempt);
    }
    ctest_programs_check(round->self->programs, round->batch);
}

static bool must_stop(void *data)
{
    return batch_must_stop(((const CTestRound *)data)->batch);
}

static GHashTable *count_names(const CTestProject *project)
{
    GHashTable *counts = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < json_array_size(project->tests); i++) {
        char *name = (char *)json_get_text(json_array_get(project->tests, i), "name");
        int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, name)) + 1;
        g_hash_table_insert(counts, name, GINT_TO_POINTER(count));
    }
    return counts;
}

static gboolean may_not_run(void *name, G_GNUC_UNUSED void *value, void *batch)
{
    const AssignedCase *assigned = case_named(batch, name);
    return !assigned || assigned->barred;
}

/* A ctest that is killed writes no XML. Only once, since it may hang each time. */
static void rerun_for_statuses(const CTestRound *round)
{
    Assignment *assignment = round->batch->assignment;
    g_autoptr(GList) reported = g_hash_table_get_keys(round->reported);
    for (const GList *link = reported; link; link = link->next) {
        AssignedCase *assigned = link->data;
        if (assigned->listed && assigned->tries <= assignment->repeat &&
            lacks_status(assigned->result)) {
            assigned->finished = false;
            assignment_plan_more(assignment);
        }
    }
}

static GHashTable *names_new(void)
{
    return g_hash_table_new(g_str_hash, g_str_equal);
}

static CTestEnding run_round(CTestRound *round, bool quiet)
{
    CTestExecutor *self = round->self;
    Assignment *assignment = round->batch->assignment;
    g_hash_table_foreach_remove(round->chosen, may_not_run, round->batch);
    if (!g_hash_table_size(round->chosen))
        return CTEST_ENDED;
    round->unended = count_names(self->project);
    g_autoptr(GHashTable) alone = names_new();
    for (guint i = 0; i < assignment->cases->len; i++) {
        const AssignedCase *assigned = assignment->cases->pdata[i];
        if (assigned->was_cut_off)
            g_hash_table_add(alone, assigned->name);
    }
    g_autoptr(RunRecord) file = record_new();
    g_autoptr(Routine) unused = routine_new();
    XmlSink sink = {file, record_add_target(file, ""), round->is_tidying ? unused : self->routine};
    CTestProcess process = {round->chosen,           alone,     quiet,
                            self->settings->timeout, must_stop, {on_start, on_end, round}};
    CTestEnding ending = ctest_process_run(self->project, &process, &sink, &assignment->error);
    if (ending == CTEST_ENDED && !round->is_tidying)
        take_xml(round, file, sink.target);
    if (ending == CTEST_HUNG && !round->is_tidying)
        rerun_for_statuses(round);
    if (ending == CTEST_BROKE)
        assignment_plan_more(assignment);
    g_hash_table_unref(round->unended);
    self->is_untidy = ending != CTEST_ENDED;
    return ending;
}

/* A set-up that finds its own leftovers may fail, so the clean-ups run first. */
static bool tidy_up(CTestExecutor *self, Batch *batch)
{
    const GPtrArray *cases = batch->assignment->cases;
    g_autoptr(GHashTable) cleanups = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < cases->len; i++) {
        const AssignedCase *assigned = cases->pdata[i];
        if (assigned->was_cut_off || assigned->has_changed ||
            (assigned->result && assigned->result->attempts->len))
            ctest_needs_add_cleanups(self->needs, assigned->name, cleanups);
    }
    CTestEnding ending = run_round(&(CTestRound){self, batch, cleanups, .is_tidying = true}, true);
    for (guint i = 0; i < cases->len && ending != CTEST_BROKE; i++)
        batch_withdraw(batch, cases->pdata[i]);
    return !batch_must_stop(batch);
}

static void recall(const CTestExecutor *self, const Batch *batch)
{
    const GPtrArray *cases = batch->assignment->cases;
    for (guint i = 0; i < cases->len; i++) {
        AssignedCase *assigned = cases->pdata[i];
        if (assigned->result)
            routine_recall(self->routine,
                           json_object_get(assigned->result->measures, ROUTINE_MEASURE));
        ctest_programs_watch(self->programs, assigned);
    }
    ctest_programs_check(self->programs, batch);
}

/* Those with the fewest tries, so that a run which is cut off again and again still advances. */
static GPtrArray *due_now(const GPtrArray *waiting, guint *tries)
{
    GPtrArray *due = g_ptr_array_new();
    *tries = G_MAXUINT;
    for (guint i = 0; i < waiting->len; i++)
        *tries = MIN(*tries, ((const AssignedCase *)waiting->pdata[i])->tries);
    for (guint i = 0; i < waiting->len; i++)
        if (((const AssignedCase *)waiting->pdata[i])->tries == *tries)
            g_ptr_array_add(due, waiting->pdata[i]);
    return due;
}

static void announce_retries(const GPtrArray *due)
{
    guint flaky = 0, lacking = 0;
    for (guint i = 0; i < due->len; i++) {
        const Result *result = ((const AssignedCase *)due->pdata[i])->result;
        flaky += result->awaits_a_pass;
        lacking += !result->awaits_a_pass && lacks_status(result);
    }
    if (flaky)
        text_line(stderr, "trying %u flaky tests again", flaky);
    if (lacking)
        text_line(stderr, "running %u failed tests again, to learn their exit statuses", lacking);
}

static void add_set(GHashTable *names, GHashTable *more)
{
    g_autofree void **keys = g_hash_table_get_keys_as_array(more, NULL);
    for (size_t i = 0; keys[i]; i++)
        g_hash_table_add(names, keys[i]);
}

/* A flaky test's retry brings only what a shard would, since one fixture may serve the whole suite.
 */
static void choose(CTestRound *round, const GPtrArray *due, bool is_retry)
{
    const CTestNeeds *needs = round->self->needs;
    const Assignment *assignment = round->batch->assignment;
    g_autoptr(GHashTable) retried = names_new(), counted = names_new();
    /* What a test did beside an earlier version of another says too little. */
    for (guint i = 0; i < assignment->cases->len; i++) {
        const AssignedCase *assigned = assignment->cases->pdata[i];
        if (assigned->has_changed)
            g_hash_table_add(counted, assigned->name);
    }
    ctest_needs_add_groups(needs, counted);
    for (guint i = 0; i < due->len; i++) {
        const AssignedCase *assigned = due->pdata[i];
        bool wanted = !assigned->result || assignment_wants_attempt(assignment, assigned);
        g_hash_table_add(wanted && is_retry ? retried : round->chosen, assigned->name);
        if (wanted)
            g_hash_table_add(counted, assigned->name);
    }
    ctest_needs_add_groups(needs, round->chosen);
    ctest_needs_add_fixtures(needs, retried);
    add_set(counted, retried);
    ctest_needs_add_all(needs, retried);
    add_set(round->chosen, retried);
    for (guint i = 0; i < assignment->cases->len; i++) {
        const AssignedCase *assigned = assignment->cases->pdata[i];
        if (!assigned->result || g_hash_table_contains(counted, assigned->name))
            continue;
        g_hash_table_add(round->replayed, assigned->name);
        if (g_hash_table_contains(round->self->timed_out, assigned->name) &&
            !g_ptr_array_find((GPtrArray *)due, assigned, NULL))
            g_hash_table_remove(round->chosen, assigned->name);
    }
}

static bool run(Batch *batch, const GPtrArray *waiting)
{
    CTestExecutor *self = (CTestExecutor *)batch->assignment->executor;
    if (!self->has_begun)
        recall(self, batch);
    if ((!self->has_begun || self->is_untidy) && !tidy_up(self, batch))
        return false;
    self->has_begun = true;

    guint tries, ran = 0, timeouts = g_hash_table_size(self->timed_out);
    g_autoptr(GPtrArray) due = due_now(waiting, &tries);
    g_autoptr(GHashTable) chosen = names_new(), replayed = names_new();
    g_autoptr(GHashTable) reported = g_hash_table_new(NULL, NULL);
    CTestRound round = {self, batch, chosen, replayed, .reported = reported};
    bool is_retry = tries >= batch->assignment->repeat;
    choose(&round, due, is_retry);
    if (is_retry)
        announce_retries(due);
    CTestEnding ending = run_round(&round, is_retry);
    for (guint i = 0; i < due->len; i++)
        ran += g_hash_table_contains(reported, due->pdata[i]);
    if (ending == CTEST_HUNG)
        return ran > 0 || g_hash_table_size(self->timed_out) > timeouts;
    /* Where ctest chose to stop early, as for --stop-on-failure, so does the run. */
    return ending == CTEST_ENDED && ran == due->len;
}

static bool outlives_change(const Executor *executor, const Result *result)
{
    return ctest_programs_keep(((const CTestExecutor *)executor)->programs, result);
}

static void add_companions(const Executor *executor, GHashTable *names)
{
    ctest_needs_add_all(((const CTestExecutor *)executor)->needs, names);
}

static void free_executor(Executor *executor)
{
    CTestExecutor *self = (CTestExecutor *)executor;
    g_array_unref(executor->cases);
    routine_free(self->routine);
    ctest_programs_free(self->programs);
    g_hash_table_unref(self->timed_out);
    g_hash_table_unref(self->checksums);
    ctest_needs_free(self->needs);
    ctest_project_free(self->project);
    g_free(self);
}

static const ExecutorKind ctest_kind = {.runs_in_rounds = true,
                                        .add_companions = add_companions,
                                        .lacks_detail = lacks_status,
                                        .outlives_change = outlives_change,
                                        .run = run,
                                        .free = free_executor};

Executor *ctest_executor_new(const RunContext *context, ForeignTarget *target,
                             char *const *arguments, GError **error)
{
    CTestProject *project = ctest_project_open(context->settings->test_dir, arguments,
                                               target->environment, context->scratch, error);
    if (!project)
        return NULL;
    facts_set(target->info.facts, FOREIGN_FACT, "ctest");
    GArray *cases = g_array_new(FALSE, FALSE, sizeof(ExecutorCase));
    CTestExecutor *self = g_new(CTestExecutor, 1);
    *self = (CTestExecutor){{&ctest_kind, &target->info, NULL, cases, FLAKY_ATTEMPTS},
                            context->settings,
                            project,
                            ctest_needs_new(project),
                            ctest_project_checksums(project),
                            routine_new(),
                            ctest_programs_new(project),
                            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_autoptr(GHashTable) followers = ctest_needs_followers(self->needs);
    for (guint i = 0; i < project->names->len; i++) {
        const char *name = project->names->pdata[i];
        ExecutorCase listed = {name, .checksum = g_hash_table_lookup(self->checksums, name),
                               .follows = g_hash_table_contains(followers, name)};
        g_array_append_val(cases, listed);
    }
    return &self->executor;
}
