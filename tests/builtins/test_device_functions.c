/* The references and bounds of HIP's device functions, which need no device. */
#include "oracle/assess/assess.h"
#include "oracle/functions/conversions.h"
#include "oracle/functions/device_functions.h"
#include "oracle/functions/special_functions.h"
#include "suites/math/math.h"
#include "suites/suites.h"

#include <math.h>

/* The values are mpmath's, at 400 digits. */
static void special_functions_have_known_values(void)
{
    static const struct {
        int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
        double x;
        const char *y;
    } rows[] = {
        {special_erfinv, 0.25, "0.225312055012178104725014013952277555"},
        {special_erfinv, -1 + 0x1p-53, "-5.86358474875516792720766258583278416"},
        {special_erfcinv, 0x1p-1074, "27.2132932108129488153138238646745892"},
        {special_erfcinv, 1.75, "-0.813419847597618541690289359893421085"},
        {special_erfcx, -3, "16205.9888539995866254695740840502063"},
        {special_erfcx, 11.5, "0.0488765468959822764583509563502894103"},
        {special_erfcx, 12, "0.046854221014893762619588413399396659"},
        {special_erfcx, 0x1p20, "5.38053115413188670377315256103273793e-7"},
        {special_normcdf, -37, "5.72557122252457682268319254827320166e-300"},
        {special_normcdfinv, 0.125, "-1.15034938037600817829676531083058534"},
        {special_bessel_i0, 700, "1.52959334767187373631620722889045086e302"},
        {special_bessel_i1, -2.5, "-2.51671624528869844152819174812237767"},
        {special_rcbrt, -10, "-0.464158883361277889241007635091944658"},
    };
    MPFR_DECL_INIT(x, 64);
    MPFR_DECL_INIT(y, 128);
    MPFR_DECL_INIT(known, 128);
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        mpfr_set_d(x, rows[i].x, MPFR_RNDN);
        mpfr_set_str(known, rows[i].y, 10, MPFR_RNDN);
        g_assert_cmpint(rows[i].function(y, x, MPFR_RNDN), !=, 0);
        mpfr_reldiff(y, known, y, MPFR_RNDN);
        g_assert_cmpfloat(fabs(mpfr_get_d(y, MPFR_RNDN)), <, 1e-34);
    }
}

static MathOperation operation_of(const MathFunction *row, const char *name, ScalarType type,
                                  unsigned width, bool cuda_bounds)
{
    while (!g_str_equal(row->name, name))
        row++;
    return operation_make(row, type, width, (MathConditions){cuda_bounds, .hip = true});
}

static Ruling ruling(MathOperation operation, const Real *x, Real got)
{
    uint64_t arguments[MAX_VALUES], result = scalar_encode(operation.outputs[0], got);
    for (unsigned i = 0; i < operation.input_count; i++)
        arguments[i] = scalar_encode(operation.inputs[i], x[i]);
    return assess(&operation, BY_MPFR, arguments, &result).ruling;
}

#define AT(...) ((const Real[]){__VA_ARGS__})

static void rnorm_is_a_reciprocal(void)
{
    MathOperation rnorm = operation_of(device_functions, "rnorm", SCALAR_F64, 3, false);
    g_assert_cmpint(ruling(rnorm, AT(2, 3, 6), 1.0 / 7), ==, RULING_RIGHT);
    g_assert_cmpint(ruling(rnorm, AT(2, 3, 6), 7), ==, RULING_WRONG);
    g_assert_cmpint(ruling(rnorm, AT(1e200, 0, 0), 0), ==, RULING_UNDEFINED);
    rnorm.conditions.cuda_bounds = true;
    g_assert_cmpint(ruling(rnorm, AT(1e200, 0, 0), 0), ==, RULING_WRONG);
}

static void bounds_are_chosen_and_name_their_source(void)
{
    MathOperation own = operation_of(device_functions, "rcbrt", SCALAR_F32, 1, false);
    MathOperation cuda = operation_of(device_functions, "rcbrt", SCALAR_F32, 1, true);
    g_assert_cmpstr(own.bound_source, ==, OWN_BOUND);
    g_assert_cmpstr(cuda.bound_source, ==, "CUDA C++ Programming Guide");
    g_assert_cmpint(ruling(cuda, AT(8), 0.5 - 0x1p-25), ==, RULING_RIGHT);
    g_assert_cmpint(ruling(cuda, AT(8), 0.5 - 2 * 0x1p-25), ==, RULING_WRONG);
    g_assert_cmpint(ruling(own, AT(8), 0.5 - 4 * 0x1p-25), ==, RULING_RIGHT);
    g_assert_cmpint(ruling(own, AT(8), 0.5 - 5 * 0x1p-25), ==, RULING_WRONG);
}

