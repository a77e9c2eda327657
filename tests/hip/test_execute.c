/* The HIP driver's execution path, over the stand-in. */
#include "tests/support/support.h"

#include "drivers/hip/hip.h"

#include <sys/stat.h>

#define STAND_IN TEST_BUILD_FOLDER "/hip/stand-in/lib/libhip-stand-in.so"

enum { COUNT = 600 };

static Device *device;

static const char *const two_units[] = {
    "__device__ int scale = 5;\n"
    "__device__ int scaled(int x) { return x * scale; }\n",
    "__device__ int scaled(int);\n"
    "extern \"C\" __global__ void index(int *out, char bias)\n"
    "{ int i = blockIdx.x * blockDim.x + threadIdx.x; out[i] = scaled(i) + bias; }\n",
    NULL};

static void assert_no_problem(const Problem *problem)
{
    if (problem)
        g_error("%s\n%s", problem->message, problem->log ? problem->log : "");
}

static Module *build(const char *const *units, BuildOptions options)
{
    g_autoptr(Problem) problem = NULL;
    Module *module = hip_build(device, units, &options, &problem);
    assert_no_problem(problem);
    return module;
}

/* The kernel's first argument receives the results. */
static void run(Module *module, const char *name, Launch launch, int *results, size_t size)
{
    g_autoptr(Problem) problem = NULL;
    Kernel *kernel = hip_kernel(module, name, &problem);
    Buffer *out = hip_allocate(device, size, &problem);
    assert_no_problem(problem);
    char bias = 7;
    launch.args = (Arg[]){{out}, {.value = &bias, .size = sizeof bias}};
    launch.arg_count = 2;
    hip_launch(device->queue, kernel, &launch, &problem);
    hip_read(device->queue, out, 0, results, size, &problem);
    assert_no_problem(problem);
    hip_release_buffer(out);
    hip_release_kernel(kernel);
}

static void assert_scaled_by(Module *module, int scale)
{
    int results[COUNT] = {0};
    run(module, "index", (Launch){.global = {COUNT}}, results, sizeof results);
    for (int i = 0; i < COUNT; i++)
        g_assert_cmpint(results[i], ==, scale * i + 7);
}

static void route_computes(const void *route)
{
    Module *module = build(two_units, (BuildOptions){GPOINTER_TO_INT(route)});
    assert_scaled_by(module, 5);

    g_autoptr(Problem) problem = NULL;
    Buffer *scale = hip_global(module, "scale", &problem);
    assert_no_problem(problem);
    g_assert_cmpuint(scale->size, ==, sizeof(int));
    g_assert_true(hip_write(device->queue, scale, 0, &(int){3}, sizeof(int), &problem));
    hip_release_buffer(scale);
    assert_scaled_by(module, 3);

    g_assert_null(hip_kernel(module, "nowhere", &problem));
    g_assert_cmpint(problem->blame, ==, BLAME_RUNTIME);
    g_assert_cmpint(problem->kind, ==, KIND_LINK);
    hip_release_module(module);
}

static void assert_refused(const char *const *units, BuildOptions options, FindingKind kind,
                           const char *call)
{
    g_autoptr(Problem) problem = NULL;
    g_assert_null(hip_build(device, units, &options, &problem));
    g_assert_cmpint(problem->blame, ==, BLAME_RUNTIME);
    g_assert_cmpint(problem->kind, ==, kind);
    g_assert_cmpstr(problem->call, ==, call);
}

/* First, since the driver remembers that the host's tools have worked. */
static void broken_host_tools_are_not_the_runtime(void)
{
    g_autoptr(Problem) problem = NULL;
    g_setenv("STAND_IN_CLANG", "/nowhere/clang", TRUE);
    g_assert_null(hip_build(device, two_units, &(BuildOptions){ROUTE_AHEAD_OF_TIME}, &problem));
    g_unsetenv("STAND_IN_CLANG");
    g_assert_cmpint(problem->blame, ==, BLAME_HARNESS);
    assert_contains(problem->log, "/nowhere/clang");
}

