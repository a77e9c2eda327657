/* The symbols suite, on libraries with planted gaps. */
#include "tests/support/support.h"

static void write_target(const char *backend, const char *library, const char *env)
{
    write_file("targets.yaml",
               "version: 1\ntargets:\n"
               "  - {name: a, backend: %s, library: '%s', depth: load, env: {%s}}\n",
               backend, library, env);
}

#define PLANTED(name) TEST_BUILD_FOLDER "/symbols/libplanted_" name ".so"

static RunRecord *run(const char *arguments, int status)
{
    static unsigned count;
    g_autofree char *folder = g_strdup_printf("run-%u", count++);
    g_auto(Outcome) outcome =
        gpuconform("run --targets targets.yaml --out %s %s", folder, arguments);
    assert_status(&outcome, status);
    return load_run(folder);
}

static void assert_missing(const RunRecord *record, const char *name, const char *words)
{
    assert_contains(assert_failed(record, name, KIND_MISSING_SYMBOL)->message, words);
}

static void assert_skipped(const RunRecord *record, const char *name, const char *words)
{
    assert_verdict(record, name, VERDICT_SKIP);
    assert_contains(result_of(record, name)->skip_reason, words);
}

static void sorts_of_absence_are_told_apart(void)
{
    write_target("hip", PLANTED("hip"), "");
    g_autoptr(RunRecord) record =
        run("symbols/hipApiName symbols/hipInit symbols/hipMalloc symbols/hipFree "
            "symbols/hipChooseDevice symbols/hiprtcLinkCreate symbols/hipLaunchHostFunc",
            1);
    assert_verdict(record, "symbols/hipApiName", VERDICT_PASS);
    assert_missing(record, "symbols/hipInit", "promised by HIP 5.2.1, yet it is absent from");
    assert_missing(record, "symbols/hipMalloc", "C++-mangled name _Z9hipMallocPPvm");
    assert_missing(record, "symbols/hipFree", "another library, libplanted_dependency.so");
    assert_missing(record, "symbols/hipChooseDevice", "versioned name hipChooseDeviceR0600");
    assert_skipped(record, "symbols/hiprtcLinkCreate", "arrives in HIP 5.3");
    assert_verdict(record, "symbols/hipLaunchHostFunc", VERDICT_XFAIL);
}

/* ROCm 6 moved it to a header that other platforms leave empty. */
static void what_only_rocm_declares_binds_only_rocm(void)
{
    write_target("hip", PLANTED("hip"), "");
    g_autoptr(RunRecord) rocm = run("symbols/hipGLGetDevices", 1);
    assert_missing(rocm, "symbols/hipGLGetDevices", "promised by HIP 5.2.1");
    write_target("hip", TEST_BUILD_FOLDER "/hip/stand-in/lib/libhip-stand-in.so", "");
    g_autoptr(RunRecord) other = run("symbols/hipGLGetDevices symbols/hipMalloc", 0);
    assert_skipped(other, "symbols/hipGLGetDevices", "only ROCm's headers");
}

static void required_names_fail_promised_known_or_not(void)
{
    write_target("hip", PLANTED("hip"), "");
    write_file("needs.txt", "hiprtcLinkCreate\nhipLaunchHostFunc\nhipInvented\n_Z9hipMallocPPvm\n");
    g_autoptr(RunRecord) record =
        run("--require-symbols needs.txt symbols/hiprtcLinkCreate symbols/hipLaunchHostFunc "
            "symbols/hipInvented symbols/_Z9hipMallocPPvm",
            1);
    assert_missing(record, "symbols/hiprtcLinkCreate", "is required");
    assert_missing(record, "symbols/hipLaunchHostFunc", "is required");
    assert_missing(record, "symbols/hipInvented", "is required");
    assert_verdict(record, "symbols/_Z9hipMallocPPvm", VERDICT_PASS);
}

