/* Faults planted in PoCL's compiler, under the built-ins suite and the conversions. */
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

static void assert_only_finding(const RunRecord *record, const char *name, FindingKind kind,
                                const char *start)
{
    const Finding *finding = assert_failed(record, name, kind);
    g_assert_cmpuint(result_findings(result_of(record, name))->len, ==, 1);
    assert_contains(finding->message, start);
}

static json_int_t measure(const RunRecord *record, const char *name, const char *key)
{
    return json_integer_value(json_object_get(result_of(record, name)->measures, key));
}

static void undeclared_overload_is_named(void)
{
    g_autoptr(RunRecord) record = run_with("FAULT_FROM: 'modf(ARGUMENT(float8, 4), (LOCAL', "
                                           "FAULT_TO: 'modf(1, ARGUMENT(float8, 4), (LOCAL'",
                                           "builtins/modf/f32 builtins/fabs/f32");
    assert_only_finding(record, "builtins/modf/f32", KIND_BUILD,
                        "float8 modf(float8, local float8*): ");
    g_assert_cmpint(measure(record, "builtins/modf/f32", "overloads"), ==, 18);
    assert_verdict(record, "builtins/fabs/f32", VERDICT_PASS);
    g_assert_cmpint(measure(record, "builtins/fabs/f32", "launched"), ==, 6);
}

static void unlinked_overload_is_named_with_no_launch(void)
{
    g_autoptr(RunRecord) record =
        run_with("FAULT_FROM: ' clz(ARGUMENT(int4', FAULT_TO: ' nowhere(ARGUMENT(int4', "
                 "FAULT_PREFIX: 'int4 nowhere(int4);'",
                 "--depth compile builtins/clz/i32 builtins/clz/u32");
    assert_only_finding(record, "builtins/clz/i32", KIND_LINK, "int4 clz(int4): ");
    assert_verdict(record, "builtins/clz/u32", VERDICT_PASS);
    g_assert_cmpint(measure(record, "builtins/clz/u32", "launched"), ==, 0);
}

static void wider_overload_does_not_stand_in(void)
{
    g_autoptr(RunRecord) record =
        run_with("FAULT_FROM: 'clz(ARGUMENT(short,', FAULT_TO: 'clz((int)ARGUMENT(short,'",
                 "builtins/clz/i16");
    assert_only_finding(record, "builtins/clz/i16", KIND_BUILD, "short clz(short): ");
}

static void idle_launch_fails(void)
{
    g_autoptr(RunRecord) record = run_with("FAULT: idle", "builtins/atomic_inc/i32");
    assert_failed(record, "builtins/atomic_inc/i32", KIND_LAUNCH);
    g_assert_cmpuint(result_findings(result_of(record, "builtins/atomic_inc/i32"))->len, ==, 2);
}

static bool has_finding(const RunRecord *record, const char *name, const char *part)
{
    const GPtrArray *findings = result_findings(result_of(record, name));
    for (guint i = 0; i < findings->len; i++)
        if (strstr(((const Finding *)findings->pdata[i])->message, part))
            return true;
    return false;
}

static void macros_must_agree_with_the_api(void)
{
    g_autoptr(RunRecord) record =
        run_with("FAULT_PREFIX: \"#undef cl_khr_byte_addressable_store\\n"
                 "#define cl_khr_kernel_clock 1\\n#undef __opencl_c_int64\\n"
                 "#undef __ENDIAN_LITTLE__\\n\"",
                 "builtins/macros");
    const char *extensions = "builtins/macros/extensions";
    g_assert_true(has_finding(record, extensions, "has cl_khr_byte_addressable_store, but"));
    g_assert_true(has_finding(record, extensions, "defines cl_khr_kernel_clock, but"));
    g_assert_false(has_finding(record, extensions, "cl_khr_fp64"));
    assert_only_finding(record, "builtins/macros/features", KIND_API, "has __opencl_c_int64, but");
    assert_only_finding(record, "builtins/macros/device", KIND_API, "__ENDIAN_LITTLE__ is not 1");
}

static void wrong_rounding_is_found(void)
{
    g_autoptr(RunRecord) record =
        run_with("FAULT_FROM: '_rtp(', FAULT_TO: '_rte('",
                 "math/convert_short/rtp/f32 math/convert_float/rtp/u64 math/vstore_half/rtp/f32 "
                 "math/vstorea_half/rtp/f32x3 math/vstorea_half/rtn/f32x3");
    assert_failed(record, "math/convert_short/rtp/f32", KIND_WRONG_RESULT);
    assert_failed(record, "math/convert_float/rtp/u64", KIND_ACCURACY);
    g_assert_true(has_finding(record, "math/vstore_half/rtp/f32", "rounded among the subnormals"));
    g_assert_true(has_finding(record, "math/vstorea_half/rtp/f32x3", "not correctly rounded\n"));
    assert_verdict(record, "math/vstorea_half/rtn/f32x3", VERDICT_PASS);
}

static void lost_saturation_is_found(void)
{
    g_autoptr(RunRecord) record =
        run_with("FAULT_FROM: '_sat(', FAULT_TO: '('",
                 "math/convert_uchar/sat/i16 math/convert_uchar/i16 math/convert_int/sat/u64x2");
    assert_only_finding(record, "math/convert_uchar/sat/i16", KIND_WRONG_RESULT,
                        "65025 of 65536 values");
    assert_failed(record, "math/convert_int/sat/u64x2", KIND_WRONG_RESULT);
    assert_verdict(record, "math/convert_uchar/i16", VERDICT_PASS);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/builtins/undeclared", undeclared_overload_is_named);
    g_test_add_func("/builtins/unlinked", unlinked_overload_is_named_with_no_launch);
    g_test_add_func("/builtins/wider", wider_overload_does_not_stand_in);
    g_test_add_func("/builtins/idle", idle_launch_fails);
    g_test_add_func("/builtins/macros", macros_must_agree_with_the_api);
    g_test_add_func("/conversions/rounding", wrong_rounding_is_found);
    g_test_add_func("/conversions/saturation", lost_saturation_is_found);
    return g_test_run();
}
