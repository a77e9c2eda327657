/* What a target that runs nothing makes of the suites that check values. */
#include "tests/support/support.h"

static RunRecord *run_compiled(const char *folder, const char *fault, const char *cases, int status)
{
    write_pocl_targets("rewrite", fault);
    g_auto(Outcome) outcome =
        gpuconform("run --targets targets.yaml --depth compile --cache --out %s %s", folder, cases);
    assert_status(&outcome, status);
    assert_contains(outcome.out, "compiled only, no kernel ran");
    return load_run(folder);
}

static void a_math_kernel_is_built_and_nothing_is_measured(void)
{
    g_autoptr(RunRecord) record =
        run_compiled("math", "FAULT_FROM: '= cbrt(a', FAULT_TO: '= cbrt(1, a'",
                     "math/cbrt/f32 math/fabs/f32", 1);
    assert_failed(record, "math/cbrt/f32", KIND_BUILD);
    assert_verdict(record, "math/fabs/f32", VERDICT_PASS);
    g_assert_null(result_of(record, "math/fabs/f32")->measures);
}

static void the_exhaustive_level_builds_its_counter(void)
{
    g_autoptr(RunRecord) record =
        run_compiled("counter", "FAULT_FROM: 'first + step', FAULT_TO: '?'",
                     "--level exhaustive math/fabs/f32", 1);
    assert_failed(record, "math/fabs/f32", KIND_BUILD);
}

static void only_the_memory_cases_that_build_are_planned(void)
{
    g_autoptr(RunRecord) sound = run_compiled("sound", NULL, "memory", 0);
    g_assert_cmpuint(record_plan_size(sound->targets->pdata[0]), ==, 2);
    assert_verdict(sound, "memory/access/kernel/device", VERDICT_PASS);
    g_autoptr(RunRecord) faulty =
        run_compiled("faulty", "FAULT_FROM: '+ salt', FAULT_TO: '+ pepper'", "memory", 1);
    assert_failed(faulty, "memory/access/kernel/device", KIND_BUILD);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/math", a_math_kernel_is_built_and_nothing_is_measured);
    g_test_add_func("/counter", the_exhaustive_level_builds_its_counter);
    g_test_add_func("/memory", only_the_memory_cases_that_build_are_planned);
    return g_test_run();
}
