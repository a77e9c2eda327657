#include "suites/kit/session.h"
#include "suites/kit/test.h"

enum { COUNT = 64 };

/* The result depends on the input, so a device that reports success and computes nothing fails. */
static void canary(Test *t)
{
    Depth depth = test_device(t)->depth;
    Kernel *kernel =
        depth >= DEPTH_COMPILE ? test_kernel(t, test_build(t, "kit/canary"), "canary") : NULL;
    if (depth != DEPTH_EXECUTE) {
        test_checked(t);
        return;
    }
    int32_t input[COUNT], expected[COUNT];
    for (int i = 0; i < COUNT; i++) {
        input[i] = 1000 + 7 * i;
        expected[i] = 3 * input[i] + i;
    }
    Buffer *in = test_buffer_from(t, input, sizeof input);
    Buffer *out = test_buffer(t, sizeof expected);
    test_launch(t, kernel, &(Launch){.global = {COUNT}, ARGS({out}, {in})});
    expect_i32(t, out, expected, COUNT);
}

const Case canary_case = {CANARY_CASE, canary, .needs = NEEDS_LIBRARY};
