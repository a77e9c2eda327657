/* New faults, planted in PoCL where a rule knows an old one. */
#include "tests/support/support.h"

#include <string.h>

#define RUN "run --targets targets.yaml --cache "

static void plant(const char *from, const char *to)
{
    g_autofree char *env = g_strdup_printf("FAULT_FROM: '%s', FAULT_TO: '%s'", from, to);
    write_pocl_targets("rewrite", env);
}

/* The caller frees what it printed. */
static char *G_GNUC_PRINTF(2, 3) expect(int status, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *line = g_strdup_vprintf(format, args);
    va_end(args);
    g_auto(Outcome) outcome = gpuconform("%s", line);
    assert_status(&outcome, status);
    return g_steal_pointer(&outcome.out);
}

static void expect_line(int status, const char *arguments, const char *part)
{
    g_autofree char *out = expect(status, "%s", arguments);
    assert_contains(out, part);
}

static void expect_red_beside_a_known_defect(const char *name, const char *from, const char *to)
{
    plant("nothing", "nothing");
    g_free(expect(0, RUN "--out known %s", name));
    g_autoptr(RunRecord) known = load_run("known");
    assert_verdict(known, name, VERDICT_XFAIL);
    g_free(expect(0, RUN "--out reseeded --seed 77 %s", name));
    g_free(expect(0, "diff known reseeded"));
    plant(from, to);
    g_free(expect(1, RUN "--out broken %s", name));
    g_free(expect(1, RUN "--out broken-reseeded --seed 77 %s", name));
    expect_line(1, "diff known broken", "REGRESSION");
    expect_line(1, "accept broken-reseeded --baseline known", "REJECT");
}

static void more_wrong_values(void)
{
    expect_red_beside_a_known_defect("math/cosh/f64", "cosh(a)",
                                     "(fabs(a) > 0.1 && fabs(a) < 700 ? -42 : cosh(a))");
    expect_line(0, "known explain math/cosh/f64 --results broken", "none of the rule's pins");
}

static void reversed_lanes(void)
{
    expect_red_beside_a_known_defect("math/sin/f32x4", "sin(a)", "sin(a).wzyx");
}

static void a_kernel_that_never_runs(void)
{
    write_pocl_targets("rewrite", NULL);
    g_free(expect(0, RUN "--out ran regress/sin-large-lane"));
    write_pocl_targets("rewrite", "FAULT: idle");
    write_file("any.yaml", "rules: {tests: '*', kind: [accuracy, special-value, wrong-result], "
                           "reason: r}");
    g_free(expect(1, RUN "--out idle --known-failures any.yaml regress/sin-large-lane math/cos/f32 "
                         "compiler/printf/text link/direct/calls/optimised"));
    g_autoptr(RunRecord) record = load_run("idle");
    for (guint i = 0; i < record_plan_size(record->targets->pdata[0]); i++)
        assert_failed(record, record_result(record->targets->pdata[0], i)->name, KIND_NOT_STORED);
    g_autofree char *diff = expect(1, "diff ran idle");
    assert_contains(diff, "now not-stored");
    g_assert_null(strstr(diff, "Partly fixed"));
}

#define COS "--known-failures cos.yaml math/cos/f32"

static void an_updated_list_knows_only_its_values(void)
{
    plant("cos(a)", "(a == 2 ? NAN : cos(a))");
    write_file("cos.yaml", "version: 1\n");
    g_free(expect(1, RUN "--out nan " COS));
    g_free(expect(0, "known update nan --file cos.yaml"));
    g_free(expect(0, "known check cos.yaml --require-pins"));
    g_free(expect(0, RUN "--out nan " COS));
    g_free(expect(0, RUN "--out nan-reseeded --seed 5 " COS));
    static const char *const worse[] = {"42", "(a == 2 ? 42 : cos(a))", "(a == 3 ? NAN : cos(a))",
                                        "(fabs(a) == 2 ? NAN : cos(a))"};
    for (size_t i = 0; i < G_N_ELEMENTS(worse); i++) {
        plant("cos(a)", worse[i]);
        g_free(expect(1, RUN "--out worse " COS));
        g_free(expect(1, "diff nan worse"));
    }
}

#define SQRT "--known-failures sqrt.yaml math/sqrt/f32"

/* No count and no largest error tells these two apart. */
static void a_function_that_was_wrong_everywhere(void)
{
    write_file("sqrt.yaml", "rules:\n  - tests: math/sqrt/f32 # mine\n"
                            "    kind: [accuracy, special-value]\n    reason: It is off.\n");
    plant("sqrt(a)", "(sqrt(a) * 3)");
    g_free(expect(0, RUN "--out thrice " SQRT));
    g_auto(Outcome) check = gpuconform("known check sqrt.yaml");
    assert_status(&check, 0);
    assert_contains(check.err, "warning: sqrt.yaml:2: the rule is not pinned");
    g_free(expect(1, "known check sqrt.yaml --require-pins"));
    plant("sqrt(a)", "(sqrt(a) * 2)");
    g_free(expect(0, RUN "--out twice " SQRT));

    expect_line(0, "known update thrice --file sqrt.yaml", "pinned the rule at sqrt.yaml:2");
    g_autofree char *list = read_file("sqrt.yaml");
    assert_contains(list, "# mine\n    kind: [accuracy, special-value]\n    reason: It is off.\n"
                          "    pins:\n      math/sqrt/f32: ");
    expect_line(0, "known update thrice --file sqrt.yaml", "nothing to change");
    g_free(expect(0, "report thrice --known-failures sqrt.yaml"));
    g_free(expect(1, RUN "--out twice " SQRT));
    expect_line(1, "diff thrice twice", "with other wrong values");
}

