/* No failure is lost to a retry, a crash or a neighbour. */
#include "judge/judge.h"
#include "tests/runner/sample.h"
#include "tests/support/support.h"

#include <glib/gstdio.h>

static RunRecord *run_sample(const char *layer, const char *env, const char *flags, int status)
{
    g_remove("fired");
    write_pocl_targets(layer, env);
    g_auto(Outcome) outcome = gpuconform(SAMPLE_RUN SAMPLE_CASES " --out run %s", flags);
    assert_status(&outcome, status);
    return load_run("run");
}

static void a_launch_refused_once_in_a_shared_program(void)
{
    g_autoptr(RunRecord) record =
        run_sample("misbehave", "FAULT: refuse, FAULT_ONCE: fired" ON_VICTIM, "", 1);
    const Finding *finding = assert_failed(record, SAMPLE_VICTIM, KIND_LAUNCH);
    g_assert_cmpstr(finding->call, ==, "clEnqueueNDRangeKernel");
    g_assert_cmpint(finding->code, ==, -5);
    g_assert_cmpuint(g_strv_length(finding->neighbours), ==, 2);
    g_assert_true(result_is_intermittent(result_of(record, SAMPLE_VICTIM)));
    assert_verdict(record, SAMPLE_BEFORE, VERDICT_PASS);
}

static void a_shared_build_that_fails_once(void)
{
    static const struct {
        const char *env;
        FindingKind kind;
    } rows[] = {{"FAULT_SOURCE: floor, FAULT_ONCE: fired", KIND_BUILD},
                {"FAULT_SOURCE: floor, FAULT_ONCE: fired, FAULT: crash", KIND_CRASH}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(RunRecord) record = run_sample("misbehave", rows[i].env, "", 1);
        assert_contains(assert_failed(record, SAMPLE_BEFORE, rows[i].kind)->message,
                        "none shows it alone");
        g_assert_true(result_is_intermittent(result_of(record, SAMPLE_BEFORE)));
        assert_verdict(record, SAMPLE_VICTIM, VERDICT_PASS);
    }
}

static void a_builtin_refused_once_in_a_shared_program(void)
{
    write_pocl_targets("misbehave", "FAULT: refuse, FAULT_ONCE: fired-in-builtins" ON_VICTIM);
    g_auto(Outcome) outcome =
        gpuconform(SAMPLE_RUN "builtins/ceil/f32 builtins/floor/f32 --out run");
    assert_status(&outcome, 1);
    g_autoptr(RunRecord) record = load_run("run");
    assert_failed(record, "builtins/floor/f32", KIND_LAUNCH);
}

static void a_flaky_case_must_pass(void)
{
    write_file("list.yaml", "rules: [{tests: math/floor, expect: flaky, kind: launch, reason: x}]");
    const char *flags = "--known-failures list.yaml";
    g_autoptr(RunRecord) always = run_sample("misbehave", "FAULT: refuse" ON_VICTIM, flags, 1);
    assert_failed(always, SAMPLE_VICTIM, KIND_LAUNCH);
    g_assert_cmpuint(result_of(always, SAMPLE_VICTIM)->attempts->len, ==, FLAKY_ATTEMPTS);
    g_auto(Outcome) report = gpuconform("report run");
    assert_contains(report.out, "none of its 10 attempts did");
    g_autoptr(RunRecord) once =
        run_sample("misbehave", "FAULT: refuse, FAULT_ONCE: fired" ON_VICTIM, flags, 0);
    assert_verdict(once, SAMPLE_VICTIM, VERDICT_FLAKE);
}

static void a_wrong_value_outlives_a_crash(void)
{
    g_autoptr(RunRecord) baseline = run_sample("late", "A: b" ON_VICTIM, "", 1);
    g_assert_cmpint(assert_failed(baseline, SAMPLE_VICTIM, KIND_CRASH)->code, ==, 11);
    g_assert_cmpint(g_rename("run", "baseline"), ==, 0);
    g_autoptr(RunRecord) record =
        run_sample("late", "FAULT_FROM: 'floor(a)', FAULT_TO: 'round(a)'" ON_VICTIM, "", 1);
    const GPtrArray *findings = result_findings(result_of(record, SAMPLE_VICTIM));
    g_assert_true(finding_is(findings->pdata[0], VALUE_KINDS));
    g_assert_cmpint(((Finding *)findings->pdata[findings->len - 1])->kind, ==, KIND_CRASH);
    g_auto(Outcome) accept = gpuconform("accept run --baseline baseline");
    assert_status(&accept, 1);
    assert_contains(accept.out, "REJECT");
    g_auto(Outcome) diff = gpuconform("diff baseline run");
    assert_status(&diff, 1);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/attempts/shared-launch", a_launch_refused_once_in_a_shared_program);
    g_test_add_func("/attempts/shared-build", a_shared_build_that_fails_once);
    g_test_add_func("/attempts/shared-builtin", a_builtin_refused_once_in_a_shared_program);
    g_test_add_func("/attempts/flaky", a_flaky_case_must_pass);
    g_test_add_func("/attempts/crash", a_wrong_value_outlives_a_crash);
    return g_test_run();
}