static void bessel_tolerance_is_absolute_from_eight(void)
{
    MathOperation bessel = operation_of(device_functions, "j0", SCALAR_F32, 1, true);
    g_assert_cmpint(ruling(bessel, AT(9), j0(9) + 2.1e-6), ==, RULING_RIGHT);
    g_assert_cmpint(ruling(bessel, AT(9), j0(9) + 2.3e-6), ==, RULING_WRONG);
    g_assert_cmpint(ruling(bessel, AT(7), j0(7) + 1e-6), ==, RULING_WRONG);
    g_assert_cmpint(ruling(bessel, AT(0), 1 + 0x1p-23), ==, RULING_RIGHT);
}

static void integer_intrinsics_have_known_values(void)
{
    static const struct {
        const char *name;
        ScalarType type;
        Real x[3], y;
    } rows[] = {
        {"clz", SCALAR_I32, {0}, 32},
        {"clzll", SCALAR_I64, {-1}, 0},
        {"ffs", SCALAR_I32, {40}, 4},
        {"brev", SCALAR_U32, {6}, 0x60000000},
        {"hadd", SCALAR_I32, {INT32_MIN, -1}, -0x40000001},
        {"urhadd", SCALAR_U32, {UINT32_MAX, 2}, 0x80000001},
        {"mul24", SCALAR_I32, {0x1ffffff, 3}, -3},
        {"mul64hi", SCALAR_I64, {-1, 5}, -1},
        {"umul64hi", SCALAR_U64, {UINT64_MAX, 5}, 4},
        {"sad", SCALAR_I32, {INT32_MIN, INT32_MAX, 3}, 2},
        {"byte_perm", SCALAR_U32, {0x33221100, 0x77665544, 0x1746}, 0x11774466},
        {"funnelshift_l", SCALAR_U32, {0xa0000000, 1, 36}, 0x1a},
        {"funnelshift_rc", SCALAR_U32, {5, 9, 36}, 9},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        MathOperation operation =
            operation_of(integer_intrinsics, rows[i].name, rows[i].type, 1, true);
        g_assert_cmpint(ruling(operation, rows[i].x, rows[i].y), ==, RULING_RIGHT);
        g_assert_cmpint(ruling(operation, rows[i].x, rows[i].y + 1), ==, RULING_WRONG);
    }
}

static void half_comparisons_differ_at_nan(void)
{
    MathOperation ordered = operation_of(half_functions, "hne", SCALAR_F16, 1, true);
    MathOperation unordered = operation_of(half_functions, "hneu", SCALAR_F16, 1, true);
    g_assert_cmpint(ruling(ordered, AT(NAN, 1), 1), ==, RULING_WRONG);
    g_assert_cmpint(ruling(unordered, AT(NAN, 1), 1), ==, RULING_RIGHT);
}

static void operand_out_of_range_is_not_judged(void)
{
    MathFunction row = conversion_row(SCALAR_F32, SCALAR_I8, MPFR_RNDU, false);
    MathOperation upward = operation_make(&row, SCALAR_F32, 1, (MathConditions){0});
    g_assert_cmpint(ruling(upward, AT(-127.5), -127), ==, RULING_RIGHT);
    g_assert_cmpint(ruling(upward, AT(-127.5), -128), ==, RULING_WRONG);
    g_assert_cmpint(ruling(upward, AT(-128.5), 127), ==, RULING_UNDEFINED);
}

/* So that a target with no device still compiles all that a device would compute. */
static void each_math_case_has_a_builtins_case(void)
{
    static const char *const operators[] = {"add", "sub", "mul", "div", "recip", NULL};
    Settings settings = {0};
    g_autoptr(Catalog) catalog = suites_catalog(BACKEND_HIP, &settings, NULL);
    const GPtrArray *cases = catalog_cases(catalog);
    unsigned checked = 0;
    for (guint i = 0; i < cases->len; i++) {
        g_auto(GStrv) path = g_strsplit(((const Case *)cases->pdata[i])->name, "/", -1);
        if (!g_str_equal(path[0], "math") || g_strv_contains(operators, path[1]))
            continue;
        g_autofree char *twin = g_strdup_printf("builtins/%s/%.3s", path[1], path[2]);
        g_assert_cmpstr(catalog_find(catalog, twin) ? NULL : twin, ==, NULL);
        checked++;
    }
    g_assert_cmpuint(checked, >, 400);
}

