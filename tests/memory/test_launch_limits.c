/* OpenCL's refusal of a launch is a finding only if the launch is within the advertised limits. */
#include "tests/memory/group_cases.h"

/* One for each way to launch. */
static const char *const launches[] = {"regress/group-of-32", "memory/access/kernel/device",
                                       "graph/node/kernel/device"};

static RunRecord *run_with(const char *env)
{
    write_group_cases();
    write_pocl_targets("small_groups", env);
    g_auto(Outcome) outcome = gpuconform(
        "run --targets targets.yaml --cache --no-known-failures --out run " GROUP_CASES " %s %s",
        launches[1], launches[2]);
    /* One of the case files is in error. */
    assert_status(&outcome, 2);
    return load_run("run");
}

static void assert_all_skip(const char *env, const char *reason)
{
    g_autoptr(RunRecord) record = run_with(env);
    for (size_t i = 0; i < G_N_ELEMENTS(launches); i++) {
        assert_verdict(record, launches[i], VERDICT_SKIP);
        assert_contains(result_of(record, launches[i])->skip_reason, reason);
    }
}

static void a_launch_over_a_limit_is_skipped(void)
{
    assert_all_skip("FAULT: group-size", "at most 8 work-items");
    assert_all_skip("FAULT: local-memory", "bytes of local memory");
}

static void a_refusal_within_the_limits_fails(void)
{
    g_autoptr(RunRecord) record = run_with("FAULT: none");
    for (size_t i = 0; i < G_N_ELEMENTS(launches); i++)
        assert_verdict(record, launches[i], VERDICT_FAIL);
    assert_verdict(record, "regress/group-chosen", VERDICT_PASS);
}

static void a_group_that_the_kernel_rules_out_is_the_cases_error(void)
{
    g_autoptr(RunRecord) record = run_with("FAULT: none");
    assert_contains(result_of(record, "regress/group-contradicted")->error, "must be [4, 1, 1]");
    g_assert_cmpint(result_of(record, "regress/group-declared")->verdict, !=, VERDICT_FAIL);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/launch-limits/over", a_launch_over_a_limit_is_skipped);
    g_test_add_func("/launch-limits/within", a_refusal_within_the_limits_fails);
    g_test_add_func("/launch-limits/declared",
                    a_group_that_the_kernel_rules_out_is_the_cases_error);
    return g_test_run();
}
