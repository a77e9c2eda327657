/* `ctest` under the scheduler: resuming, shards and the watchdog. */
#include "core/results/merge.h"
#include "tests/support/support.h"

#include <signal.h>
#include <sys/stat.h>

enum { KILLED = 128 + SIGKILL };

/* In a project's folder, `sh ran.sh NAME` logs the name, and `sh cut.sh NAME` also kills gpuconform
 * if a file armed-NAME is there, once the journal in FOLDER-run has the test's start. */
static void write_project(const char *folder, const char *tests)
{
    g_autofree char *list = g_strconcat(folder, "/CTestTestfile.cmake", NULL);
    g_autofree char *ran = g_strconcat(folder, "/ran.sh", NULL);
    g_autofree char *cut = g_strconcat(folder, "/cut.sh", NULL);
    write_file(list, "%s", tests);
    write_file(ran, "printf '%%s ' $1 >> log\n");
    write_file(cut,
               "sh ran.sh $1\ntest -e armed-$1 || exit 0\nrm armed-$1\necho $$ > pid\n"
               "until tail -n 1 ../%s-run/*.jsonl | grep -q \"start.*$1\"; do sleep 0.05; done\n"
               "kill -KILL $(cut -d ' ' -f 4 /proc/$PPID/stat)\nexec sleep 600\n",
               folder);
}

static void arm(const char *folder, const char *test)
{
    g_autofree char *path = g_strdup_printf("%s/armed-%s", folder, test);
    write_file(path, "%s", "");
}

static void run_project(const char *folder, const char *flags, int status)
{
    g_auto(Outcome) outcome =
        gpuconform("ctest --test-dir %s --out %s-run %s", folder, folder, flags);
    assert_status(&outcome, status);
}

static RunRecord *load_project_run(const char *folder)
{
    g_autofree char *out = g_strconcat(folder, "-run", NULL);
    return load_run(out);
}

/* Which tests have run since the last call. */
static void assert_ran(const char *folder, const char *expected)
{
    g_autofree char *path = g_strconcat(folder, "/log", NULL);
    g_autofree char *log = g_strchomp(read_file(path));
    g_assert_cmpstr(log, ==, expected);
    write_file(path, "%s", "");
}

static void assert_has_ended(const char *pid_file)
{
    g_autofree char *pid = g_strchomp(read_file(pid_file));
    g_autofree char *program = g_strdup_printf("/proc/%s/exe", pid);
    for (int i = 0; i < 300 && g_file_test(program, G_FILE_TEST_EXISTS); i++)
        g_usleep(G_USEC_PER_SEC / 10);
    g_assert_false(g_file_test(program, G_FILE_TEST_EXISTS));
}

static void resumes_after_sigkill(void)
{
    write_project("kill", "add_test(up sh -c [[sh ran.sh up; mkdir state]])\n"
                          "add_test(early sh ran.sh early)\n"
                          "add_test(dies sh -c [[sh ran.sh dies; kill -SEGV $$]])\n"
                          "add_test(middle sh cut.sh middle)\n"
                          "add_test(late sh -c [[sh ran.sh late; test -d state]])\n"
                          "add_test(down sh -c [[sh ran.sh down; rmdir state]])\n"
                          "set_tests_properties(up PROPERTIES FIXTURES_SETUP f)\n"
                          "set_tests_properties(down PROPERTIES FIXTURES_CLEANUP f)\n"
                          "set_tests_properties(early late PROPERTIES FIXTURES_REQUIRED f)\n");
    arm("kill", "middle");
    run_project("kill", "", KILLED);
    assert_ran("kill", "up early dies middle");
    assert_has_ended("kill/pid");
    g_auto(Outcome) report = gpuconform("report kill-run");
    assert_contains(report.out, "3 not run");
    g_auto(Outcome) afresh = gpuconform("ctest --test-dir kill --out kill-run");
    assert_status(&afresh, 2);
    assert_contains(afresh.err, "holds an unfinished run; go on with 'ctest --resume'");

    run_project("kill", "--resume", 1);
    assert_ran("kill", "down up early middle late down");
    g_autoptr(RunRecord) run = load_project_run("kill");
    assert_failed(run, "dies", KIND_CRASH);
    Tally tally = record_tally(run);
    g_assert_true(tally_is_complete(&tally));
    g_assert_cmpuint(tally.verdicts[VERDICT_PASS], ==, 5);

    write_file("list.yaml", "rules: {tests: dies, kind: crash, reason: r}");
    run_project("kill", "--resume", 1);
    assert_ran("kill", "");
    run_project("kill", "--known-failures list.yaml", 0);
}