static void refusals_name_their_step(void)
{
    const char *const *undefined = two_units + 1;
    const char *const bad[] = {"not a program", NULL};
    assert_refused(bad, (BuildOptions){ROUTE_DIRECT}, KIND_BUILD, "hiprtcCompileProgram");
    assert_refused(bad, (BuildOptions){ROUTE_AHEAD_OF_TIME}, KIND_BUILD, "hipcc");
    assert_refused(undefined, (BuildOptions){ROUTE_DIRECT}, KIND_LINK, "hiprtcCompileProgram");
    assert_refused(undefined, (BuildOptions){ROUTE_LINK}, KIND_LINK, "hiprtcLinkComplete");
    assert_refused(undefined, (BuildOptions){ROUTE_AHEAD_OF_TIME_RDC}, KIND_LINK, "hipcc");
    g_setenv("FAULT", "load-does-nothing", TRUE);
    assert_refused(two_units, (BuildOptions){ROUTE_BINARY}, KIND_API, NULL);
    g_unsetenv("FAULT");
}

static void options_reach_the_compiler(void)
{
    const char *const units[] = {"extern \"C\" __global__ void k(int *out, char) {\n"
                                 "#ifdef __OPTIMIZE__\n *out = GIVEN;\n"
                                 "#else\n *out = -GIVEN;\n#endif\n}\n",
                                 NULL};
    const Route routes[] = {ROUTE_DIRECT, ROUTE_AHEAD_OF_TIME};
    for (int i = 0; i < 4; i++) {
        Module *module =
            build(units, (BuildOptions){routes[i / 2], i % 2 ? OPTIMIZE_FULL : OPTIMIZE_OFF,
                                        .flags = "'-DGIVEN=(4 + 5)'"});
        int result = 0;
        run(module, "k", (Launch){.global = {1}}, &result, sizeof result);
        g_assert_cmpint(result, ==, i % 2 ? 9 : -9);
        hip_release_module(module);
    }
}

static void groups_share_memory_in_three_dimensions(void)
{
    const char *const units[] = {
        "extern \"C\" __global__ void reverse(int *out, char) {\n"
        "  __shared__ int ids[24];\n"
        "  int i = threadIdx.x + 4 * (threadIdx.y + 3 * threadIdx.z);\n"
        "  int first = 24 * (blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z));\n"
        "  ids[i] = first + i;\n"
        "  __syncthreads();\n"
        "  out[first + i] = ids[23 - i];\n}\n",
        NULL};
    Module *module = build(units, (BuildOptions){0});
    int results[8 * 9 * 10] = {0};
    run(module, "reverse", (Launch){{8, 9, 10}, {4, 3, 2}}, results, sizeof results);
    for (int i = 0; i < (int)G_N_ELEMENTS(results); i++)
        g_assert_cmpint(results[i], ==, i / 24 * 24 + 23 - i % 24);
    hip_release_module(module);
}

static void chosen_blocks_cover_the_launch(void)
{
    static const size_t sizes[][3] = {{1}, {257}, {65536}, {6, 35}, {1, 1, 256}, {100, 100, 100}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(Problem) problem = NULL;
        HipDim3 grid, block;
        const size_t *global = sizes[i];
        g_assert_true(hip_launch_shape(device, &(Launch){{global[0], global[1], global[2]}}, &grid,
                                       &block, &problem));
        g_assert_cmpuint(grid.x * block.x, ==, global[0]);
        g_assert_cmpuint(grid.y * block.y, ==, MAX(global[1], 1));
        g_assert_cmpuint(grid.z * block.z, ==, MAX(global[2], 1));
        g_assert_true(block.x * block.y * block.z <= 256 && block.z <= 64);
    }
    g_autoptr(Problem) problem = NULL;
    HipDim3 grid, block;
    g_assert_false(hip_launch_shape(device, &(Launch){{10}, {4}}, &grid, &block, &problem));
    g_assert_cmpint(problem->blame, !=, BLAME_RUNTIME);
}

static Blame blame_for_launch(Kernel *kernel, const char *fault, size_t local)
{
    g_autoptr(Problem) problem = NULL;
    g_setenv("FAULT", fault, TRUE);
    g_assert_false(hip_launch(device->queue, kernel, &(Launch){{256}, {local}}, &problem));
    g_unsetenv("FAULT");
    return problem->blame;
}

