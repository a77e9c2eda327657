/* OpenCL C's convert_TYPE, vstore_half and vload_half, in every mode. */
#include "oracle/functions/conversions.h"
#include "suites/math/math.h"

typedef struct {
    const char *suffix;
    mpfr_rnd_t rounding;
} Mode;

/* The first is the default, which for an integer result is toward zero. */
static const Mode modes[] = {{"", MPFR_RNDN},
                             {"_rte", MPFR_RNDN},
                             {"_rtz", MPFR_RNDZ},
                             {"_rtp", MPFR_RNDU},
                             {"_rtn", MPFR_RNDD}};
static const unsigned widths[] = {1, 2, 3, 4, 8, 16};

/* math/FAMILY/TYPE, or math/FAMILY/VARIANT/TYPE for a name with a suffix. */
static void add_case(Catalog *catalog, const MathFunction *row, const char *family,
                     const char *suffix, ScalarType type, unsigned width, bool quick)
{
    g_autoptr(GString) name = g_string_new(NULL);
    g_string_printf(name, "math/%s/%s%s%s", family, suffix + !!*suffix, *suffix ? "/" : "",
                    scalar_names[type]);
    if (width > 1)
        g_string_append_printf(name, "x%u", width);
    math_add_case(catalog, row, type, width, quick ? LEVEL_QUICK : LEVEL_FULL, name->str);
}

/* The widths that the quick level runs, as WIDTH bits. It has every function from f32 as a scalar
 * and a vector; of the others, those that round or saturate in earnest. `turn` spreads the widths.
 */
static unsigned quick_widths(ScalarType from, ScalarType to, const Mode *mode, bool saturates,
                             unsigned turn)
{
    unsigned vector = WIDTH(widths[1 + turn % 5]), any = WIDTH(widths[turn % 6]);
    if (from == SCALAR_F32)
        return WIDTH(1) | (mode == modes && !saturates ? WIDTH(4) : vector);
    if (scalar_is_float(to) && conversion_rounds(from, to))
        return scalar_is_float(from) ? WIDTH(1) | vector : any;
    if (scalar_is_float(from) && !scalar_is_float(to))
        return saturates == (mode != modes) ? any : 0;
    return mode == modes && (saturates || scalar_is_float(to) || from == SCALAR_I64) ? any : 0;
}

static void add_conversion(Catalog *catalog, ScalarType from, ScalarType to, const Mode *mode,
                           bool saturates)
{
    bool truncates = mode == modes && !scalar_is_float(to);
    MathFunction row = conversion_row(from, to, truncates ? MPFR_RNDZ : mode->rounding, saturates);
    g_autofree char *family = g_strconcat("convert_", scalar_types[to].opencl, NULL);
    g_autofree char *suffix = g_strconcat(saturates ? "_sat" : "", mode->suffix, NULL);
    row.name = catalog_keep(catalog, g_strconcat(family, suffix, NULL), g_free);
    row.call = catalog_keep(catalog, g_strconcat(family, "$n", suffix, "(a)", NULL), g_free);
    const MathFunction *kept = catalog_copy(catalog, &row, sizeof row);
    unsigned quick =
        quick_widths(from, to, mode, saturates, from + to + (mode - modes) + saturates);
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++)
        add_case(catalog, kept, family, suffix, from, widths[i], quick & WIDTH(widths[i]));
}

/* An aligned vector of three halves takes the room of four, which the arrays do not have: so it
 * goes through the second such place in private memory. */
static char *store_body(const char *family, const char *suffix, unsigned width)
{
    if (width == 3 && g_str_equal(family, "vstorea_half"))
        return g_strdup_printf("ushort8 room = 0;\n"
                               "    vstorea_half3%s(vload3(i, in0), 1, (private half *)&room);\n"
                               "    vstore3(room.s456, i, (global ushort *)out0);",
                               suffix);
    return g_strdup_printf("%s$n%s(%s, i, out0);", family, suffix,
                           width == 1 ? "in0[i]" : "vload$n(i, in0)");
}

static char *load_body(const char *family, unsigned width)
{
    if (width == 3 && g_str_equal(family, "vloada_half"))
        return g_strdup("ushort8 room = 0;\n"
                        "    room.s456 = vload3(i, (global const ushort *)in0);\n"
                        "    vstore3(vloada_half3(1, (private const half *)&room), i, out0);");
    return width == 1 ? g_strdup("out0[i] = vload_half(i, in0);")
                      : g_strdup_printf("vstore$n(%s$n(i, in0), i, out0);", family);
}

static void add_half_access(Catalog *catalog, bool aligned, ScalarType from, ScalarType to,
                            const Mode *mode)
{
    bool stores = to == SCALAR_F16;
    g_autofree char *family =
        g_strconcat(stores ? "vstore" : "vload", aligned ? "a" : "", "_half", NULL);
    MathFunction row = conversion_row(from, to, mode->rounding, false);
    row.name = catalog_keep(catalog, g_strconcat(family, mode->suffix, NULL), g_free);
    row.half_storage = true;
    /* The aligned functions have no scalar form. */
    for (size_t i = aligned; i < G_N_ELEMENTS(widths); i++) {
        unsigned width = widths[i];
        char *body = stores ? store_body(family, mode->suffix, width) : load_body(family, width);
        row.call = catalog_keep(catalog, body, g_free);
        bool quick = width == (aligned ? 3 : 1) || (width == 4 && !aligned);
        add_case(catalog, catalog_copy(catalog, &row, sizeof row), family, mode->suffix, from,
                 width, quick);
    }
}

void math_add_conversions(Catalog *catalog)
{
    if (catalog_language(catalog) != LANGUAGE_OPENCL)
        return;
    const Mode *end = modes + G_N_ELEMENTS(modes);
    for (ScalarType from = 0; from < SCALAR_COUNT; from++)
        for (ScalarType to = 0; to < SCALAR_COUNT; to++)
            for (int saturates = 0; saturates <= !scalar_is_float(to); saturates++)
                for (const Mode *mode = modes; mode < end; mode++)
                    add_conversion(catalog, from, to, mode, saturates);
    for (int aligned = 0; aligned <= 1; aligned++) {
        add_half_access(catalog, aligned, SCALAR_F16, SCALAR_F32, modes);
        for (ScalarType from = SCALAR_F32; from <= SCALAR_F64; from++)
            for (const Mode *mode = modes; mode < end; mode++)
                add_half_access(catalog, aligned, from, SCALAR_F16, mode);
    }
}