static void a_test_that_cuts_the_run_off_twice_is_a_crash(void)
{
    write_project("twice", "add_test(bad sh cut.sh bad)\nadd_test(good sh ran.sh good)\n");
    arm("twice", "bad");
    run_project("twice", "", KILLED);
    arm("twice", "bad");
    run_project("twice", "--resume", KILLED);
    run_project("twice", "--resume", 1);
    assert_ran("twice", "bad bad good");
    g_autoptr(RunRecord) run = load_project_run("twice");
    assert_contains(assert_failed(run, "bad", KIND_CRASH)->message, "cut off twice");
}

static void resuming_notices_changes(void)
{
#define CHANGING_TESTS "add_test(a ./a.sh)\nadd_test(b sh ran.sh b)\nadd_test(c sh cut.sh c)\n"
    write_project("change", CHANGING_TESTS);
    write_file("change/a.sh", "#!/bin/sh\nsh ran.sh a\n");
    g_assert_cmpint(chmod("change/a.sh", 0700), ==, 0);
    arm("change", "c");
    run_project("change", "--fact llvm=15", KILLED);
    assert_ran("change", "a b c");
    g_autofree char *journal = read_file("change-run/results.jsonl");
    static const struct {
        const char *flags, *tests, *cause;
    } rows[] = {{"--fact llvm=16", CHANGING_TESTS, "facts is"},
                {"--fact llvm=15 -- -C Debug", CHANGING_TESTS, "test_arguments is"},
                {"--fact llvm=15 --retries 1", CHANGING_TESTS, "test_arguments is"},
                {"--fact llvm=15 --shard 1/2", CHANGING_TESTS, "shard is"},
                {"--fact llvm=15 --name other", CHANGING_TESTS, "tests is gone"},
                {"--fact llvm=15", "add_test(c sh cut.sh c)\n", "list of tests"},
                {"--fact llvm=15", CHANGING_TESTS "add_test(d true)\n", "list of tests"}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        write_project("change", rows[i].tests);
        g_auto(Outcome) outcome =
            gpuconform("ctest --test-dir change --out change-run --resume %s", rows[i].flags);
        assert_status(&outcome, 2);
        assert_contains(outcome.err, rows[i].cause);
        g_autofree char *after = read_file("change-run/results.jsonl");
        g_assert_cmpstr(after, ==, journal);
    }
    write_project("change", CHANGING_TESTS);
    write_file("change/a.sh", "#!/bin/sh\nsh ran.sh rebuilt; exit 1\n");
    g_assert_cmpint(chmod("change/a.sh", 0700), ==, 0);
    run_project("change", "--fact llvm=15 --resume -j2", 1);
    assert_ran("change", "rebuilt c");
}

static void verdicts_are_those_of_a_whole_run(void)
{
    write_project("same",
                  "add_test(noisy echo error: no display)\n"
                  "add_test(known sh -c [[exit 3]])\n"
                  "add_test(changed sh -c [[exit $(cat status)]])\n"
                  "add_test(cut sh cut.sh cut)\n"
                  "add_test(late sh -c [[echo error: no display; echo FAIL: copy; exit 1]])\n");
    write_file("same/status", "3");
    run_project("same", "", 1);
    g_auto(Outcome) update = gpuconform("known update same-run --file same.yaml");
    assert_status(&update, 0);
    write_file("same/status", "4");
    arm("same", "cut");
    run_project("same", "--known-failures same.yaml", KILLED);
    run_project("same", "--known-failures same.yaml --resume", 1);
    g_autoptr(RunRecord) run = load_project_run("same");
    assert_verdict(run, "known", VERDICT_XFAIL);
    assert_contains(assert_failed(run, "changed", KIND_FAILED)->message, "status 4");
    assert_verdict(run, "late", VERDICT_XFAIL);
}