static Ruling ruling_under(bool hip_bounds, const char *name, Real x, Real got)
{
    g_auto(Settings) settings;
    settings_init(&settings);
    g_autoptr(Catalog) catalog = suites_catalog(BACKEND_HIP, &settings, NULL);
    MathConditions conditions = {.hip = true, .hip_bounds = hip_bounds};
    return ruling(math_operation(catalog_find(catalog, name), conditions), &x, got);
}

static void hip_bounds_ease_only_what_amd_documents(void)
{
    static const struct {
        const char *name;
        Real x, got;
        bool allowed;
    } rows[] = {
        {"math/fsqrt_rn/f32", 9, 3 + 0x1p-22, true}, {"math/fsqrt_rn/f32", 9, 3 + 0x1p-21},
        {"math/fsqrt_rn/f32", 0x1p-140, 0, true},    {"math/frsqrt_rn/f32", 9, 0x1.555558p-2, true},
        {"math/sqrt/f64", 9, 3 + 0x1p-51, true},     {"math/sqrt/f64", 9, 3 + 0x1p-50},
        {"math/dsqrt_rn/f64", 9, 3 + 0x1p-51},       {"math/fsqrt_rz/f32", 9, 3 + 0x1p-22},
        {"math/cbrt/f32", 2, 0x1.428a34p0, true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_assert_cmpint(ruling_under(false, rows[i].name, rows[i].x, rows[i].got), ==,
                        RULING_WRONG);
        g_assert_cmpint(ruling_under(true, rows[i].name, rows[i].x, rows[i].got) != RULING_WRONG,
                        ==, rows[i].allowed);
    }
}

static void fast_intrinsics_are_bounded_only_where_cuda_says(void)
{
    static const struct {
        const char *name;
        Real x[2], got;
        Ruling ruling;
    } rows[] = {
        {"sinf", {0}, 3.5e-7, RULING_RIGHT},
        {"sinf", {0}, 4e-7, RULING_WRONG},
        {"cosf", {3}, -0.98999, RULING_WRONG},
        {"cosf", {4}, 0.5, RULING_UNDEFINED},
        {"exp10f", {3}, 1000 + 10 * 0x1p-14, RULING_RIGHT},
        {"exp10f", {3}, 1000 + 11 * 0x1p-14, RULING_WRONG},
        {"log2f", {1}, 0x1p-22, RULING_RIGHT},
        {"log2f", {8}, 3 + 3 * 0x1p-22, RULING_WRONG},
        {"fdividef", {6, -2}, -3 + 3 * 0x1p-22, RULING_WRONG},
        {"fdividef", {0x1p127, 0x1p127}, 0, RULING_UNDEFINED},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        MathOperation cuda = operation_of(fast_intrinsics, rows[i].name, SCALAR_F32, 1, true);
        MathOperation other = operation_of(fast_intrinsics, rows[i].name, SCALAR_F32, 1, false);
        g_assert_cmpint(ruling(cuda, rows[i].x, rows[i].got), ==, rows[i].ruling);
        g_assert_cmpint(ruling(other, rows[i].x, rows[i].got), ==, RULING_RIGHT);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/device-functions/special", special_functions_have_known_values);
    g_test_add_func("/device-functions/rnorm", rnorm_is_a_reciprocal);
    g_test_add_func("/device-functions/bounds", bounds_are_chosen_and_name_their_source);
    g_test_add_func("/device-functions/hip-bounds", hip_bounds_ease_only_what_amd_documents);
    g_test_add_func("/device-functions/bessel", bessel_tolerance_is_absolute_from_eight);
    g_test_add_func("/device-functions/integers", integer_intrinsics_have_known_values);
    g_test_add_func("/device-functions/fast", fast_intrinsics_are_bounded_only_where_cuda_says);
    g_test_add_func("/device-functions/half", half_comparisons_differ_at_nan);
    g_test_add_func("/conversions/range", operand_out_of_range_is_not_judged);
    g_test_add_func("/device-functions/builtins", each_math_case_has_a_builtins_case);
    return g_test_run();
}
