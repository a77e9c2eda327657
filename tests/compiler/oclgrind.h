/* Oclgrind as the runtime of a test: it builds a kernel in a fiftieth of PoCL's time. Debian 13
 * has no Oclgrind, and there PoCL takes its place. */
#pragma once

#include "tests/support/support.h"

#if HAS_OCLGRIND
#define OCLGRIND_LIBRARY "/usr/lib/oclgrind/liboclgrind-rt-icd.so"
#else
#define OCLGRIND_LIBRARY "libpocl.so.2"
#endif

/* For a test of what only Oclgrind does. */
static inline bool skipped_without_oclgrind(void)
{
    if (!HAS_OCLGRIND)
        g_test_skip("there is no Oclgrind");
    return !HAS_OCLGRIND;
}

/* Writes targets.yaml with one target, under layer_miscompile.c. `env` is members of its env map.
 */
static inline void write_oclgrind_targets(const char *env)
{
    write_file("targets.yaml",
               "targets:\n  - name: oclgrind\n    backend: opencl\n    library: " OCLGRIND_LIBRARY
               "\n"
               "    device: 0\n    env: {OPENCL_LAYERS: '%s/liblayer_miscompile.so', %s}\n",
               TEST_BUILD_FOLDER, env);
}

/* Runs on targets.yaml with no known failures, into the folder "out". */
static inline RunRecord *run_expecting(int status, const char *arguments)
{
    g_auto(Outcome) outcome =
        gpuconform("run --targets targets.yaml --no-known-failures -j1 --out out %s", arguments);
    assert_status(&outcome, status);
    return load_run("out");
}
