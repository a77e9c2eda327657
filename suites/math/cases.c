#include "suites/api/test.h"
#include "suites/suites.h"

#include <string.h>

enum { COUNT = 4096 };

static char *fabs_source(G_GNUC_UNUSED const Case *self, G_GNUC_UNUSED const Device *device)
{
    return g_strdup("KERNEL void fabs_f32(GLOBAL float *out, GLOBAL const float *in)\n"
                    "{ out[GLOBAL_ID(0)] = fabs(in[GLOBAL_ID(0)]); }\n");
}

/* fabs clears the sign of every normal number. */
static void fabs_f32(Test *t)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(test_seed(t));
    uint32_t input[COUNT], expected[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        expected[i] = g_rand_int_range(random, 0x00800000, 0x7f800000);
        input[i] = expected[i] | (uint32_t)(i % 2) << 31;
    }
    Kernel *kernel = test_kernel(t, test_build_shared(t), "fabs_f32");
    Buffer *in = test_buffer_from(t, input, sizeof input);
    Buffer *out = test_buffer(t, sizeof expected);
    test_launch(t, kernel, &(Launch){.global = {COUNT}, ARGS({out}, {in})});
    expect_elements(t, out, expected, COUNT, sizeof *expected);
}

bool math_add_cases(Catalog *catalog, G_GNUC_UNUSED GError **error)
{
    static const Sharing sharing = {.source = fabs_source, .max_cases = 16};
    catalog_add(catalog, &(Case){.run = fabs_f32, .sharing = &sharing}, "math/fabs/f32");
    return true;
}
