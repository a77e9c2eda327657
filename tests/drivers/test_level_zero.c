/* The Level Zero driver, over the stand-in. */
#include "tests/drivers/checks.h"

#include "drivers/level_zero/level_zero.h"

static QueueEvent *gate_new(Device *base)
{
    Problem *problem = NULL;
    ZeroEvent *event = zero_event_new((ZeroDevice *)base, &problem);
    assert_no_problem(problem);
    return &event->base;
}

static void gate_open(QueueEvent *gate)
{
    g_assert_cmpint(((ZeroDevice *)device)->ze->zeEventHostSignal(((ZeroEvent *)gate)->handle), ==,
                    ZE_RESULT_SUCCESS);
}

static void launch_with_offset(Test *t)
{
    Kernel *kernel = test_kernel(t, test_build_source(t, "KERNEL void k(void) {}", NULL), "k");
    test_launch(t, kernel, &(Launch){{1}, .offset = {1}});
}

static void offset_needs_its_extension(void)
{
    Capabilities *all = device->capabilities;
    g_autoptr(json_t) fewer = device->capabilities = json_array();
    capabilities_add(fewer, CAP_SPIRV | CAP_FP64);
    assert_case(launch_with_offset, "does not advertise " ZE_GLOBAL_OFFSET_EXP_NAME);
    device->capabilities = all;
}

static void no_runtime(void)
{
    g_test_skip("SPIRV_ICD_VENDORS names no OpenCL CPU runtime that takes SPIR-V");
}

int main(int argc, char **argv)
{
    static const Gate gate = {gate_new, gate_open};
    support_init(&argc, &argv);
    const char *vendors = g_getenv("SPIRV_ICD_VENDORS");
    if (!vendors) {
        g_test_add_func("/stand-in", no_runtime);
        return g_test_run();
    }
    g_setenv("OCL_ICD_VENDORS", vendors, TRUE);
    g_setenv("ZE_ENABLE_VALIDATION_LAYER", "1", TRUE);
    g_setenv("ZE_ENABLE_PARAMETER_VALIDATION", "1", TRUE);
    open_device(BACKEND_LEVEL_ZERO, TEST_BUILD_FOLDER "/stand_in/libze_stand_in.so", NULL);
    add_launch_checks();
    add_queue_checks(&gate);
    g_test_add_func("/launch/offset-unadvertised", offset_needs_its_extension);
    return g_test_run();
}
