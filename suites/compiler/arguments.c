/* Kernel arguments passed by value. A one-byte sentinel follows each, so that a wrong size or
 * alignment shows, and so that the next argument needs padding. */
#include "suites/compiler/compiler.h"
#include "suites/compiler/host_prelude.h"

#include <string.h>

enum { FIRST_SENTINEL = 101, MAX_WIDTHS = 4, MAX_LANES = 16 };

typedef struct {
    ScalarType type;
    unsigned widths[MAX_WIDTHS + 1]; /* ends with 0 */
} Vectors;

static char *vectors_source(const Case *self, const Device *device)
{
    const Vectors *vectors = self->data;
    const ScalarInfo *info = &scalar_types[vectors->type];
    const char *stem = device->driver->language == LANGUAGE_HIP ? info->hip_vector : info->opencl;
    const char *scalar = scalar_is_float(vectors->type) ? stem : scalar_names[vectors->type];
    GString *source = compiler_source_new(self);
    g_autoptr(GString) body = g_string_new(NULL);
    g_string_append_printf(source, "KERNEL void OWN(run)(GLOBAL %s *out", scalar);
    for (const unsigned *width = vectors->widths; *width; width++) {
        if (*width == 1)
            g_string_append_printf(source, ", %s v1, u8 after1", scalar);
        else
            g_string_append_printf(source, ", %s%u v%u, u8 after%u", stem, *width, *width, *width);
        for (unsigned lane = 0; lane < *width; lane++) {
            if (*width == 1)
                g_string_append(body, "    *out++ = v1;\n");
            else if (*width <= 4)
                g_string_append_printf(body, "    *out++ = v%u.%c;\n", *width, "xyzw"[lane]);
            else
                g_string_append_printf(body, "    *out++ = v%u.s%x;\n", *width, lane);
        }
        g_string_append_printf(body, "    *out++ = (%s)(float)after%u;\n", scalar, *width);
    }
    g_string_append_printf(source, ")\n{\n%s}\n", body->str);
    return g_string_free(source, FALSE);
}

/* No floating type reads these as a NaN or a subnormal number, which a copy may change. */
static uint8_t *random_bytes(Test *t, GRand *random, size_t size)
{
    uint8_t *bytes = test_alloc(t, size);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (g_rand_int(random) & 0xbf) | 0x10;
    return bytes;
}

static char *describe_lane(size_t index, const void *context)
{
    const unsigned *width = ((const Vectors *)context)->widths;
    for (; index > *width; width++)
        index -= *width + 1;
    return index == *width ? g_strdup_printf("the sentinel after the argument of width %u", *width)
                           : g_strdup_printf("lane %zu of the argument of width %u", index, *width);
}

static void check_vectors(Test *t, Kernel *kernel)
{
    const Vectors *vectors = test_data(t);
    size_t size = scalar_size(vectors->type), count = 0, arg_count = 1;
    bool opencl = test_device(t)->driver->language == LANGUAGE_OPENCL;
    GRand *random = compiler_random(t);
    uint8_t *expected = test_alloc(t, MAX_WIDTHS * (MAX_LANES + 1) * size), sentinels[MAX_WIDTHS];
    Arg args[1 + 2 * MAX_WIDTHS];
    for (size_t i = 0; vectors->widths[i]; i++) {
        unsigned width = vectors->widths[i];
        const uint8_t *lanes = random_bytes(t, random, MAX_LANES * size);
        uint8_t sentinel = sentinels[i] = FIRST_SENTINEL + i;
        args[arg_count++] =
            (Arg){.value = lanes, .size = size * (opencl && width == 3 ? 4 : width)};
        args[arg_count++] = (Arg)VALUE(sentinels[i]);
        memcpy(expected + count * size, lanes, width * size);
        count += width;
        scalar_store(vectors->type, expected, count++,
                     scalar_is_float(vectors->type) ? scalar_encode(vectors->type, sentinel)
                                                    : sentinel);
    }
    args[0] = (Arg){test_buffer(t, count * size)};
    test_launch(t, kernel, &(Launch){.global = {1}, .args = args, .arg_count = arg_count});
    expect_values(t, args[0].buffer,
                  &(Expected){vectors->type, count, expected, 0, describe_lane, vectors});
}

static void run_vectors(Test *t)
{
    compiler_check_builds(t, check_vectors);
}

enum { STRUCT_ITEMS = 4, STRUCT_SLOTS = 16 };

