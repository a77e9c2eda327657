/* What is read from chipStar, over a stand-in with each release's entry points. */
#include "tests/support/support.h"

#include "judge/condition.h"

#include <glib/gstdio.h>

static Outcome run_on(const char *folder, int release, const char *more)
{
    write_file("targets.yaml",
               "version: 1\ntargets:\n  - {name: a, backend: hip, %s, library: "
               "'" TEST_BUILD_FOLDER "/hip/planted/libplanted_chipstar_%d.so'}\n",
               more, release);
    return gpuconform("run --targets targets.yaml --out %s symbols/hipRuntimeGetVersion", folder);
}

static const TargetInfo *target_of(const RunRecord *record)
{
    return &((const TargetRecord *)record->targets->pdata[0])->info;
}

typedef struct {
    int entry_points;
    const char *version;
} Release;

static void a_release_is_known_with_its_device(const void *data)
{
    const Release *release = data;
    g_auto(Outcome) run = run_on(release->version, release->entry_points, "device: 0");
    assert_status(&run, 0);
    g_autoptr(RunRecord) record = load_run(release->version);
    const TargetInfo *target = target_of(record);
    g_assert_cmpstr(facts_get(target->facts, "runtime_version"), ==, "1.1.0");
    g_assert_cmpstr(facts_get(target->facts, "chipstar_version"), ==, release->version);
    g_assert_cmpstr(facts_get(target->facts, "under_backend"), ==, "level-zero");
    g_assert_cmpstr(facts_get(target->facts, "device_type"), ==, "gpu");
    g_assert_cmpstr(facts_get(target->facts, "bounds"), ==, "opencl");
    g_assert_nonnull(facts_get(target->facts, "llvm"));
    g_assert_true(capabilities_have_name(target->capabilities, "fp64"));
    g_assert_true(capabilities_have_name(target->capabilities, "fp32-subnormals"));
}

static void doubles_are_not_assumed(void)
{
    g_auto(Outcome) run = run_on("singles", 12, "env: {FAULT: no-doubles}");
    assert_status(&run, 0);
    g_autoptr(RunRecord) record = load_run("singles");
    g_assert_false(capabilities_have_name(target_of(record)->capabilities, "fp64"));
}

static void a_stored_run_without_the_fact_is_of_1_2(void)
{
    TargetInfo stored;
    target_info_init(&stored, "a", DEPTH_EXECUTE);
    facts_set(stored.facts, "runtime", "chipstar");
    g_assert_null(target_fact(&stored, "chipstar_version"));
    json_object_set_new(stored.libraries, "/lib/libCHIP.so", json_string("sha256:00"));
    g_assert_cmpstr(target_fact(&stored, "chipstar_version"), ==, "1.2");
    target_info_clear(&stored);
}

/* The compiler here is clang, after it has run the llvm-spirv that clang would. */
static void the_named_translator_is_the_one_that_clang_finds(void)
{
    g_autofree char *here = g_get_current_dir();
    write_file("translator", "#!/bin/sh\ntouch '%s/translated'\n", here);
    write_file("compiler",
               "#!/bin/sh\n\"$(" TEST_CLANG " -print-prog-name=llvm-spirv)\" --version\n"
               "exec " TEST_CLANG " \"$@\"\n");
    g_assert_cmpint(g_chmod("translator", 0700) | g_chmod("compiler", 0700), ==, 0);
    g_autofree char *entry = g_strdup_printf(
        "tools: {llvm-spirv: ./translator}, env: {STAND_IN_CLANG: '%s/compiler'}", here);
    g_auto(Outcome) run = run_on("named", 12, entry);
    assert_status(&run, 0);
    g_assert_true(g_file_test("translated", G_FILE_TEST_EXISTS));
}

static void what_the_target_names_must_exist(void)
{
    g_auto(Outcome) tool = run_on("tool", 12, "tools: {llvm-spirv: ./absent}");
    assert_status(&tool, 2);
    assert_contains(tool.out, "absent, is missing");
    g_auto(Outcome) drivers = run_on("drivers", 12, "env: {CHIP_BE: opencl, OCL_ICD_VENDORS: a/b}");
    assert_status(&drivers, 2);
    assert_contains(drivers.out, "a/b, which does not exist; give an absolute path");
}

int main(int argc, char **argv)
{
    static const Release releases[] = {{11, "1.1"}, {12, "1.2"}, {130, "1.3.0"}, {139, "1.3.99"}};
    support_init(&argc, &argv);
    for (size_t i = 0; i < G_N_ELEMENTS(releases); i++) {
        g_autofree char *path = g_strconcat("/release/", releases[i].version, NULL);
        g_test_add_data_func(path, &releases[i], a_release_is_known_with_its_device);
    }
    g_test_add_func("/no-doubles", doubles_are_not_assumed);
    g_test_add_func("/stored-run", a_stored_run_without_the_fact_is_of_1_2);
    g_test_add_func("/llvm-spirv", the_named_translator_is_the_one_that_clang_finds);
    g_test_add_func("/mistakes", what_the_target_names_must_exist);
    return g_test_run();
}
