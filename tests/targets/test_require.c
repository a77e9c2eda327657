/* A target that has lost what the targets file requires of it. */
#include "tests/support/support.h"

#define RUN "run math/fabs/f32 --cache --out run --targets "
#define WITH_LAYER(name)                                                                           \
    "env 'OPENCL_LAYERS=" TEST_BUILD_FOLDER "/liblayer_" name ".so' '" GPUCONFORM_PROGRAM "' "

static void write_target(const char *more)
{
    write_file("t.yaml", "targets: {name: a, backend: opencl, library: libpocl.so.2, %s}", more);
}

static void a_saved_target_that_loses_fp64_fails(void)
{
    write_target("");
    g_auto(Outcome) save = gpuconform("targets --targets t.yaml --save saved.yaml");
    assert_status(&save, 0);
    g_auto(Outcome) unchanged = gpuconform(RUN "saved.yaml");
    assert_status(&unchanged, 0);

    write_file("all.yaml", "rules: [{tests: ['*', canary], kind: api, reason: r}]");
    g_auto(Outcome) lost =
        run_command(WITH_LAYER("no_fp64") RUN "saved.yaml --known-failures all.yaml");
    assert_status(&lost, 1);
    assert_contains(lost.out,
                    "does not advertise cl_khr_fp64, fp64, which the targets file requires");

    g_auto(Outcome) copy =
        run_command(WITH_LAYER("no_fp64") "targets --targets saved.yaml --save copy.yaml");
    assert_contains(copy.out, "NOT USABLE");
    g_autofree char *text = read_file("copy.yaml");
    assert_contains(text, "- fp64\n");
}

static void a_tool_that_the_host_lacks_is_not_the_drivers_fault(void)
{
    write_target("require: spirv, depth: load, env: {PATH: /absent}");
    g_auto(Outcome) host =
        run_command(WITH_LAYER("takes_spirv") "run symbols/clFinish --out run --targets t.yaml");
    assert_status(&host, 2);
    assert_contains(host.out, "requires spirv, but the host lacks");
}

static void what_the_depth_cannot_show_is_named(void)
{
    write_target("require: [FP64, globals]");
    g_auto(Outcome) shallow =
        gpuconform("run symbols/clFinish --depth load --out run --targets t.yaml");
    assert_status(&shallow, 0);
    assert_contains(shallow.out, "a must have globals, which the depth load cannot check");
    g_auto(Outcome) deep = gpuconform(RUN "t.yaml");
    assert_status(&deep, 1);
    assert_contains(deep.out, "does not advertise globals,");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/require/lost", a_saved_target_that_loses_fp64_fails);
    g_test_add_func("/require/missing-tool", a_tool_that_the_host_lacks_is_not_the_drivers_fault);
    g_test_add_func("/require/depth", what_the_depth_cannot_show_is_named);
    return g_test_run();
}