static void opencl_driver_is_asked_itself(void)
{
    write_target("opencl", PLANTED("icd"), "");
    g_autoptr(RunRecord) record = run(
        "symbols/clGetDeviceIDs symbols/clFinish symbols/clSVMAlloc symbols/clRetainSemaphoreKHR "
        "symbols/clReleaseSemaphoreKHR symbols/clCreateCommandBufferKHR "
        "symbols/clSetCommandQueueProperty",
        1);
    assert_verdict(record, "symbols/clGetDeviceIDs", VERDICT_PASS);
    assert_missing(record, "symbols/clFinish", "dispatch table");
    assert_skipped(record, "symbols/clSVMAlloc", "arrives in OpenCL 2.0");
    assert_skipped(record, "symbols/clSetCommandQueueProperty", "left in OpenCL 1.1");
    assert_verdict(record, "symbols/clRetainSemaphoreKHR", VERDICT_PASS);
    assert_missing(record, "symbols/clReleaseSemaphoreKHR", "promised by cl_khr_semaphore");
    assert_skipped(record, "symbols/clCreateCommandBufferKHR", "only a device can tell");
}

static void nothing_is_known_without_a_platform(void)
{
    write_target("opencl", PLANTED("icd"), "NO_PLATFORM: 1");
    write_file("needs.txt", "clFlush\n");
    g_autoptr(RunRecord) record =
        run("--require-symbols needs.txt symbols/clFinish symbols/clFlush", 2);
    assert_skipped(record, "symbols/clFinish", "no platform");
    assert_verdict(record, "symbols/clFlush", VERDICT_ERROR);
}

static bool skip_level_zero_if_sanitized(void)
{
#ifdef __SANITIZE_ADDRESS__
    g_test_skip("the loader and Intel's driver use RTLD_DEEPBIND, which the sanitizer refuses");
    return true;
#else
    return false;
#endif
}

static void level_zero_loader_is_held_to_its_version(void)
{
    if (skip_level_zero_if_sanitized())
        return;
    write_target("level-zero", "libze_loader.so.1", "");
    write_file("needs.txt", "zeInvented\nzesDeviceGetProperties\n");
    g_autoptr(RunRecord) record = run("--require-symbols needs.txt symbols/zeInit "
                                      "symbols/zeInvented symbols/zesDeviceGetProperties",
                                      1);
    assert_verdict(record, "symbols/zeInit", VERDICT_PASS);
    assert_verdict(record, "symbols/zesDeviceGetProperties", VERDICT_PASS);
    assert_missing(record, "symbols/zeInvented", "absent from libze_loader");
}

static void level_zero_driver_is_asked_for_its_tables(void)
{
    if (skip_level_zero_if_sanitized())
        return;
    if (!g_file_test(PLANTED("level_zero"), G_FILE_TEST_EXISTS)) {
        g_test_skip("Intel's Level Zero driver is not installed");
        return;
    }
    write_target("level-zero", PLANTED("level_zero"),
                 "NEOReadDebugKeys: 1, SetCommandStreamReceiver: 1, ProductFamilyOverride: tgllp");
    g_autoptr(RunRecord) record = run("symbols/zeSamplerCreate symbols/zeSamplerDestroy", 1);
    assert_verdict(record, "symbols/zeSamplerDestroy", VERDICT_PASS);
    assert_missing(record, "symbols/zeSamplerCreate", "absent from the driver's table");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/hip/absence", sorts_of_absence_are_told_apart);
    g_test_add_func("/hip/required", required_names_fail_promised_known_or_not);
    g_test_add_func("/opencl/driver", opencl_driver_is_asked_itself);
    g_test_add_func("/opencl/no-platform", nothing_is_known_without_a_platform);
    g_test_add_func("/level-zero/loader", level_zero_loader_is_held_to_its_version);
    g_test_add_func("/level-zero/driver", level_zero_driver_is_asked_for_its_tables);
    g_test_add_func("/hip/rocm-alone", what_only_rocm_declares_binds_only_rocm);
    return g_test_run();
}
