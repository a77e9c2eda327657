/* Faults planted under the real runner, in PoCL's results. */
#include "tests/support/support.h"

/* The bound on sqrt is 3 ULP, and sqrt(2) is 0.203 ULP above the float 0x3fb504f3. */
#define AT_TWO "FAULT_INPUT: '0x40000000', "
#define JUST_INSIDE AT_TWO "FAULT_RESULT: '0x3fb504f6'"
#define JUST_OVER AT_TWO "FAULT_RESULT: '0x3fb504f0'"

static RunRecord *run_planted(const char *fault, const char *arguments, int status)
{
    static unsigned runs;
    g_autofree char *env = g_strconcat("FAULT_KERNEL: 'math_*', ", fault, NULL);
    g_autofree char *folder = g_strdup_printf("run%u", runs++);
    write_pocl_targets("math", env);
    g_auto(Outcome) outcome =
        gpuconform("run --targets targets.yaml --cache --out %s %s", folder, arguments);
    assert_status(&outcome, status);
    return load_run(folder);
}

static const json_t *measure(const RunRecord *record, const char *case_name, const char *name)
{
    return json_object_get(result_of(record, case_name)->measures, name);
}

static void just_inside_the_bound_passes(void)
{
    g_autoptr(RunRecord) record = run_planted("FAULT: replace, " JUST_INSIDE, "math/sqrt/f32", 0);
    assert_verdict(record, "math/sqrt/f32", VERDICT_PASS);
    g_assert_cmpfloat_with_epsilon(json_real_value(measure(record, "math/sqrt/f32", "max_ulp")),
                                   2.797, 0.001);
    g_assert_cmpstr(json_string_value(measure(record, "math/sqrt/f32", "worst_input")), ==,
                    "sqrt(0x1p+1)");
    g_assert_cmpint(json_integer_value(measure(record, "math/sqrt/f32", "inputs")), ==, 65536);
    g_assert_cmpfloat(json_real_value(measure(record, "math/sqrt/f32", "bound")), ==, 3);
}

static void just_over_the_bound_fails(void)
{
    g_autoptr(RunRecord) record = run_planted("FAULT: replace, " JUST_OVER, "math/sqrt/f32", 1);
    const Finding *finding = assert_failed(record, "math/sqrt/f32", KIND_ACCURACY);
    g_assert_cmpint(finding->inputs, ==, INPUTS_ORDINARY);
    g_assert_cmpfloat_with_epsilon(finding->max_ulp, 3.203, 0.001);
    assert_contains(finding->message, "sqrt(0x1p+1) = 0x1.6a09ep+0, expected 0x1.6a09e6p+0");
    const json_t *check = json_array_get(json_object_get(finding->detail, "checks"), 0);
    g_assert_cmpstr(json_get_text(check, "low"), ==, "f104b53f");
    g_assert_cmpstr(json_get_text(check, "high"), ==, "f604b53f");
}

/* The square of a tiny argument underflows, so fast_length may give 0, millions of ULP off. */
static void pass_by_tolerance_is_not_shown_over_its_bound(void)
{
    const char *name = "math/fast_length/f32";
    write_pocl_targets(NULL, NULL);
    g_auto(Outcome) outcome = gpuconform("run --targets targets.yaml --out plain %s", name);
    assert_status(&outcome, 0);
    g_autoptr(RunRecord) record = load_run("plain");
    g_assert_cmpfloat(json_real_value(measure(record, name, "max_ulp")), >, 1e6);
    g_assert_null(measure(record, name, "bound"));
    assert_contains(json_string_value(measure(record, name, "bound_source")), "8192.5 ULP, but");
}

static void wrong_zero_sign_fails(void)
{
    g_autoptr(RunRecord) record = run_planted(
        "FAULT: replace, FAULT_INPUT: '0x80000000', FAULT_RESULT: '0'", "math/sqrt/f32", 1);
    const Finding *finding = assert_failed(record, "math/sqrt/f32", KIND_SPECIAL_VALUE);
    g_assert_cmpint(finding->inputs, ==, INPUTS_SPECIAL);
    assert_contains(finding->message, "sqrt(-0) = 0, expected -0");
}

