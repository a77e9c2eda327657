/* The kernels that people really write. Each model is the plain, serial algorithm. */
#include "core/numeric/random.h"
#include "suites/compiler/compiler.h"

#include <stdlib.h>

enum { SIDE = 8, SIZE = SIDE * SIDE, GROUPS = 3, STEPS = 3 };

typedef void EverydayModel(uint32_t *out, const uint32_t *in);

static void scan(uint32_t *out, const uint32_t *in)
{
    for (int i = 0; i < SIZE; i++)
        out[i] = in[i] + (i ? out[i - 1] : 0);
}

static void reduce(uint32_t *out, const uint32_t *in)
{
    scan(out, in);
    for (int i = 0; i < SIZE; i++)
        out[i] = out[SIZE - 1];
}

static void histogram(uint32_t *out, const uint32_t *in)
{
    for (int i = 0; i < 4 * SIZE; i++)
        out[(in[i / 4] >> i % 4 * 8) % SIZE]++;
}

static void transpose(uint32_t *out, const uint32_t *in)
{
    for (int i = 0; i < SIZE; i++)
        out[i % SIDE * SIDE + i / SIDE] = in[i];
}

static void line_stencil(uint32_t *out, const uint32_t *in)
{
    uint32_t line[SIZE + 2] = {0};
    for (int step = 0; step < STEPS; step++) {
        memcpy(line + 1, step ? out : in, SIZE * sizeof *line);
        for (int i = 0; i < SIZE; i++)
            out[i] = line[i] + 3 * line[i + 1] + 5 * line[i + 2];
    }
}

static void cross_stencil(uint32_t *out, const uint32_t *in)
{
    uint32_t old[SIZE];
    memcpy(out, in, sizeof old);
    for (int step = 0; step < STEPS; step++) {
        memcpy(old, out, sizeof old);
        for (int i = SIDE; i < SIZE - SIDE; i++)
            if (i % SIDE > 0 && i % SIDE < SIDE - 1)
                out[i] += old[i - 1] + 2 * old[i + 1] + 3 * old[i - SIDE] + 4 * old[i + SIDE];
    }
}

static int compare_words(const void *one, const void *other)
{
    uint32_t a = *(const uint32_t *)one, b = *(const uint32_t *)other;
    return (a > b) - (a < b);
}

static void sort(uint32_t *out, const uint32_t *in)
{
    qsort(memcpy(out, in, SIZE * sizeof *out), SIZE, sizeof *out, compare_words);
}

static void square(uint32_t *out, const uint32_t *in)
{
    for (int i = 0; i < SIZE; i++)
        for (int k = 0; k < SIDE; k++)
            out[i] += in[i / SIDE * SIDE + k] * in[k * SIDE + i % SIDE];
}

static void rotate(uint32_t *out, const uint32_t *in)
{
    for (int i = 0; i < SIZE; i++)
        out[i] = in[(i + 1) % SIZE];
}

static void reverse(uint32_t *out, const uint32_t *in)
{
    for (int i = 0; i < SIZE; i++)
        out[i] = in[SIZE - 1 - i];
}

typedef struct {
    const char *name; /* one that ends in _2d has square groups */
    EverydayModel *model;
    const char *opencl_requires;
} EverydayKernel;

static const EverydayKernel kernels[] = {
    {"reduce_halving", reduce},
    {"reduce_interleaved", reduce},
    {"reduce_unrolled", reduce},
    {"scan_in_place", scan},
    {"scan_two_buffers", scan},
    {"scan_up_and_down", scan},
    {"histogram_atomic", histogram, "1.1"},
    {"histogram_owned_bins", histogram},
    {"transpose_flat", transpose},
    {"transpose_padded_2d", transpose},
    {"stencil_halo", line_stencil},
    {"stencil_cross_2d", cross_stencil},
    {"sort_bitonic", sort},
    {"sort_odd_even", sort},
    {"sort_by_rank", sort},
    {"product_tiled_2d", square},
    {"product_in_registers", square},
    {"exchange_ring", rotate},
    {"exchange_mirror", reverse},
    {"exchange_butterfly", reverse},
};

static char *everyday_header(G_GNUC_UNUSED const Device *device)
{
    return g_strdup_printf("#define SIDE %d\n#define SIZE %d\n#define STEPS %d\n%s", SIDE, SIZE,
                           STEPS, compiler_file("everyday_words"));
}

static char *everyday_source(const Case *self, G_GNUC_UNUSED const Device *device)
{
    GString *source = compiler_source_new(self);
    compiler_append_section(source, "everyday", "EVERYDAY",
                            ((const EverydayKernel *)self->data)->name);
    return g_string_free(source, FALSE);
}

static char *describe_word(size_t index, G_GNUC_UNUSED const void *context)
{
    return g_strdup_printf("word %zu of group %zu", index % SIZE, index / SIZE);
}

static void check_everyday(Test *t, Kernel *kernel)
{
    const EverydayKernel *self = test_data(t);
    uint32_t in[GROUPS * SIZE], expected[GROUPS * SIZE] = {0};
    /* The last group has many equal words. */
    for (int i = 0; i < GROUPS * SIZE; i++)
        in[i] = random_at(test_seed(t), i) & (i / SIZE < GROUPS - 1 ? UINT32_MAX : 0x80000107);
    for (int group = 0; group < GROUPS; group++)
        self->model(expected + group * SIZE, in + group * SIZE);
    size_t rows = g_str_has_suffix(self->name, "_2d") ? SIDE : 0, width = rows ? SIDE : SIZE;
    Buffer *out = test_buffer(t, sizeof expected), *words = test_buffer_from(t, in, sizeof in);
    test_launch(t, kernel, &(Launch){{GROUPS * width, rows}, {width, rows}, ARGS({out}, {words})});
    expect_values(t, out, &(Expected){SCALAR_U32, GROUPS * SIZE, expected, 0, describe_word});
}

static void run_everyday(Test *t)
{
    compiler_check_builds(t, check_everyday);
}

void compiler_add_everyday_kernels(Catalog *catalog)
{
    static const Sharing sharing = {everyday_header, everyday_source, .max_cases = 20};
    for (const EverydayKernel *kernel = kernels; kernel < kernels + G_N_ELEMENTS(kernels);
         kernel++) {
        const Case model = {.run = run_everyday,
                            .data = kernel,
                            .requires = catalog_language(catalog) == LANGUAGE_OPENCL
                                            ? kernel->opencl_requires
                                            : NULL,
                            .needs = NEEDS_COMPILER,
                            .sharing = &sharing};
        catalog_add(catalog, &model, "compiler/kernel/%s",
                    compiler_case_word(catalog, kernel->name));
    }
}
