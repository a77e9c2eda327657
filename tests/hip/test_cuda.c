/* The CUDA driver's execution path, over the stand-in. */
#include "tests/support/support.h"

#define LIB TEST_BUILD_FOLDER "/hip/cuda-stand-in/lib/"

/* Between them they make each call that is CUDA's alone. */
static const char *const cases[] = {
    "link/separate/calls/optimised",
    "link/library/calls/optimised",
    "memory/copy/1d/device-to-device/async",
    "memory/copy/1d/pageable-to-device/blocking",
    "memory/copy/1d/pageable-to-symbol/async",
    "memory/copy/2d/device-to-pinned/blocking",
    "memory/copy/3d/pageable-to-device/async",
    "memory/fill/2d/device/pattern-1",
    "memory/fill/2d/device/pattern-2",
    "memory/fill/2d/device/pattern-4",
    "graph/memcpy/to-symbol-then-kernel",
    "graph/update/graph/memcpy",
    "graph/update/graph/memcpy-3d",
    "graph/update/graph/kernel",
    "graph/update/executable/memcpy",
    "graph/update/executable/fill",
    "graph/update/disable/kernel",
    "graph/query/node-types",
    NULL,
};

static RunRecord *run(const char *fault, const char *patterns, int status)
{
    write_file("targets.yaml",
               "version: 1\ntargets:\n  - {name: cuda, backend: cuda, device: 0, library: '%s',\n"
               "     tools: {nvrtc: '%s'}, env: {FAULT: %s}}\n",
               LIB "libcuda-stand-in.so", LIB "libnvrtc-stand-in.so", fault);
    g_auto(Outcome) outcome = gpuconform(
        "run --targets targets.yaml --no-known-failures -j 1 --out %s %s", fault, patterns);
    assert_status(&outcome, status);
    return load_run(fault);
}

static void cases_pass(void)
{
    g_autofree char *patterns = g_strjoinv(" ", (char **)cases);
    g_autoptr(RunRecord) record = run("none", patterns, 0);
    for (size_t i = 0; cases[i]; i++)
        assert_verdict(record, cases[i], VERDICT_PASS);
    g_autoptr(RunRecord) twins = run("twin-devices", "memory/copy/1d/device-to-peer/async", 0);
    assert_verdict(twins, "memory/copy/1d/device-to-peer/async", VERDICT_PASS);
}

static void findings_have_cudas_names(void)
{
    const char *name = "graph/update/graph/memcpy";
    g_autoptr(RunRecord) record = run("wrong-answers", name, 1);
    assert_contains(assert_failed(record, name, KIND_API)->message,
                    "cuGraphMemcpyNodeGetParams gives the depth");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/cuda/cases-pass", cases_pass);
    g_test_add_func("/cuda/names", findings_have_cudas_names);
    return g_test_run();
}