static void no_bound_still_needs_a_number(void)
{
    const char *name = "math/lgamma/f32";
    record_free(run_planted("FAULT: replace, FAULT_INPUT: '0x40400000', FAULT_RESULT: '0x42000000'",
                            name, 0));
    g_autoptr(RunRecord) record = run_planted(
        "FAULT: replace, FAULT_INPUT: '0x40400000', FAULT_RESULT: '0x7fc00000'", name, 1);
    const Finding *finding = assert_failed(record, name, KIND_ACCURACY);
    assert_contains(finding->message, "lgamma(0x1.8p+1) = nan");
    const json_t *check = json_array_get(json_object_get(finding->detail, "checks"), 0);
    g_assert_cmpstr(json_get_text(check, "high"), ==, "0000807f");
}

static void an_unusual_nan_is_named_by_its_bits(void)
{
    g_autoptr(RunRecord) record = run_planted(
        "FAULT: replace, FAULT_INPUT: '0xffc00000', FAULT_RESULT: '0'", "math/sqrt/f32", 1);
    assert_contains(assert_failed(record, "math/sqrt/f32", KIND_SPECIAL_VALUE)->message,
                    "sqrt(nan) = 0, expected nan\nthe NaN argument has the bits 0xffc00000");
}

static void fault_beside_other_lanes_has_its_own_class(void)
{
    g_autoptr(RunRecord) record = run_planted("FAULT: lane, " JUST_OVER, "math/sqrt/f32x4", 1);
    g_assert_cmpint(assert_failed(record, "math/sqrt/f32x4", KIND_ACCURACY)->inputs, ==,
                    INPUTS_MIXED_LANES);
    g_assert_cmpuint(result_findings(result_of(record, "math/sqrt/f32x4"))->len, ==, 1);
}

/* native_sqrt may return any value, but must return one. */
static void launch_that_does_nothing_fails(void)
{
    g_autoptr(RunRecord) record =
        run_planted("FAULT: idle", "math/sqrt/f32 math/native_sqrt/f32", 1);
    assert_failed(record, "math/sqrt/f32", KIND_NOT_STORED);
    assert_failed(record, "math/native_sqrt/f32", KIND_NOT_STORED);
}

/* The rule spares a second sweep, which an unexpected failure would get. */
static void one_input_of_all_floats_is_named(void)
{
    write_file("rule.yaml", "version: 1\nrules:\n"
                            "  - {tests: [math/sqrt/f32], kind: accuracy, reason: planted}\n");
    g_autoptr(RunRecord) record =
        run_planted("FAULT: replace, FAULT_INPUT: '0x5a3c71e9', FAULT_RESULT: '0x4cdba3f5'",
                    "--level exhaustive --known-failures rule.yaml math/sqrt/f32", 0);
    assert_verdict(record, "math/sqrt/f32", VERDICT_XFAIL);
    const Finding *finding = result_findings(result_of(record, "math/sqrt/f32"))->pdata[0];
    assert_contains(finding->message, "1 of 4294967296 values");
    assert_contains(finding->message, "sqrt(0x1.78e3d2p+53)");
    g_assert_cmpfloat(finding->max_ulp, <, 4);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/planted/just-inside-the-bound", just_inside_the_bound_passes);
    g_test_add_func("/planted/just-over-the-bound", just_over_the_bound_fails);
    g_test_add_func("/planted/pass-by-tolerance", pass_by_tolerance_is_not_shown_over_its_bound);
    g_test_add_func("/planted/wrong-zero-sign", wrong_zero_sign_fails);
    g_test_add_func("/planted/nan-with-no-bound", no_bound_still_needs_a_number);
    g_test_add_func("/planted/unusual-nan", an_unusual_nan_is_named_by_its_bits);
    g_test_add_func("/planted/mixed-lanes", fault_beside_other_lanes_has_its_own_class);
    g_test_add_func("/planted/launch-that-does-nothing", launch_that_does_nothing_fails);
    g_test_add_func("/planted/one-input-of-all-floats", one_input_of_all_floats_is_named);
    return g_test_run();
}
