/* A runtime that misbehaves costs one case, which is reported with the right kind. */
#include "tests/runner/sample.h"
#include "tests/support/support.h"

#include <string.h>

typedef struct {
    const char *name, *env;
    FindingKind kind;
    const char *message;
    double timeout;
} FaultRow;

static const FaultRow faults[] = {
    {"crash", "FAULT: crash" ON_VICTIM, KIND_CRASH, "signal 11", 60},
    {"exit", "FAULT: exit" ON_VICTIM, KIND_CRASH, "exit(0) while launching", 60},
    {"refused-launch", "FAULT: refuse" ON_VICTIM, KIND_LAUNCH, "CL_OUT_OF_RESOURCES", 60},
    {"failed-build", "FAULT_SOURCE: floor", KIND_BUILD, "CL_BUILD_PROGRAM_FAILURE", 60},
    {"crashed-build", "FAULT: crash, FAULT_SOURCE: floor", KIND_CRASH, "while building", 60},
    /* Few device threads, since they multiply the CPU limit. */
    {"spin", "POCL_MAX_PTHREAD_COUNT: 2, FAULT: spin" ON_VICTIM, KIND_TIMEOUT, "no progress", 1.5},
    {"flood", "POCL_MAX_PTHREAD_COUNT: 2, FAULT: flood" ON_VICTIM, KIND_TIMEOUT, "no progress",
     1.5},
    {"deadlock", "FAULT: deadlock" ON_VICTIM, KIND_TIMEOUT, "7.5 s of wall-clock", 1.5},
};

/* Also fills the kernel cache, so that no build comes near the short timeouts below. */
static void passes_without_a_fault(void)
{
    write_pocl_targets("misbehave", "FAULT_KERNEL: none");
    g_auto(Outcome) outcome = gpuconform(SAMPLE_RUN SAMPLE_CASES " --out run");
    assert_status(&outcome, 0);
    assert_contains(outcome.out, "OK: 3 pass");
}

static void costs_one_case(const void *data)
{
    const FaultRow *fault = data;
    write_pocl_targets("misbehave", fault->env);
    g_auto(Outcome) outcome =
        gpuconform(SAMPLE_RUN SAMPLE_CASES " --out run --timeout %g", fault->timeout);
    assert_status(&outcome, 1);
    g_autoptr(RunRecord) record = load_run("run");
    assert_verdict(record, SAMPLE_BEFORE, VERDICT_PASS);
    assert_verdict(record, SAMPLE_AFTER, VERDICT_PASS);
    const Finding *finding = assert_failed(record, SAMPLE_VICTIM, fault->kind);
    assert_contains(finding->message, fault->message);
    assert_contains(finding->log, "planted");
    g_assert_cmpuint(strlen(finding->log), <, 40000);
    g_assert_cmpuint(result_of(record, SAMPLE_VICTIM)->attempts->len, ==, 2);
    g_assert_false(result_is_intermittent(result_of(record, SAMPLE_VICTIM)));
    const GPtrArray *in_a_fresh_worker = result_of(record, SAMPLE_VICTIM)->attempts->pdata[1];
    g_assert_null(strstr(((const Finding *)in_a_fresh_worker->pdata[0])->log, "chatter"));

    g_assert_true(g_utf8_validate(outcome.out, -1, NULL));
    g_assert_null(strchr(outcome.out, '\033'));
    g_assert_false(g_regex_match_simple("^\\s*::", outcome.out, G_REGEX_MULTILINE, 0));
}

static void a_failure_that_passes_alone_is_intermittent(void)
{
    write_pocl_targets("misbehave", "FAULT: crash, FAULT_ONCE: fired" ON_VICTIM);
    g_auto(Outcome) outcome = gpuconform(SAMPLE_RUN SAMPLE_CASES " --out run");
    assert_status(&outcome, 1);
    g_autoptr(RunRecord) record = load_run("run");
    assert_failed(record, SAMPLE_VICTIM, KIND_CRASH);
    g_assert_true(result_is_intermittent(result_of(record, SAMPLE_VICTIM)));
}

static void repeat_keeps_every_attempt(void)
{
    write_pocl_targets("misbehave", "FAULT: crash, FAULT_ONCE: fired-again" ON_VICTIM);
    write_file("list.yaml", "rules: [{tests: math/floor, expect: flaky, kind: crash, reason: x}]");
    g_auto(Outcome) outcome =
        gpuconform(SAMPLE_RUN SAMPLE_CASES " --out run --repeat 3 --known-failures list.yaml");
    assert_status(&outcome, 0);
    g_autoptr(RunRecord) record = load_run("run");
    assert_verdict(record, SAMPLE_VICTIM, VERDICT_FLAKE);
    /* The crash in the shared program, then three alone. */
    g_assert_cmpuint(result_of(record, SAMPLE_VICTIM)->attempts->len, ==, 4);
    g_assert_cmpuint(result_of(record, SAMPLE_AFTER)->attempts->len, ==, 3);
}

