/* The families idiom, call and size: each case is a row of the table of idioms. */
#include "suites/compiler/compiler.h"
#include "suites/compiler/idiom_table.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { CONSTANT_ROWS = 3, ROWS = 64, BUFFER_ROWS = ROWS - CONSTANT_ROWS, GROUP_SIZE = 4 };

typedef uint64_t Row[3];

static const Row constant_rows[CONSTANT_ROWS] = {
    {0x0123456789abcdef, 0xfedcba9876543211, 13},
    {0xffffffff80000000, 0x7fffffffffffffff, 0x8000000000000020},
    {77, 0, 0xffffffffffffffff},
};

typedef struct {
    const Idiom *idiom;
    ScalarType type; /* of its results */
} IdiomVariant;

static char *idiom_source(const Case *self, G_GNUC_UNUSED const Device *device)
{
    const IdiomVariant *variant = self->data;
    GString *source = compiler_source_new(self);
    if (variant->idiom->real) {
        compiler_define(source, "REAL", variant->type == SCALAR_F32 ? "float" : "double");
        compiler_define(source, "MATH", variant->type == SCALAR_F32 ? "MATH_F32" : "MATH_F64");
    }
    compiler_define(source, "RESULT", variant->idiom->real ? "REAL" : "u64");
    compiler_define(
        source, "IDIOM(name)",
        "HELPER ALWAYS_INLINE void OWN(idiom)(GLOBAL RESULT *out, u64 a, u64 b, u64 c)");
    compiler_define(source, "SLOTS", "%d", IDIOM_SLOTS);
    compiler_define(source, "BUFFER_ROWS", "%d", BUFFER_ROWS);
    for (int i = 0; i < CONSTANT_ROWS; i++) {
        const uint64_t *row = constant_rows[i];
        g_autofree char *name = g_strdup_printf("CONSTANTS_%d", i);
        compiler_define(source, name, "0x%" PRIx64 "UL, 0x%" PRIx64 "UL, 0x%" PRIx64 "UL", row[0],
                        row[1], row[2]);
    }
    compiler_append_section(source, variant->idiom->file, "IDIOM", variant->idiom->name);
    return g_string_free(g_string_append(source, compiler_file("idiom")), FALSE);
}

/* Every pair of a few edges, then random words of every length. */
static void choose_operands(Test *t, Row *rows)
{
    static const uint64_t edges[] = {
        0, 1, UINT64_MAX, 0x7fffffff7fff7f7f, 0x8000000080008080, 0xffffffff80000000};
    enum { EDGES = G_N_ELEMENTS(edges) };
    GRand *random = compiler_random(t);
    for (int row = 0; row < BUFFER_ROWS; row++) {
        const int picks[] = {row / EDGES, row % EDGES, (row / EDGES + row) % EDGES};
        for (int i = 0; i < 3; i++) {
            uint64_t bits = compiler_random_bits(random);
            int shift = row % 2 ? g_rand_int_range(random, 0, 64) : 0;
            rows[row][i] = row < EDGES * EDGES ? edges[picks[i]] : bits >> shift;
        }
    }
    memcpy(rows + BUFFER_ROWS, constant_rows, sizeof constant_rows);
}

/* Slots that the idiom does not write keep what they held. */
static void model(const IdiomVariant *variant, const uint64_t *row, void *out)
{
    if (variant->idiom->integer) {
        variant->idiom->integer(out, row[0], row[1], row[2]);
        return;
    }
    long double reals[IDIOM_SLOTS];
    for (int i = 0; i < IDIOM_SLOTS; i++)
        reals[i] = NAN;
    variant->idiom->real(reals, row[0], row[1], row[2]);
    for (int i = 0; i < IDIOM_SLOTS; i++)
        if (!isnan(reals[i]))
            scalar_store(variant->type, out, i, scalar_encode(variant->type, reals[i]));
}