static void blocks_past_a_kernels_limit_are_not_the_runtime(void)
{
    const char *const units[] = {"extern \"C\" __global__ void k() {}", NULL};
    const Route routes[] = {ROUTE_DIRECT, ROUTE_AHEAD_OF_TIME};
    for (size_t i = 0; i < G_N_ELEMENTS(routes); i++) {
        g_autoptr(Problem) problem = NULL;
        Module *module = build(units, (BuildOptions){routes[i]});
        Kernel *kernel = hip_kernel(module, "k", &problem);
        assert_no_problem(problem);
        g_assert_cmpint(blame_for_launch(kernel, "kernels-take-64", 128), ==, BLAME_NOBODY);
        g_assert_cmpint(blame_for_launch(kernel, "kernels-take-64", 0), ==, BLAME_HARNESS);
        g_assert_cmpint(blame_for_launch(kernel, "launch-is-refused", 128), ==, BLAME_RUNTIME);
        hip_release_kernel(kernel);
        hip_release_module(module);
    }
}

static void a_named_compiler_refuses_as_hipcc(void)
{
    HipRuntime *runtime = ((HipDevice *)device)->runtime;
    char *own = runtime->host_compiler;
    g_autofree char *wrapper = g_canonicalize_filename("wrapper", NULL);
    write_file("wrapper", "#!/bin/sh\nexec '%s' \"$@\"\n", own);
    g_assert_cmpint(chmod(wrapper, 0700), ==, 0);
    runtime->host_compiler = wrapper;
    assert_refused(two_units + 1, (BuildOptions){ROUTE_AHEAD_OF_TIME}, KIND_LINK, "hipcc");
    runtime->host_compiler = own;
}

static void copies_keep_to_their_range(void)
{
    g_autoptr(Problem) problem = NULL;
    Buffer *buffer = hip_allocate(device, 8, &problem);
    char text[7] = "";
    hip_write(device->queue, buffer, 0, "abcdefgh", 8, &problem);
    hip_write(device->queue, buffer, 3, "XY", 2, &problem);
    hip_write(device->queue, buffer, 8, "", 0, &problem);
    hip_read(device->queue, buffer, 1, text, 6, &problem);
    assert_no_problem(problem);
    g_assert_cmpstr(text, ==, "bcXYfg");
    hip_release_buffer(buffer);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        Route route;
    } routes[] = {{"/route/direct", ROUTE_DIRECT},
                  {"/route/link", ROUTE_LINK},
                  {"/route/library", ROUTE_LIBRARY},
                  {"/route/binary", ROUTE_BINARY},
                  {"/route/ahead-of-time", ROUTE_AHEAD_OF_TIME},
                  {"/route/relocatable", ROUTE_AHEAD_OF_TIME_RDC},
                  {"/route/static", ROUTE_AHEAD_OF_TIME_STATIC}};
    support_init(&argc, &argv);
    g_autofree char *folder = g_get_current_dir();
    g_setenv("TMPDIR", folder, TRUE);
    RuntimeConfig config = {STAND_IN, .scratch = folder, .cache = folder};
    Problem *problem = NULL;
    Runtime *runtime = hip_load(&config, &problem);
    device = runtime ? hip_open(runtime, 0, DEPTH_EXECUTE, &problem) : NULL;
    assert_no_problem(problem);

    g_test_add_func("/blame/host-tools", broken_host_tools_are_not_the_runtime);
    g_test_add_func("/blame/refusals", refusals_name_their_step);
    for (size_t i = 0; i < G_N_ELEMENTS(routes); i++)
        g_test_add_data_func(routes[i].path, GINT_TO_POINTER(routes[i].route), route_computes);
    g_test_add_func("/options", options_reach_the_compiler);
    g_test_add_func("/launch/barrier", groups_share_memory_in_three_dimensions);
    g_test_add_func("/launch/shape", chosen_blocks_cover_the_launch);
    g_test_add_func("/launch/kernel-limit", blocks_past_a_kernels_limit_are_not_the_runtime);
    g_test_add_func("/blame/named-compiler", a_named_compiler_refuses_as_hipcc);
    g_test_add_func("/copies", copies_keep_to_their_range);
    return g_test_run();
}
