/* HIP's device functions beyond those that it shares with OpenCL C. A case is named after the
 * function without its underscores; a half2 function is the f16x2 case of its scalar twin. */
#include "oracle/functions/device_functions.h"
#include "oracle/functions/conversions.h"
#include "suites/math/math.h"

static const struct {
    const char *suffix;
    mpfr_rnd_t rounding;
} directions[] = {{"_rn", MPFR_RNDN}, {"_rz", MPFR_RNDZ}, {"_ru", MPFR_RNDU}, {"_rd", MPFR_RNDD}};

static const char *G_GNUC_PRINTF(2, 3) text(Catalog *catalog, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *made = g_strdup_vprintf(format, args);
    va_end(args);
    return catalog_keep(catalog, made, g_free);
}

static const char *arguments_of(const MathFunction *row)
{
    static const char *const lists[] = {"(a)", "(a, b)", "(a, b, c)"};
    return lists[row->operands ? strlen(row->operands) - 1 : 0];
}

static void add_row(Catalog *catalog, MathFunction row, ScalarType type, unsigned width)
{
    row.types = TYPE(type);
    row.widths = WIDTH(width);
    math_add_function(catalog, catalog_copy(catalog, &row, sizeof row));
}

/* The name itself says how it rounds. */
static MathFunction rounded_by_name(MathFunction row, mpfr_rnd_t rounding)
{
    for (ScalarType type = 0; type <= SCALAR_F64; type++) {
        row.opencl[type] = row.hip_allows[type] = 0;
        row.cuda[type] = ROUNDED;
    }
    row.cuda_source = CUDA_MATH_API;
    row.rounding = rounding;
    return row;
}

static void add_directed(Catalog *catalog, const char *name, const char *model, ScalarType type,
                         size_t direction_count)
{
    for (size_t i = 0; i < direction_count; i++) {
        MathFunction row = rounded_by_name(*math_function_named(model), directions[i].rounding);
        /* The estimate rounds to nearest, and so gives x - x the wrong sign downward. */
        MathEstimate estimate = *row.estimate;
        estimate.exact = estimate.exact_zeros = false;
        row.estimate = catalog_copy(catalog, &estimate, sizeof estimate);
        row.name = text(catalog, "%s%s", name, directions[i].suffix);
        row.hip = text(catalog, "__%s%s", row.name, arguments_of(&row));
        /* Despite their names, AMD documents an error of 1 ULP. */
        if (g_str_equal(row.name, "fsqrt_rn") || g_str_equal(row.name, "frsqrt_rn")) {
            row.hip_allows[type] = 1;
            row.hip_flushes = true;
        }
        add_row(catalog, row, type, 1);
    }
}

static void add_directed_arithmetic(Catalog *catalog)
{
    static const char *const rows[][3] = {
        {"sqrt", "fsqrt", "dsqrt"}, {"add", "fadd", "dadd"}, {"sub", "fsub", "dsub"},
        {"mul", "fmul", "dmul"},    {"div", "fdiv", "ddiv"}, {"recip", "frcp", "drcp"},
        {"fma", "fmaf", "fma"},
    };
    for (ScalarType type = SCALAR_F32; type <= SCALAR_F64; type++)
        for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
            add_directed(catalog, rows[i][type], rows[i][0], type, G_N_ELEMENTS(directions));
    add_directed(catalog, "frsqrt", "rsqrt", SCALAR_F32, 1);
}

static void add_conversion(Catalog *catalog, ScalarType from, ScalarType to, const char *suffix,
                           mpfr_rnd_t rounding)
{
    static const char *const words[SCALAR_COUNT] = {
        [SCALAR_F16] = "half",  [SCALAR_F32] = "float",  [SCALAR_F64] = "double",
        [SCALAR_I16] = "short", [SCALAR_U16] = "ushort", [SCALAR_I32] = "int",
        [SCALAR_U32] = "uint",  [SCALAR_I64] = "ll",     [SCALAR_U64] = "ull",
    };
    MathFunction row = rounded_by_name(conversion_row(from, to, rounding, false), rounding);
    row.name = text(catalog, "%s2%s%s", words[from], words[to], suffix);
    row.hip = text(catalog, "__%s(a)", row.name);
    add_row(catalog, row, from, 1);
}

static void add_directed_conversion(Catalog *catalog, ScalarType from, ScalarType to)
{
    bool rounds = conversion_rounds(from, to);
    for (size_t i = 0; i < (rounds ? G_N_ELEMENTS(directions) : 1); i++)
        add_conversion(catalog, from, to, directions[i].suffix, directions[i].rounding);
}

static void add_conversions(Catalog *catalog, ScalarType real)
{
    for (ScalarType integer = real == SCALAR_F16 ? SCALAR_I16 : SCALAR_I32; integer < SCALAR_COUNT;
         integer++) {
        add_directed_conversion(catalog, real, integer);
        add_directed_conversion(catalog, integer, real);
    }
    if (real != SCALAR_F64)
        add_directed_conversion(catalog, real + 1, real);
}

