/* Faults planted in PoCL's compiler, which the quick level of the integer suite must catch. */
#include "tests/support/support.h"

static RunRecord *run_with(const char *env, const char *arguments)
{
    static unsigned runs;
    g_autofree char *folder = g_strdup_printf("run-%u", runs++);
    write_pocl_targets("rewrite", env);
    g_auto(Outcome) outcome = gpuconform(
        "run --targets targets.yaml --cache --no-known-failures --out %s %s", folder, arguments);
    assert_status(&outcome, 1);
    return load_run(folder);
}

/* Calls that begin with `from` go to `planted` instead, which `definition` defines. */
static RunRecord *run_planted(const char *from, const char *definition, const char *arguments)
{
    g_autofree char *env =
        g_strdup_printf("FAULT_FROM: ' %s', FAULT_TO: ' planted%s', FAULT_PREFIX: '%s'", from,
                        strchr(from, '('), definition);
    return run_with(env, arguments);
}

static void assert_wrong(const RunRecord *record, const char *name, const char *part)
{
    assert_contains(assert_failed(record, name, KIND_WRONG_RESULT)->message, part);
}

static void one_pair_of_bytes(void)
{
    g_autoptr(RunRecord) record = run_planted(
        "rhadd(LOAD(u8,",
        "uchar planted(uchar a, uchar b) { return rhadd(a, b) - (a == 0x6b && b == 0xc4); }",
        "integer/rhadd");
    assert_wrong(record, "integer/rhadd/u8", "rhadd(0x6b, 0xc4) is 0x97, expected 0x98");
    assert_verdict(record, "integer/rhadd/i8", VERDICT_PASS);
}

static void one_value_of_16_bits(void)
{
    g_autoptr(RunRecord) record = run_planted(
        "popcount(LOAD(i16,", "short planted(short a) { return a == 12345 ? 0 : popcount(a); }",
        "integer/popcount");
    assert_wrong(record, "integer/popcount/i16", "popcount(12345) is 0, expected 6");
    assert_verdict(record, "integer/popcount/u16", VERDICT_PASS);
}

static void one_edge_in_one_lane(void)
{
    g_autoptr(RunRecord) record =
        run_planted("mad_sat(LOAD(long4,",
                    "long4 planted(long4 a, long4 b, long4 c) { long4 r = mad_sat(a, b, c); "
                    "if (a.z == LONG_MIN && b.z == -1 && c.z == -2) r.z = LONG_MAX; return r; }",
                    "integer/mad_sat/i64 integer/mad_sat/i64x4");
    assert_wrong(record, "integer/mad_sat/i64x4",
                 "mad_sat(-9223372036854775808, -1, -2) in lane 2 is 9223372036854775807, "
                 "expected 9223372036854775806");
    assert_verdict(record, "integer/mad_sat/i64", VERDICT_PASS);
}

static void only_constants(void)
{
    g_autoptr(RunRecord) record = run_with("FAULT_FROM: ') / ((i32)', FAULT_TO: ') / (-(i32)'",
                                           "integer/divide/i32 integer/divide/i32-constant");
    assert_wrong(record, "integer/divide/i32-constant", " constant) is ");
    assert_verdict(record, "integer/divide/i32", VERDICT_PASS);
}

static void one_operator_of_a_kernel(void)
{
    g_autoptr(RunRecord) record = run_with("FAULT_FROM: ' <= LOAD(u64', FAULT_TO: ' < LOAD(u64'",
                                           "integer/less-equal/u64 integer/greater/u64");
    assert_wrong(record, "integer/less-equal/u64", " is 0, expected 1");
    assert_verdict(record, "integer/greater/u64", VERDICT_PASS);
}

static void missing_overload_fails_no_other(void)
{
    g_autoptr(RunRecord) record =
        run_planted("mul24(LOAD(u32,", "uint planted(uint, uint);",
                    "integer/mul24/i32 integer/mul24/u32 integer/mad24/u32");
    assert_failed(record, "integer/mul24/u32", KIND_LINK);
    assert_verdict(record, "integer/mul24/i32", VERDICT_PASS);
    assert_verdict(record, "integer/mad24/u32", VERDICT_PASS);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/integer/pair", one_pair_of_bytes);
    g_test_add_func("/integer/value", one_value_of_16_bits);
    g_test_add_func("/integer/lane", one_edge_in_one_lane);
    g_test_add_func("/integer/constant", only_constants);
    g_test_add_func("/integer/operator", one_operator_of_a_kernel);
    g_test_add_func("/integer/missing", missing_overload_fails_no_other);
    return g_test_run();
}