static void attempts_go_on_where_they_stopped(void)
{
    write_project("repeat",
                  "add_test(once sh -c [[sh ran.sh once; test -e seen || kill -SEGV $$]])\n"
                  "add_test(cut sh -c [[test -e seen || { touch seen; exit; }; "
                  "exec sh cut.sh cut]])\n");
    arm("repeat", "cut");
    run_project("repeat", "--repeat 3", KILLED);
    assert_ran("repeat", "once once cut");
    run_project("repeat", "--repeat 3 --resume", 1);
    assert_ran("repeat", "cut once cut");
    g_autoptr(RunRecord) run = load_project_run("repeat");
    assert_failed(run, "once", KIND_CRASH);
    g_assert_cmpuint(result_of(run, "once")->attempts->len, ==, 3);
    g_assert_cmpuint(result_of(run, "cut")->attempts->len, ==, 3);
}

static void what_did_not_run_stays_missing(void)
{
    write_project("half", "add_test(quits echo [[[----------] Global test environment set-up.]])\n"
                          "add_test(cut sh cut.sh cut)\n");
    arm("half", "cut");
    run_project("half", "", KILLED);
    run_project("half", "--resume", 2);
    g_autoptr(RunRecord) run = load_project_run("half");
    assert_verdict(run, "cut", VERDICT_PASS);
    g_assert_cmpuint(record_tally(run).missing, ==, 1);

    write_project("twins",
                  "add_test(twin true)\nadd_test(cut sh cut.sh cut)\nadd_test(twin false)\n");
    arm("twins", "cut");
    run_project("twins", "", KILLED);
    run_project("twins", "--resume", 1);
}

#define IN_FIXTURE(tests)                                                                          \
    "set_tests_properties(up PROPERTIES FIXTURES_SETUP f)\n"                                       \
    "set_tests_properties(down PROPERTIES FIXTURES_CLEANUP f)\n"                                   \
    "set_tests_properties(" tests " PROPERTIES FIXTURES_REQUIRED f)\n"

static char *describe_result(const Result *result)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s: %s, %u attempts, %s", result->name, verdict_names[result->verdict],
                    result->attempts->len, result->skip_reason ? result->skip_reason : "ran");
    const GPtrArray *findings = result_findings(result);
    for (guint i = 0; i < findings->len; i++)
        g_string_append_printf(text, "; %s", ((const Finding *)findings->pdata[i])->message);
    return g_string_free(text, FALSE);
}

/* Runs the project whole, and then cut off in its test `cut` and resumed. */
static void assert_resumes_alike(const char *folder, const char *tests, const char *flags,
                                 int status)
{
    write_project(folder, tests);
    run_project(folder, flags, status);
    g_autoptr(RunRecord) whole = load_project_run(folder);
    arm(folder, "cut");
    run_project(folder, flags, KILLED);
    g_autofree char *resume = g_strconcat("--resume ", flags, NULL);
    run_project(folder, resume, status);
    g_autoptr(RunRecord) resumed = load_project_run(folder);
    const TargetRecord *target = whole->targets->pdata[0];
    for (guint i = 0; i < record_plan_size(target); i++) {
        g_autofree char *expected = describe_result(record_result(target, i));
        g_autofree char *got = describe_result(result_of(resumed, target->plan->pdata[i]));
        g_assert_cmpstr(got, ==, expected);
    }
}