static void add_packed_conversion(Catalog *catalog, ScalarType from, ScalarType to,
                                  const char *name, const char *call)
{
    MathFunction row = rounded_by_name(conversion_row(from, to, MPFR_RNDN, false), MPFR_RNDN);
    row.name = name;
    row.hip = call;
    add_row(catalog, row, from, 2);
}

/* OpenCL's bounds for half serve as they are; CUDA documents these as rounding to nearest. */
static void add_half_math(Catalog *catalog, const char *model, const char *scalar, const char *pair)
{
    MathFunction row = *math_function_named(model);
    row.name = scalar + strspn(scalar, "_");
    row.cuda[SCALAR_F16] = ROUNDED;
    row.cuda_source = CUDA_MATH_API;
    for (unsigned width = 1; width <= 2; width++) {
        row.hip = text(catalog, "%s%s", width == 1 ? scalar : pair, arguments_of(&row));
        add_row(catalog, row, SCALAR_F16, width);
    }
}

/* __hadd_sat has __hadd2_sat; __heq has __heq2, which gives 1.0 or 0.0 in each lane, and __hbeq2,
 * which says whether both lanes agree. */
static void add_half_function(Catalog *catalog, const MathFunction *scalar)
{
    add_row(catalog, *scalar, SCALAR_F16, 1);
    if (g_str_equal(scalar->name, "hisinf"))
        return;
    MathFunction row = *scalar;
    int stem = (int)strcspn(row.name, "_");
    row.results = "t";
    row.hip = text(catalog, "__%.*s2%s%s", stem, row.name, row.name + stem, arguments_of(&row));
    add_row(catalog, row, SCALAR_F16, 2);
    if (!scalar->results || !scalar->operands)
        return;
    row = *scalar;
    row.operands = "TT";
    row.name = text(catalog, "hb%s2", scalar->name + 1);
    row.hip = text(catalog, "__%s(*(const $T *)a, *(const $T *)b)", row.name);
    add_row(catalog, row, SCALAR_F16, 2);
}

static void add_half_precision(Catalog *catalog)
{
    static const char *const operators[][3] = {
        {"add", "__hadd", "__hadd2"}, {"sub", "__hsub", "__hsub2"}, {"mul", "__hmul", "__hmul2"},
        {"div", "__hdiv", "__h2div"}, {"fma", "__hfma", "__hfma2"}, {"fabs", "__habs", "__habs2"},
        {"recip", "hrcp", "h2rcp"},
    };
    static const char *const functions[] = {"ceil",  "cos", "exp",  "exp2",  "exp10",
                                            "floor", "log", "log2", "log10", "rint",
                                            "rsqrt", "sin", "sqrt", "trunc"};
    for (size_t i = 0; i < G_N_ELEMENTS(operators); i++)
        add_half_math(catalog, operators[i][0], operators[i][1], operators[i][2]);
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++)
        add_half_math(catalog, functions[i], text(catalog, "h%s", functions[i]),
                      text(catalog, "h2%s", functions[i]));
    for (const MathFunction *row = half_functions; row->name; row++)
        add_half_function(catalog, row);
    add_conversions(catalog, SCALAR_F16);
    add_conversion(catalog, SCALAR_F32, SCALAR_F16, "", MPFR_RNDN);
    add_conversion(catalog, SCALAR_F16, SCALAR_F32, "", MPFR_RNDN);
    add_packed_conversion(catalog, SCALAR_F16, SCALAR_F32, "half22float2", "__half22float2(a)");
    add_packed_conversion(catalog, SCALAR_F32, SCALAR_F16, "float22half2_rn",
                          "__float22half2_rn(a)");
    add_packed_conversion(catalog, SCALAR_F32, SCALAR_F16, "floats2half2_rn",
                          "__floats2half2_rn(a.x, a.y)");
}

/* The first order of each function goes under the plain name. */
static void add_bessel_orders(Catalog *catalog)
{
    for (const MathFunction *row = bessel_functions_of_order; row->name; row++) {
        bool plain = row == bessel_functions_of_order || !g_str_equal(row[-1].name, row->name);
        const char *order = plain ? "" : text(catalog, "-order-%d", GPOINTER_TO_INT(row->data));
        for (ScalarType type = SCALAR_F32; type <= SCALAR_F64; type++)
            math_add_case(catalog, row, type, 1, LEVEL_QUICK,
                          text(catalog, "math/%s/%s%s", row->name, scalar_names[type], order));
    }
}

void math_add_device_functions(Catalog *catalog)
{
    if (catalog_language(catalog) != LANGUAGE_HIP)
        return;
    for (const MathFunction *row = device_functions; row->name; row++)
        math_add_function(catalog, row);
    add_bessel_orders(catalog);
    for (const MathFunction *row = integer_intrinsics; row->name; row++)
        math_add_function(catalog, row);
    add_directed_arithmetic(catalog);
    add_conversions(catalog, SCALAR_F32);
    add_conversions(catalog, SCALAR_F64);
    add_half_precision(catalog);
    for (const MathFunction *row = fast_intrinsics; row->name; row++)
        math_add_function(catalog, row);
}