#define GLOBAL_ID(dimension) item
#define BEGIN_WITH_SENTINELS out += GLOBAL_ID(0) * STRUCT_SLOTS, out[0] = before, out[1] = after
#define STRUCT_KERNEL(type)                                                                        \
    static void type##_kernel(u64 *out, u8 before, type s, u8 after, size_t item);                 \
    static void type##_model(u64 *out, const void *s, size_t item)                                 \
    {                                                                                              \
        type##_kernel(out, FIRST_SENTINEL, *(const type *)s, FIRST_SENTINEL + 1, item);            \
    }                                                                                              \
    static void type##_kernel(u64 *out, u8 before, type s, u8 after, size_t item)
#include "suites/compiler/kernels/structs.cl"

typedef struct {
    const char *name;
    size_t size;
    void (*model)(uint64_t *out, const void *value, size_t item);
    bool several_items;
} Struct;

#define STRUCT(type) #type, sizeof(type), type##_model
static const Struct structs[] = {{STRUCT(one_byte)},      {STRUCT(odd_size)}, {STRUCT(padded)},
                                 {STRUCT(nested)},        {STRUCT(floats)},   {STRUCT(large)},
                                 {STRUCT(own_copy), true}};

static char *struct_source(const Case *self, G_GNUC_UNUSED const Device *device)
{
    GString *source = compiler_source_new(self);
    compiler_define(source, "STRUCT_KERNEL(type)",
                    "KERNEL void OWN(run)(GLOBAL u64 *out, u8 before, type s, u8 after)");
    compiler_define(source, "BEGIN_WITH_SENTINELS",
                    "out += GLOBAL_ID(0) * %d, out[0] = before, out[1] = after", STRUCT_SLOTS);
    compiler_append_section(source, "structs", "STRUCT_KERNEL", ((const Struct *)self->data)->name);
    return g_string_free(source, FALSE);
}

static char *describe_slot(size_t index, G_GNUC_UNUSED const void *context)
{
    return g_strdup_printf("out[%zu] of work-item %zu", index % STRUCT_SLOTS, index / STRUCT_SLOTS);
}

static void check_struct(Test *t, Kernel *kernel)
{
    const Struct *type = test_data(t);
    const uint8_t before = FIRST_SENTINEL, after = FIRST_SENTINEL + 1;
    const void *value = random_bytes(t, compiler_random(t), type->size);
    uint64_t expected[STRUCT_ITEMS * STRUCT_SLOTS];
    memset(expected, POISON_BYTE, sizeof expected);
    size_t items = type->several_items ? STRUCT_ITEMS : 1;
    for (size_t item = 0; item < items; item++)
        type->model(expected, value, item);
    Buffer *out = test_buffer(t, sizeof expected);
    test_launch(t, kernel,
                &(Launch){.global = {items},
                          .local = {items},
                          ARGS({out}, VALUE(before), {NULL, value, type->size}, VALUE(after))});
    expect_values(t, out,
                  &(Expected){SCALAR_U64, G_N_ELEMENTS(expected), expected, 0, describe_slot});
}

static void run_struct(Test *t)
{
    compiler_check_builds(t, check_struct);
}

static void add_vectors(Catalog *catalog, Vectors vectors, const char *suffix)
{
    static const Sharing sharing = {.source = vectors_source, .max_cases = 22};
    const Case model = {.run = run_vectors,
                        .data = catalog_copy(catalog, &vectors, sizeof vectors),
                        .requires = requirements_of(scalar_types[vectors.type].capability, NULL),
                        .needs = NEEDS_COMPILER,
                        .sharing = &sharing};
    catalog_add(catalog, &model, "compiler/argument/%s%s", scalar_names[vectors.type], suffix);
}

/* HIP has vectors of up to four lanes, and of two for halves. */
void compiler_add_arguments(Catalog *catalog)
{
    bool opencl = catalog_language(catalog) == LANGUAGE_OPENCL;
    for (int i = 0; i < SCALAR_COUNT; i++) {
        ScalarType type = scalar_integers_first[i];
        add_vectors(catalog,
                    opencl || type != SCALAR_F16 ? (Vectors){type, {1, 2, 3, 4}}
                                                 : (Vectors){type, {1, 2}},
                    "");
        if (opencl)
            add_vectors(catalog, (Vectors){type, {8, 16}}, "-wide");
    }
    static const Sharing sharing = {.source = struct_source, .max_cases = G_N_ELEMENTS(structs)};
    for (size_t i = 0; i < G_N_ELEMENTS(structs); i++) {
        const Case model = {.run = run_struct,
                            .data = &structs[i],
                            .requires = "int64",
                            .needs = NEEDS_COMPILER,
                            .sharing = &sharing};
        catalog_add(catalog, &model, "compiler/argument/struct-%s",
                    compiler_case_word(catalog, structs[i].name));
    }
}
