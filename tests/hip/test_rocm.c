/* The compile depth, on the system's real ROCm. */
#include "tests/support/support.h"

#include "drivers/hip/hip.h"

#define IMPORT                                                                                     \
    "extern \"C\" __attribute__((visibility(\"default\"))) __device__ int nowhere(int);\n"

static Device *device;

static bool can_build(Route route)
{
    bool can = device && (route == ROUTE_DIRECT || device_has(device, CAP_AHEAD_OF_TIME));
    if (!can)
        g_test_skip(device ? "there is no hipcc" : "there is no ROCm");
    return can;
}

static void kernels_are_found_in_the_code_object(const void *route)
{
    if (!can_build(GPOINTER_TO_INT(route)))
        return;
    const char *const units[] = {
        "extern \"C\" __global__ void twice(half *x) { *x = __hadd(*x, *x); }", NULL};
    g_autoptr(Problem) problem = NULL;
    Module *module = hip_build(device, units, &(BuildOptions){GPOINTER_TO_INT(route)}, &problem);
    g_assert_cmpstr(problem ? problem->log : NULL, ==, NULL);
    Kernel *kernel = hip_kernel(module, "twice", &problem);
    g_assert_nonnull(kernel);
    g_assert_null(hip_kernel(module, "thrice", &problem));
    g_assert_cmpint(problem->kind, ==, KIND_LINK);
    hip_release_kernel(kernel);
    hip_release_module(module);
}

/* Some releases refuse this, and others leave the symbol in the code object. */
static void undefined_function_is_named(const void *route)
{
    if (!can_build(GPOINTER_TO_INT(route)))
        return;
    const char *const units[] = {
        IMPORT "extern \"C\" __global__ void k(int *x) { *x = nowhere(*x); }", NULL};
    g_autoptr(Problem) problem = NULL;
    g_assert_null(hip_build(device, units, &(BuildOptions){GPOINTER_TO_INT(route)}, &problem));
    g_assert_cmpint(problem->blame, ==, BLAME_RUNTIME);
    g_assert_cmpint(problem->kind, ==, KIND_LINK);
    assert_contains(problem->log, "nowhere");
}

static void what_needs_a_device_is_skipped(void)
{
    const Route routes[] = {ROUTE_LINK, ROUTE_LIBRARY, ROUTE_BINARY, ROUTE_SPIRV};
    for (size_t i = 0; i < G_N_ELEMENTS(routes) && can_build(ROUTE_DIRECT); i++) {
        g_autoptr(Problem) problem = NULL;
        g_assert_null(
            hip_build(device, (const char *[]){"", NULL}, &(BuildOptions){routes[i]}, &problem));
        g_assert_cmpint(problem->blame, ==, BLAME_NOBODY);
    }
}

static void unknown_architecture_is_the_users_mistake(void)
{
    static const char *const mistakes[][2] = {{"gfx90", "no architecture 'gfx90'"},
                                              {"gfx90a:xnack+:xnack-", "no architecture"},
                                              {"gfx1030:xnack+", "gfx1030 lacks a feature"}};
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes) && can_build(ROUTE_DIRECT); i++) {
        write_file(
            "targets.yaml",
            "version: 1\ntargets:\n"
            "  - {name: a, backend: hip, library: libamdhip64.so.5, arch: '%s', depth: compile}\n",
            mistakes[i][0]);
        g_auto(Outcome) run =
            gpuconform("run --targets targets.yaml --out arch-%zu symbols/hipMalloc", i);
        assert_status(&run, 2);
        assert_contains(run.out, mistakes[i][1]);
    }
}

static void what_amd_does_not_promise_is_skipped(void)
{
    static const char *const skipped[] = {"math/fadd_rz/f32", "builtins/dsqrt_rd/f64",
                                          "math/cyl_bessel_i0/f32"};
    if (!can_build(ROUTE_DIRECT))
        return;
    write_file(
        "targets.yaml",
        "version: 1\ntargets:\n"
        "  - {name: a, backend: hip, library: libamdhip64.so.5, arch: gfx90a, depth: compile}\n");
    g_auto(Outcome) run =
        gpuconform("run --targets targets.yaml --no-known-failures --out promised "
                   "math/fadd_rn/f32 math/float2int_rz/f32 %s %s %s",
                   skipped[0], skipped[1], skipped[2]);
    assert_status(&run, 0);
    g_autoptr(RunRecord) record = load_run("promised");
    assert_verdict(record, "math/fadd_rn/f32", VERDICT_PASS);
    assert_verdict(record, "math/float2int_rz/f32", VERDICT_PASS);
    for (size_t i = 0; i < G_N_ELEMENTS(skipped); i++)
        assert_contains(result_of(record, skipped[i])->skip_reason, NOT_PROMISED);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_autofree char *folder = g_get_current_dir();
    RuntimeConfig config = {"libamdhip64.so.5", "gfx90a:xnack-", NULL, folder, folder};
    g_autoptr(Problem) problem = NULL;
    Runtime *runtime = hip_load(&config, &problem);
    device = runtime ? hip_open(runtime, -1, DEPTH_COMPILE, &problem) : NULL;
    g_assert_true(device || problem->blame == BLAME_NOBODY);

    const void *direct = GINT_TO_POINTER(ROUTE_DIRECT);
    const void *ahead = GINT_TO_POINTER(ROUTE_AHEAD_OF_TIME);
    g_test_add_data_func("/hiprtc/kernels", direct, kernels_are_found_in_the_code_object);
    g_test_add_data_func("/hiprtc/undefined", direct, undefined_function_is_named);
    g_test_add_data_func("/hipcc/kernels", ahead, kernels_are_found_in_the_code_object);
    g_test_add_data_func("/hipcc/undefined", ahead, undefined_function_is_named);
    g_test_add_func("/no-device", what_needs_a_device_is_skipped);
    g_test_add_func("/architecture", unknown_architecture_is_the_users_mistake);
    g_test_add_func("/not-promised", what_amd_does_not_promise_is_skipped);
    return g_test_run();
}