static void a_fixture_runs_again_whole(void)
{
    assert_resumes_alike(
        "leak",
        "add_test(up mkdir logs)\nadd_test(leaky touch logs/leak)\n"
        "add_test(cut sh cut.sh cut)\n"
        "add_test(down sh -c [[rmdir logs || { rm -r logs; exit 1; } 2>&-]])\n" IN_FIXTURE(
            "leaky cut"),
        "", 1);
    assert_resumes_alike(
        "wiped",
        "add_test(up mkdir work)\nadd_test(write touch work/x)\n"
        "add_test(cut sh cut.sh cut)\nadd_test(read cat work/x)\n"
        "add_test(down rm -r work)\n"
        "set_tests_properties(read PROPERTIES DEPENDS write)\n" IN_FIXTURE("write cut read"),
        "", 0);
}

static void a_chain_runs_again_whole(void)
{
    assert_resumes_alike("rounds",
                         "add_test(make touch x)\nadd_test(cut sh cut.sh cut)\nadd_test(use rm x)\n"
                         "set_tests_properties(cut PROPERTIES DEPENDS make)\n"
                         "set_tests_properties(use PROPERTIES DEPENDS cut)\n",
                         "--repeat 2", 0);
    write_file("sum.yaml", "rules: {tests: known, kind: failed, log: wrong sum, reason: r}");
    assert_resumes_alike("chain",
                         "add_test(make touch x)\n"
                         "add_test(known sh -c [[cat x || exit 1; echo wrong sum; exit 3]])\n"
                         "add_test(remove rm x)\nadd_test(cut sh cut.sh cut)\n"
                         "set_tests_properties(known PROPERTIES DEPENDS make)\n"
                         "set_tests_properties(remove PROPERTIES DEPENDS known)\n",
                         "--known-failures sum.yaml", 0);
    assert_resumes_alike(
        "leftover",
        "add_test(make mkdir x)\nadd_test(cut sh cut.sh cut)\nadd_test(use rmdir x)\n"
        "set_tests_properties(cut PROPERTIES DEPENDS make)\n"
        "set_tests_properties(use PROPERTIES DEPENDS cut)\n",
        "", 0);
    g_auto(Outcome) report = gpuconform("report leftover-run");
    assert_contains(report.out, "make had not failed, but did");
}

static void a_retry_brings_what_it_depends_on(void)
{
    write_project(
        "retry",
        "add_test(make touch x)\n"
        "add_test(use sh -c [[rm x || exit 1; test -e seen || { touch seen; kill -SEGV $$; }]])\n"
        "set_tests_properties(use PROPERTIES DEPENDS make)\n");
    write_file("flaky.yaml", "rules: {tests: use, kind: crash, expect: flaky, reason: r}");
    run_project("retry", "--known-failures flaky.yaml", 0);
}

static void endings_are_worded_alike(void)
{
    assert_resumes_alike(
        "words",
        "add_test(lacks echo no)\nadd_test(has echo bad)\n"
        "add_test(code sh -c [[exit 77]])\nadd_test(says echo SKIP)\n"
        "add_test(off true)\nadd_test(absent ./absent)\nadd_test(needy true)\n"
        "add_test(text ./ran.sh)\nadd_test(lost true)\n"
        "add_test(term sh -c [[kill -TERM $$]])\n"
        "add_test(cut sh -c [[sleep 1.5; exec sh cut.sh cut]])\n"
        "set_tests_properties(lacks PROPERTIES PASS_REGULAR_EXPRESSION [[yes;ja]])\n"
        "set_tests_properties(has PROPERTIES FAIL_REGULAR_EXPRESSION bad)\n"
        "set_tests_properties(code says PROPERTIES SKIP_RETURN_CODE 77 SKIP_REGULAR_EXPRESSION "
        "SKIP)\n"
        "set_tests_properties(off PROPERTIES DISABLED 1)\n"
        "set_tests_properties(needy PROPERTIES REQUIRED_FILES no-executable)\n"
        "set_tests_properties(lost PROPERTIES WORKING_DIRECTORY nowhere)\n",
        "", 1);
}