static void a_device_that_computes_nothing_fails_the_canary(void)
{
    write_pocl_targets("misbehave", "FAULT_KERNEL: canary");
    write_file("list.yaml", "rules: [{tests: '*', kind: not-stored, reason: x}]");
    g_auto(Outcome) outcome =
        gpuconform(SAMPLE_RUN SAMPLE_CASES " --out run --known-failures list.yaml");
    assert_status(&outcome, 1);
    g_autoptr(RunRecord) record = load_run("run");
    assert_contains(assert_failed(record, CANARY_CASE, KIND_NOT_STORED)->message, "never written");
    g_assert_cmpuint(record_tally(record).verdicts[VERDICT_PASS], ==, 0);
}

static void a_kill_from_outside_is_not_the_runtimes_crash(void)
{
    write_pocl_targets("misbehave", "FAULT: killed" ON_VICTIM);
    g_auto(Outcome) outcome = gpuconform(SAMPLE_RUN SAMPLE_CASES " --out run");
    assert_status(&outcome, 2);
    assert_contains(outcome.out, "2 pass, 1 error");
    assert_contains(outcome.out, "came from outside");
}

static void the_failure_that_wedges_a_device_is_kept(void)
{
    write_pocl_targets("misbehave", "FAULT: wedge" ON_VICTIM);
    g_auto(Outcome) outcome = gpuconform(SAMPLE_RUN SAMPLE_CASES " --out unfinished -j2");
    assert_status(&outcome, 2);
    g_autoptr(RunRecord) record = load_run("unfinished");
    assert_failed(record, SAMPLE_VICTIM, KIND_CRASH);
    g_assert_cmpuint(record_tally(record).missing, ==, 1);
}

static void a_device_with_room_for_one_worker_runs_every_case(void)
{
    write_pocl_targets("misbehave", "FAULT: exclusive" ON_VICTIM);
    g_auto(Outcome) outcome = gpuconform(SAMPLE_RUN SAMPLE_CASES " symbols/clFinish --out run -j2");
    assert_status(&outcome, 0);
    assert_contains(outcome.out, "did not start");
    assert_contains(outcome.out, "OK: 4 pass");
}

static void a_noexec_tmpdir_is_not_the_runtimes_crash(void)
{
    static const char in_mount[] = "unshare -rm sh -c 'mkdir -p noexec && mount -t tmpfs -o noexec "
                                   "none noexec && TMPDIR=noexec \"$@\"' sh";
    g_auto(Outcome) trial = run_command("%s true", in_mount);
    if (trial.status != 0) {
        g_test_skip("this system allows no private mount");
        return;
    }
    write_pocl_targets(NULL, NULL);
    g_auto(Outcome) outcome = run_command("%s '%s' run --targets targets.yaml --out run %s",
                                          in_mount, GPUCONFORM_PROGRAM, SAMPLE_VICTIM);
    assert_status(&outcome, 2);
    assert_contains(outcome.out, "is mounted noexec");
}

static void bisect_tells_findings_from_everything_else(void)
{
    static const struct {
        const char *env, *arguments;
        int status;
    } rows[] = {{"FAULT_KERNEL: none", SAMPLE_VICTIM, 0},
                {"FAULT: crash" ON_VICTIM, SAMPLE_VICTIM, 1},
                {"FAULT: crash, FAULT_KERNEL: canary", SAMPLE_VICTIM, 125},
                {"", "math/no-such-case", 125},
                {"", "--no-such-flag", 125}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        write_pocl_targets("misbehave", rows[i].env);
        g_auto(Outcome) outcome = gpuconform(SAMPLE_RUN "--out run --bisect %s", rows[i].arguments);
        assert_status(&outcome, rows[i].status);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/faults/none", passes_without_a_fault);
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *path = g_strconcat("/faults/", faults[i].name, NULL);
        g_test_add_data_func(path, &faults[i], costs_one_case);
    }
    g_test_add_func("/faults/intermittent", a_failure_that_passes_alone_is_intermittent);
    g_test_add_func("/faults/repeat", repeat_keeps_every_attempt);
    g_test_add_func("/faults/canary", a_device_that_computes_nothing_fails_the_canary);
    g_test_add_func("/faults/killed", a_kill_from_outside_is_not_the_runtimes_crash);
    g_test_add_func("/faults/wedge", the_failure_that_wedges_a_device_is_kept);
    g_test_add_func("/faults/exclusive", a_device_with_room_for_one_worker_runs_every_case);
    g_test_add_func("/faults/noexec", a_noexec_tmpdir_is_not_the_runtimes_crash);
    g_test_add_func("/faults/bisect", bisect_tells_findings_from_everything_else);
    return g_test_run();
}
