/* The targets file, discovery and selection. */
#include "runner/targets/targets_file.h"
#include "tests/support/support.h"

#include <string.h>
#include <sys/stat.h>

#define ENTRY "targets:\n  - name: a\n    backend: opencl\n    library: liba.so\n"

static void mistakes_name_file_line_and_cause(void)
{
    static const char *const rows[][2] = {
        {ENTRY "    libary: x\n", "t.yaml:5: unknown key 'libary'; did you mean 'library'?"},
        {ENTRY "    depth: run\n", "t.yaml:5: unknown depth 'run'"},
        {ENTRY "    device: first\n", "t.yaml:5: device is an index or a UUID"},
        {ENTRY "    name: b\n", "t.yaml:5: 'name' is given twice"},
        {ENTRY "    env: {A=1}\n", "t.yaml:5: write 'NAME: value'"},
        {ENTRY "    tools: {clnag: x}\n", "t.yaml:5: unknown key 'clnag'"},
        {ENTRY "    require: [fp46]\n", "t.yaml:5: unknown capability 'fp46'"},
        {ENTRY "    require: {fp64: true}\n", "t.yaml:5: a capability or extension in 'require'"},
        {"version:\u00a01\n" ENTRY, "no-break spaces"},
        {ENTRY "\tdevice: 0\n", "t.yaml:5: invalid YAML"},
        {ENTRY "  - {name: a, backend: hip, library: x}\n", "t.yaml:5: an earlier target is also"},
        {ENTRY "  - {name: ../b, backend: hip, library: x}\n", "t.yaml:5: a name is up to"},
        {ENTRY "  - {name: b, backend: vulkan, library: x}\n", "t.yaml:5: unknown backend"},
        {ENTRY "  - {name: b, backend: hip}\n", "t.yaml:5: the target needs a 'library'"},
        {"version: 2\n" ENTRY, "t.yaml:1: this release reads version 1"},
        {"", "t.yaml:1: the file lists no target"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        write_file("t.yaml", "%s", rows[i][0]);
        g_autoptr(GError) error = NULL;
        g_assert_null(targets_file_load("t.yaml", &error));
        assert_contains(error->message, rows[i][1]);
    }
}

static void assert_typed_entry(const char *path)
{
    g_autoptr(GPtrArray) specs = targets_file_load(path, NULL);
    g_assert_nonnull(specs);
    const TargetSpec *spec = specs->pdata[0];
    g_autofree char *library = g_canonicalize_filename("site/lib/a b.so", NULL);
    g_assert_cmpint(spec->backend, ==, BACKEND_LEVEL_ZERO);
    g_assert_cmpint(spec->depth, ==, DEPTH_COMPILE);
    g_assert_cmpstr(spec->library, ==, library);
    g_assert_cmpstr(facts_get(spec->facts, "sdk_version"), ==, "3.10");
    g_assert_cmpstr(json_get_text(spec->env, "A"), ==, "\"é\": \\");
    g_assert_cmpstr(json_get_text(spec->tools, "clang"), ==, "clang-15");
}

static void a_file_as_typed_reads_and_saves(void)
{
    write_file("site/t.yaml",
               "\xef\xbb\xbfVersion: 1\r\ntargets:\r\n  name: a\r\n  backend: Level0\r\n"
               "  library: lib/a b.so \r\n  depth: Compile\r\n  facts: {sdk_version: 3.10}\r\n"
               "  env: {A: '\"é\": \\'}\r\n  tools: {clang: clang-15}");
    assert_typed_entry("site/t.yaml");
    g_autoptr(GPtrArray) specs = targets_file_load("site/t.yaml", NULL);
    g_assert_true(targets_file_save("saved.yaml", specs, NULL));
    assert_typed_entry("saved.yaml");
}

static void discovery_shows_a_broken_driver_and_the_run_fails(void)
{
    write_file("vendors/good.icd", "libpocl.so.2\r\n");
    write_file("vendors/same.icd", "libpocl.so.2");
    write_file("vendors/stale.icd", "libgone.so\n");
    g_setenv("OCL_ICD_VENDORS", "vendors", TRUE);
    g_auto(Outcome) listing = gpuconform("targets --target opencl --json");
    g_autoptr(json_t) targets = json_loads(listing.out, 0, NULL);
    g_assert_cmpuint(json_array_size(targets), ==, 2);
    const json_t *pocl = json_array_get(targets, 0), *stale = json_array_get(targets, 1);
    g_assert_cmpstr(json_get_text(pocl, "name"), ==, "pocl");
    g_assert_nonnull(facts_get(json_object_get(pocl, "facts"), "llvm"));
    assert_contains(json_get_text(stale, "error"), "libgone.so: cannot open");

    g_auto(Outcome) both = gpuconform("run math/fabs/f32 --cache --target opencl --out run");
    assert_status(&both, 2);
    assert_contains(both.out, "ERROR: 1 pass, 1 error");
    g_auto(Outcome) chosen = gpuconform("run math/fabs/f32 --cache --target 'po*' --out run");
    assert_status(&chosen, 0);
    g_unsetenv("OCL_ICD_VENDORS");
}

static void what_was_asked_for_and_is_absent_is_an_error(void)
{
    static const char *const rows[][3] = {
        {"device: 7", "", "none is 7"},
        {"env: {POCL_DEVICES: none}", "", "has no device"},
        {"", "--target b", "no target matches 'b'; there are: a"},
        {"", "math/fbas", "'math/fbas' matches no case"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        write_file("t.yaml", "targets: {name: a, backend: opencl, library: libpocl.so.2, %s}",
                   rows[i][0]);
        g_auto(Outcome) outcome =
            gpuconform("run math/fabs/f32 --cache --targets t.yaml --out run %s", rows[i][1]);
        assert_status(&outcome, 2);
        assert_contains(*rows[i][1] ? outcome.err : outcome.out, rows[i][2]);
    }
}

static void no_device_is_an_error_unless_less_was_asked_for(void)
{
    static const char prefix[] = "env OCL_ICD_VENDORS=libpocl.so.2 POCL_DEVICES=none";
    g_auto(Outcome) outcome =
        run_command("%s '%s' run --target opencl --out run", prefix, GPUCONFORM_PROGRAM);
    assert_status(&outcome, 2);
    assert_contains(outcome.err, "no target has a device");
}

static void another_target_does_not_cover_for_one_with_no_device(void)
{
    g_auto(Outcome) listing = gpuconform("targets --target hip");
    if (listing.status != 0 || strstr(listing.out, "depth execute")) {
        g_test_skip("this needs a HIP library with no device");
        return;
    }
    g_auto(Outcome) outcome =
        run_command("env OCL_ICD_VENDORS=libpocl.so.2 '%s' run math/fabs/f32 --cache --out run "
                    "--target opencl --target hip",
                    GPUCONFORM_PROGRAM);
    assert_status(&outcome, 2);
    assert_contains(outcome.err, "'hip' has no device");
}

static void each_device_is_a_target(void)
{
    write_file("t.yaml", "targets: {name: a, backend: opencl, library: libpocl.so.2, env: "
                         "{POCL_DEVICES: basic basic}, facts: {llvm: 1, rack: 4}}");
    g_auto(Outcome) outcome =
        gpuconform("run math/fabs/f32 --cache --targets t.yaml --target a --out run");
    assert_status(&outcome, 0);
    assert_contains(outcome.out, "so '1' is ignored");
    g_autoptr(RunRecord) record = load_run("run");
    g_assert_nonnull(record_target(record, "a-0"));
    g_assert_cmpstr(facts_get(record_target(record, "a-1")->info.facts, "rack"), ==, "4");
}

/* Each start of a GPU's driver can take as long as an exhaustive sweep. */
static void a_named_target_starts_only_its_own_driver_and_once(void)
{
    g_auto(Outcome) outcome = run_command("env OCL_ICD_VENDORS=libpocl.so.2 LD_DEBUG=libs "
                                          "LD_DEBUG_OUTPUT=loads '%s' targets --target pocl",
                                          GPUCONFORM_PROGRAM);
    assert_status(&outcome, 0);
    g_auto(Outcome) searches = run_command(
        "sh -c \"grep -ho 'find library=lib\\(pocl.so\\|cuda\\|amdhip\\|ze_\\)' loads.*\"");
    g_assert_cmpstr(searches.out, ==, "find library=libpocl.so\n");
}

static void devices_keep_their_order(void)
{
    write_file("t.yaml", "targets: {name: a, backend: opencl, library: libpocl.so.2, env: "
                         "{POCL_DEVICES: basic pthread}}");
    g_auto(Outcome) listing = gpuconform("targets --targets t.yaml --json");
    g_autoptr(json_t) targets = json_loads(listing.out, 0, NULL);
    g_assert_cmpuint(json_array_size(targets), ==, 2);
    const Facts *first = json_object_get(json_array_get(targets, 0), "facts");
    const Facts *second = json_object_get(json_array_get(targets, 1), "facts");
    g_assert_true(g_str_has_prefix(facts_get(first, "device"), "basic") ||
                  g_str_has_prefix(facts_get(first, "device"), "cpu-minimal"));
    g_assert_cmpstr(facts_get(first, "device"), !=, facts_get(second, "device"));
}

static void saving_replaces_only_a_file(void)
{
    g_assert_cmpint(mkfifo("pipe", 0600), ==, 0);
    g_autoptr(GPtrArray) specs = specs_new();
    g_assert_false(targets_file_save("pipe", specs, NULL));
    g_assert_false(g_file_test("pipe", G_FILE_TEST_IS_REGULAR));
}

static void a_name_goes_before_a_backend(void)
{
    write_file("t.yaml", "targets:\n"
                         "- {name: opencl, backend: opencl, library: libpocl.so.2, depth: load}\n"
                         "- {name: other, backend: opencl, library: libgone.so}\n");
    g_auto(Outcome) listing = gpuconform("targets --targets t.yaml --target opencl --json");
    g_autoptr(json_t) targets = json_loads(listing.out, 0, NULL);
    g_assert_cmpuint(json_array_size(targets), ==, 1);
    g_assert_cmpstr(json_get_text(json_array_get(targets, 0), "name"), ==, "opencl");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/targets/mistakes", mistakes_name_file_line_and_cause);
    g_test_add_func("/targets/as-typed", a_file_as_typed_reads_and_saves);
    g_test_add_func("/targets/discovery", discovery_shows_a_broken_driver_and_the_run_fails);
    g_test_add_func("/targets/absent", what_was_asked_for_and_is_absent_is_an_error);
    g_test_add_func("/targets/no-device", no_device_is_an_error_unless_less_was_asked_for);
    g_test_add_func("/targets/one-has-no-device",
                    another_target_does_not_cover_for_one_with_no_device);
    g_test_add_func("/targets/devices", each_device_is_a_target);
    g_test_add_func("/targets/one-start", a_named_target_starts_only_its_own_driver_and_once);
    g_test_add_func("/targets/device-order", devices_keep_their_order);
    g_test_add_func("/targets/save-to-pipe", saving_replaces_only_a_file);
    g_test_add_func("/targets/named-like-a-backend", a_name_goes_before_a_backend);
    return g_test_run();
}