static void write_program(const char *path, const char *commands)
{
    write_file(path, "#!/bin/sh\n%s\n", commands);
    g_assert_cmpint(chmod(path, 0700), ==, 0);
}

static void only_the_users_change_drops_a_failure(void)
{
    static const struct {
        const char *folder, *up, *down;
        bool is_built, is_mended;
    } rows[] = {{"made", "cp source program", "true"},
                {"remade", "cp source program", "true", true},
                {"removed", "cp -n source program", "rm program", true},
                {"mended", "true", "true", true, true}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        const char *folder = rows[i].folder;
        g_autofree char *program = g_canonicalize_filename(folder, NULL);
        g_autofree char *path = g_build_filename(program, "program", NULL);
        g_autofree char *source = g_build_filename(program, "source", NULL);
        g_autofree char *tests = g_strdup_printf(
            "add_test(up sh -c [[%s; true]])\nadd_test(once [[%s]])\nadd_test(down %s)\n"
            "add_test(cut sh cut.sh cut)\n" IN_FIXTURE("once"),
            rows[i].up, path, rows[i].down);
        write_project(folder, tests);
        write_program(source, "test -e seen || { touch seen; kill -SEGV $$; }");
        if (rows[i].is_built)
            write_program(path, "touch seen; kill -SEGV $$");
        arm(folder, "cut");
        run_project(folder, "", KILLED);
        if (rows[i].is_mended)
            write_program(path, "true");
        run_project(folder, "--resume", !rows[i].is_mended);
        g_autoptr(RunRecord) run = load_project_run(folder);
        if (!rows[i].is_mended)
            assert_failed(run, "once", KIND_CRASH);
    }
}

static void the_signal_that_ends_the_run_fails_no_test(void)
{
    write_project(
        "batch",
        "add_test(up sh term.sh)\nadd_test(user true)\nadd_test(down true)\n" IN_FIXTURE("user"));
    write_file("batch/term.sh",
               "test -e seen && exit\ntouch seen\nus=$(cut -d ' ' -f 4 /proc/$PPID/stat)\n"
               "setsid sh -c \"touch apart; sleep 0.2; kill -TERM $us\" >/dev/null 2>&1 &\n"
               "until test -e apart; do sleep 0.01; done\nkill -TERM $$\n");
    run_project("batch", "", 128 + SIGTERM);
    run_project("batch", "--resume", 0);
}

static void what_was_cut_off_runs_alone(void)
{
    write_project("alone", "add_test(cut sh -c [[test -e armed-cut && exec sh cut.sh cut; sleep "
                           "0.3; test ! -e busy]])\n"
                           "add_test(other sh -c [[touch busy; sleep 0.6; rm busy]])\n");
    arm("alone", "cut");
    run_project("alone", "", KILLED);
    run_project("alone", "--resume -j2", 0);
}

static void shards_take_what_their_tests_need(void)
{
    write_project("shard", "add_test(up sh -c [[sh ran.sh up; mkdir state]])\n"
                           "add_test(a sh -c [[sh ran.sh a; test -d state]])\n"
                           "add_test(b sh -c [[sh ran.sh b; test -d state]])\n"
                           "add_test(write sh -c [[sh ran.sh write; touch file]])\n"
                           "add_test(read sh -c [[sh ran.sh read; rm file]])\n"
                           "add_test(free sh ran.sh free)\n"
                           "add_test(down sh -c [[sh ran.sh down; rmdir state]])\n"
                           "set_tests_properties(up PROPERTIES FIXTURES_SETUP f)\n"
                           "set_tests_properties(down PROPERTIES FIXTURES_CLEANUP f)\n"
                           "set_tests_properties(a b PROPERTIES FIXTURES_REQUIRED f)\n"
                           "set_tests_properties(read PROPERTIES DEPENDS write)\n");
    static const char *const ran[] = {"up write read down", "up a free down", "up b down"};
    for (int i = 1; i <= 3; i++) {
        g_auto(Outcome) shard =
            gpuconform("ctest --test-dir shard --shard %d/3 --out parts/%d", i, i);
        assert_status(&shard, 0);
        assert_ran("shard", ran[i - 1]);
        g_autoptr(RunRecord) merged = record_load_merged((char *[]){"parts", NULL}, NULL);
        Tally tally = record_tally(merged);
        g_assert_cmpint(tally_status(&tally), ==, i < 3 ? 2 : 0);
        g_assert_cmpuint(tally.verdicts[VERDICT_PASS], ==, i == 1 ? 4 : 4 + i);
    }
    write_project("shard", "add_test(a true)\nadd_test(b true)\nadd_test(c true)\n");
    g_auto(Outcome) other = gpuconform("ctest --test-dir shard --shard 3/3 --out parts/3");
    assert_status(&other, 0);
    g_auto(Outcome) report = gpuconform("report parts");
    assert_status(&report, 2);
    assert_contains(report.err, "dealt from different sets");
}