static char *describe_slot(size_t index, const void *rows)
{
    const uint64_t *row = (const uint64_t *)rows + 3 * (index / IDIOM_SLOTS);
    return g_strdup_printf(
        "with a = 0x%" PRIx64 ", b = 0x%" PRIx64 ", c = 0x%" PRIx64 " %s, out[%zu]", row[0], row[1],
        row[2], index / IDIOM_SLOTS < BUFFER_ROWS ? "from a buffer" : "as constants",
        index % IDIOM_SLOTS);
}

static void check_idiom(Test *t, Kernel *kernel)
{
    const IdiomVariant *variant = test_data(t);
    Row rows[ROWS];
    choose_operands(t, rows);
    size_t row_size = IDIOM_SLOTS * scalar_size(variant->type);
    char *expected = memset(test_alloc(t, ROWS * row_size), POISON_BYTE, ROWS * row_size);
    for (int row = 0; row < ROWS; row++)
        model(variant, rows[row], expected + row * row_size);
    Buffer *in = test_buffer_from(t, rows, BUFFER_ROWS * sizeof(Row));
    Buffer *out = test_buffer(t, ROWS * row_size);
    test_launch(t, kernel, &(Launch){.global = {ROWS}, .local = {GROUP_SIZE}, ARGS({out}, {in})});
    /* The model's own rounding adds half a unit. */
    double ulp = variant->idiom->ulp > 0 ? variant->idiom->ulp + 0.5 : 0;
    expect_values(
        t, out, &(Expected){variant->type, ROWS * IDIOM_SLOTS, expected, ulp, describe_slot, rows});
}

static void run_idiom(Test *t)
{
    compiler_check_builds(t, check_idiom);
}

static void add_variant(Catalog *catalog, Case model_case, const char *route, IdiomVariant variant)
{
    bool real = variant.idiom->real != NULL;
    model_case.data = catalog_copy(catalog, &variant, sizeof variant);
    model_case.requires =
        requirements_of(CAP_INT64 | scalar_types[variant.type].capability, model_case.requires);
    catalog_add(catalog, &model_case, "compiler/%s%s/%s%s%s", variant.idiom->family, route,
                compiler_case_word(catalog, variant.idiom->name), real ? "/" : "",
                real ? scalar_names[variant.type] : "");
}

/* `route` ends the family's name. */
static void add_family(Catalog *catalog, const char *family, const char *route,
                       const Sharing *sharing, const char *requires)
{
    const Case model_case = {
        .run = run_idiom, .requires = requires, .needs = NEEDS_COMPILER, .sharing = sharing};
    for (const Idiom *idiom = idioms; idiom < idioms + idiom_count; idiom++) {
        if (!g_str_equal(idiom->family, family))
            continue;
        add_variant(catalog, model_case, route,
                    (IdiomVariant){idiom, idiom->real ? SCALAR_F32 : SCALAR_U64});
        if (idiom->real)
            add_variant(catalog, model_case, route, (IdiomVariant){idiom, SCALAR_F64});
    }
}

void compiler_add_idioms(Catalog *catalog)
{
    enum { MAX_CASES = 17 };
    static const Sharing direct = {
        .header = compiler_header, .source = idiom_source, .max_cases = MAX_CASES};
    static const Sharing large = {
        .header = compiler_header, .source = idiom_source, .max_cases = 4};
    static const Sharing spirv = {.header = compiler_spirv_header,
                                  .source = idiom_source,
                                  .options = {ROUTE_SPIRV},
                                  .max_cases = MAX_CASES};
    static const Sharing ahead = {.header = compiler_header,
                                  .source = idiom_source,
                                  .options = {ROUTE_AHEAD_OF_TIME},
                                  .max_cases = MAX_CASES};
    add_family(catalog, "idiom", "", &direct, NULL);
    add_family(catalog, "call", "", &direct, NULL);
    add_family(catalog, "size", "", &large, NULL);
    /* On Level Zero the direct route is SPIR-V already. */
    if (catalog_backend(catalog) == BACKEND_OPENCL)
        add_family(catalog, "idiom", "-spirv", &spirv, "spirv");
    if (catalog_language(catalog) == LANGUAGE_HIP)
        add_family(catalog, "idiom", "-ahead-of-time", &ahead, "ahead-of-time");
}