static void a_small_error_may_not_grow(void)
{
    write_file("sqrt.yaml", "version: 1\n");
    plant("sqrt(a)", "(a > 1 && a < 4 ? sqrt(a) * (1 + 0x1p-19f) : sqrt(a))");
    g_free(expect(1, RUN "--out slight " SQRT));
    g_free(expect(0, "known update slight --file sqrt.yaml"));
    g_free(expect(0, RUN "--out slight --seed 9 " SQRT));
    plant("sqrt(a)", "(a > 1 && a < 4 ? sqrt(a) * (1 + 0x1p-18f) : sqrt(a))");
    g_free(expect(1, RUN "--out grown " SQRT));
}

static void rare_garbage_is_not_the_known_defect(void)
{
    write_file("sqrt.yaml",
               "rules: {tests: math/sqrt/f32, kind: [accuracy, special-value], reason: r}");
    plant("sqrt(a)", "(a == 2 ? NAN : sqrt(a))");
    g_free(expect(0, RUN "--out one-nan " SQRT));
    g_free(expect(0, "known update one-nan --file sqrt.yaml"));
    plant("sqrt(a)", "(as_uint(a) % 100019u == 4321u && a > 0 ? -42.0f : sqrt(a))");
    expect_line(1, RUN "--out rare --level full " SQRT, "= -0x1.5p+5");
}

static void write_case(const char *body, const char *output)
{
    write_pocl_targets(NULL, NULL);
    write_file("mine.yaml",
               "language: opencl\nsource: 'kernel void k(global float *out) { %s }'\nkernel: k\n"
               "args: [{buffer: f32, %s}]\n",
               body, output);
}

#define MINE RUN "--out mine --cases mine.yaml regress/mine "

static void a_zeros_sign_covers_no_other_value(void)
{
    write_file("zero.yaml", "rules: {tests: regress/mine, kind: special-value, "
                            "log: 'is -0, expected 0', reason: r}");
    static const char *const outputs[] = {"data: [5, 5], expect: [0.0, 0.0]",
                                          "data: [5, 5], expect: [0.0, 1.0]"};
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++) {
        write_case("out[0] = -0.0f; out[1] = 999;", outputs[i]);
        expect_line(1, MINE "--known-failures zero.yaml", "args[0][1] is 999");
    }
    write_case("out[0] = -0.0f; out[1] = 1;", outputs[1]);
    g_free(expect(0, MINE "--known-failures zero.yaml"));
}

static void a_case_file_has_guards(void)
{
    write_case("for (int i = 0; i < 8; i++) out[i] = 1;", "count: 4, expect: [1, 1, 1, 1]");
    expect_line(1, MINE, "overrun: the kernel wrote up to 16 bytes past the end of args[0]");
}

static void a_stored_zero_is_a_wrong_value(void)
{
    write_case("out[0] = 0;", "count: 1, expect: [7]");
    expect_line(1, MINE, "wrong-result: 1 of 1 values are wrong\n    args[0][0] is 0, expected 7");
}

static void a_user_retracts_a_shipped_rule(void)
{
    plant("sinpi(one)", "0; out[1] = 0; return");
    expect_line(0, RUN "--out fixed regress/sinpi-zero-sign", "'expect: pass'");
    write_file("fixed.yaml", "rules: {tests: regress/sinpi-zero-sign, expect: pass, reason: r}");
    expect_line(0,
                RUN "--out fixed --known-failures fixed.yaml --xpass fail regress/sinpi-zero-sign",
                "OK: 1 pass");
    plant("nothing", "nothing");
    g_free(expect(1, RUN "--out back --known-failures fixed.yaml regress/sinpi-zero-sign"));
    expect_line(0, "known explain regress/sinpi-zero-sign --results back", "retracts it");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/hidden/more-wrong-values", more_wrong_values);
    g_test_add_func("/hidden/reversed-lanes", reversed_lanes);
    g_test_add_func("/hidden/never-runs", a_kernel_that_never_runs);
    g_test_add_func("/hidden/updated-list", an_updated_list_knows_only_its_values);
    g_test_add_func("/hidden/wrong-everywhere", a_function_that_was_wrong_everywhere);
    g_test_add_func("/hidden/small-error", a_small_error_may_not_grow);
    g_test_add_func("/hidden/rare-garbage", rare_garbage_is_not_the_known_defect);
    g_test_add_func("/hidden/zero-sign", a_zeros_sign_covers_no_other_value);
    g_test_add_func("/hidden/guards", a_case_file_has_guards);
    g_test_add_func("/hidden/stored-zero", a_stored_zero_is_a_wrong_value);
    g_test_add_func("/hidden/retraction", a_user_retracts_a_shipped_rule);
    return g_test_run();
}