static void locks_and_serial_tests_hold(void)
{
    write_project("lock", "add_test(a sh -c [[mkdir held && sleep 0.2 && rmdir held]])\n"
                          "add_test(b sh -c [[mkdir held && sleep 0.2 && rmdir held]])\n"
                          "add_test(c sh -c [[mkdir held && sleep 0.2 && rmdir held]])\n"
                          "set_tests_properties(a b PROPERTIES RESOURCE_LOCK held)\n"
                          "set_tests_properties(c PROPERTIES RUN_SERIAL TRUE)\n");
    run_project("lock", "-j3", 0);
}

/* With --timeout 1 the watchdog would allow 5 s of silence. */
static void the_watchdog_ends_only_what_ctest_cannot(void)
{
    write_project("stuck", "add_test(quiet sleep 6)\n"
                           "add_test(fails sh -c [[exit 3]])\n"
                           "add_test(stuck sh -c [[sleep 0.5; kill -STOP $PPID; exec sleep 600]])\n"
                           "add_test(after true)\n"
                           "set_tests_properties(quiet PROPERTIES TIMEOUT 600)\n");
    run_project("stuck", "--timeout 1", 1);
    g_autoptr(RunRecord) run = load_project_run("stuck");
    assert_verdict(run, "quiet", VERDICT_PASS);
    assert_contains(assert_failed(run, "fails", KIND_FAILED)->message, "status 3");
    assert_failed(run, "stuck", KIND_TIMEOUT);
    assert_verdict(run, "after", VERDICT_PASS);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/ctest/resume/sigkill", resumes_after_sigkill);
    g_test_add_func("/ctest/resume/culprit", a_test_that_cuts_the_run_off_twice_is_a_crash);
    g_test_add_func("/ctest/resume/changes", resuming_notices_changes);
    g_test_add_func("/ctest/resume/same-verdicts", verdicts_are_those_of_a_whole_run);
    g_test_add_func("/ctest/resume/repeat", attempts_go_on_where_they_stopped);
    g_test_add_func("/ctest/resume/missing", what_did_not_run_stays_missing);
    g_test_add_func("/ctest/resume/fixture", a_fixture_runs_again_whole);
    g_test_add_func("/ctest/resume/chain", a_chain_runs_again_whole);
    g_test_add_func("/ctest/resume/wording", endings_are_worded_alike);
    g_test_add_func("/ctest/resume/built", only_the_users_change_drops_a_failure);
    g_test_add_func("/ctest/resume/sigterm", the_signal_that_ends_the_run_fails_no_test);
    g_test_add_func("/ctest/resume/alone", what_was_cut_off_runs_alone);
    g_test_add_func("/ctest/retry", a_retry_brings_what_it_depends_on);
    g_test_add_func("/ctest/shards", shards_take_what_their_tests_need);
    g_test_add_func("/ctest/locks", locks_and_serial_tests_hold);
    g_test_add_func("/ctest/watchdog", the_watchdog_ends_only_what_ctest_cannot);
    return g_test_run();
}
