/* Faults planted in PoCL's work-item functions and local memory. */
#include "tests/support/support.h"

static RunRecord *run_with(const char *env, const char *cases)
{
    write_pocl_targets("rewrite", env);
    g_auto(Outcome) outcome =
        gpuconform("run --targets targets.yaml --cache --no-known-failures --out run %s", cases);
    assert_status(&outcome, 1);
    return load_run("run");
}

static void one_dimension_of_one_function(void)
{
    g_autoptr(RunRecord) record =
        run_with("FAULT_FROM: 'GROUP_COUNT(d) get_num_groups(d)', FAULT_TO: 'GROUP_COUNT(d) "
                 "(get_num_groups(d) + ((d) == 2))'",
                 "launch/get_num_groups/3d launch/get_local_size/3d");
    assert_contains(
        assert_failed(record, "launch/get_num_groups/3d", KIND_WRONG_RESULT)->message,
        "get_num_groups(2) of work-item 0 in group 0 is 0x00000007, expected 0x00000006");
    assert_verdict(record, "launch/get_local_size/3d", VERDICT_PASS);
}

static void a_forgotten_offset(void)
{
    g_autoptr(RunRecord) record = run_with(
        "FAULT_FROM: 'ANSWER(4, get_global_id', FAULT_TO: 'ANSWER(4, WITHOUT_OFFSET', "
        "FAULT_PREFIX: \"#define WITHOUT_OFFSET(d) (get_global_id(d) - get_global_offset(d))\\n\"",
        "launch/get_global_id/3d launch/get_global_id/offset");
    assert_verdict(record, "launch/get_global_id/3d", VERDICT_PASS);
    assert_failed(record, "launch/get_global_id/offset", KIND_WRONG_RESULT);
}

static void ids_of_too_few_bits(void)
{
    g_autoptr(RunRecord) record =
        run_with("FAULT_FROM: 'get_group_id(d)', FAULT_TO: '(ushort)get_group_id(d)'",
                 "launch/many-groups/y launch/required-size");
    g_assert_cmpuint(assert_failed(record, "launch/many-groups/y", KIND_WRONG_RESULT)->wrong, ==,
                     1);
    assert_verdict(record, "launch/required-size/3d", VERDICT_PASS);
    g_autoptr(RunRecord) narrow =
        run_with("FAULT_FROM: 'get_local_id(d)', FAULT_TO: '(uchar)get_local_id(d)'",
                 "launch/largest-group/x");
    assert_failed(narrow, "launch/largest-group/x", KIND_WRONG_RESULT);
}

static void local_memory_that_wraps(void)
{
    g_autoptr(RunRecord) record =
        run_with("FAULT_FROM: 'array[i]', FAULT_TO: 'array[i % 4096]'", "launch/dynamic-local");
    assert_failed(record, "launch/dynamic-local/largest", KIND_WRONG_RESULT);
    assert_verdict(record, "launch/dynamic-local/sizes", VERDICT_PASS);
}

static void a_lost_barrier_in_everyday_kernels(void)
{
    g_autoptr(RunRecord) record = run_with(
        "FAULT_FROM: 'barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)', FAULT_TO: '(void)0'",
        "compiler/kernel");
    const TargetRecord *target = record->targets->pdata[0];
    for (guint i = 0; i < record_plan_size(target); i++)
        g_assert_cmpint(record_result(target, i)->verdict, ==, VERDICT_FAIL);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/launch/one-dimension", one_dimension_of_one_function);
    g_test_add_func("/launch/offset", a_forgotten_offset);
    g_test_add_func("/launch/few-bits", ids_of_too_few_bits);
    g_test_add_func("/launch/local-memory", local_memory_that_wraps);
    g_test_add_func("/launch/everyday-kernels", a_lost_barrier_in_everyday_kernels);
    return g_test_run();
}
