/* Faults planted in PoCL's atomics, and the check of histories. */
#include "suites/atomic/atomic.h"
#include "tests/support/support.h"

static RunRecord *run_with(const char *env, const char *cases)
{
    write_pocl_targets("rewrite", env);
    g_auto(Outcome) outcome =
        gpuconform("run --targets targets.yaml --cache --no-known-failures --out run %s", cases);
    assert_status(&outcome, 1);
    return load_run("run");
}

static void one_lost_update(void)
{
    g_autoptr(RunRecord) record = run_with(
        "FAULT_FROM: 'old = atomic_add(p, v)', FAULT_TO: 'old = i == 4 ? *p : atomic_add(p, v)'",
        "atomic/add/u32-global atomic/add/u32-local atomic/sub/u32-global");
    g_assert_cmpuint(assert_failed(record, "atomic/add/u32-global", KIND_WRONG_RESULT)->wrong, ==,
                     1);
    assert_failed(record, "atomic/add/u32-local", KIND_WRONG_RESULT);
    assert_verdict(record, "atomic/sub/u32-global", VERDICT_PASS);
}

static void one_type_with_the_wrong_sign(void)
{
    g_autoptr(RunRecord) record = run_with(
        "FAULT_FROM: 'atomic_max(p, v)', FAULT_TO: 'atomic_max((volatile global int *)p, (int)v)'",
        "atomic/max/u32-global atomic/max/i32-global");
    assert_failed(record, "atomic/max/u32-global", KIND_WRONG_RESULT);
    assert_verdict(record, "atomic/max/i32-global", VERDICT_PASS);
}

static void the_new_value_in_place_of_the_old(void)
{
    g_autoptr(RunRecord) record = run_with(
        "FAULT_FROM: 'old = atomic_fetch_xor(p, v)', FAULT_TO: 'old = v ^ atomic_fetch_xor(p, v)'",
        "atomic/fetch_xor/u64-global");
    assert_contains(
        assert_failed(record, "atomic/fetch_xor/u64-global", KIND_WRONG_RESULT)->message,
        "no order of the calls explains");
}

static void a_torn_store_and_a_flag_that_stays_clear(void)
{
    g_autoptr(RunRecord) torn =
        run_with("FAULT_FROM: 'atomic_store(p, v)', FAULT_TO: 'atomic_store(p, (uint)v)'",
                 "atomic/store/u64-global");
    assert_failed(torn, "atomic/store/u64-global", KIND_WRONG_RESULT);
    g_autoptr(RunRecord) flag = run_with(
        "FAULT_FROM: 'old = atomic_flag_test_and_set(p)', FAULT_TO: 'atomic_flag_test_and_set(p)'",
        "atomic/flag/i32-local");
    assert_failed(flag, "atomic/flag/i32-local", KIND_WRONG_RESULT);
}

static void an_idle_kernel_is_no_wrong_value(void)
{
    g_autoptr(RunRecord) record =
        run_with("FAULT: idle, FAULT_KERNEL: '*xchg*'", "atomic/xchg/f32-global");
    assert_failed(record, "atomic/xchg/f32-global", KIND_NOT_STORED);
}

/* As if the flag had overtaken the data, every time. */
static void a_forbidden_outcome(void)
{
    g_autoptr(RunRecord) record =
        run_with("FAULT_FROM: 'STORE(x, 1, relaxed); FENCE(release);', FAULT_TO: ''",
                 "atomic/order/message-passing atomic/order/coherence");
    assert_contains(
        assert_failed(record, "atomic/order/message-passing", KIND_WRONG_RESULT)->message,
        "(flag, data) is (1, 0)");
    assert_verdict(record, "atomic/order/coherence", VERDICT_PASS);
}

static void the_twin_says_whether_the_test_can_see(void)
{
    write_pocl_targets("rewrite", "FAULT_FROM: '_twin, STORE(x, 1, relaxed);', FAULT_TO: '_twin,'");
    g_auto(Outcome) outcome =
        gpuconform("run --targets targets.yaml --cache --out run atomic/order/message-passing");
    assert_status(&outcome, 0);
    assert_contains(outcome.err, "the weakened twin showed the forbidden outcome");
    write_pocl_targets(
        "rewrite", "FAULT_FROM: 'relaxed); STORE(y, 1, relaxed), r0', FAULT_TO: 'relaxed), r0'");
    g_auto(Outcome) blind =
        gpuconform("run --targets targets.yaml --cache --out run atomic/order/message-passing");
    assert_contains(blind.err, "never showed the forbidden outcome");
}

static void histories(void)
{
    static const struct {
        AtomicStep steps[3];
        uint64_t last;
        bool possible;
    } rows[] = {
        {{{0, 2, 3}, {0, 0, 1}, {0, 1, 2}}, 3, true},  {{{0, 0, 5}, {0, 5, 0}, {0, 0, 0}}, 0, true},
        {{{0, 0, 1}, {0, 0, 1}, {0, 1, 2}}, 2, false}, /* two saw the same value */
        {{{0, 0, 1}, {0, 7, 8}, {0, 8, 7}}, 1, false}, /* two saw only each other's */
        {{{0, 0, 1}, {0, 1, 2}, {0, 2, 3}}, 2, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        bool possible[2];
        atomic_find_histories(rows[i].steps, 3, (uint64_t[]){0, 9}, (uint64_t[]){rows[i].last, 9},
                              2, possible);
        g_assert_cmpint(possible[0], ==, rows[i].possible);
        g_assert_true(possible[1]);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/atomic/histories", histories);
    g_test_add_func("/atomic/lost-update", one_lost_update);
    g_test_add_func("/atomic/one-type", one_type_with_the_wrong_sign);
    g_test_add_func("/atomic/returned-value", the_new_value_in_place_of_the_old);
    g_test_add_func("/atomic/store-and-flag", a_torn_store_and_a_flag_that_stays_clear);
    g_test_add_func("/atomic/idle", an_idle_kernel_is_no_wrong_value);
    g_test_add_func("/atomic/order/forbidden", a_forbidden_outcome);
    g_test_add_func("/atomic/order/twin", the_twin_says_whether_the_test_can_see);
    return g_test_run();
}
