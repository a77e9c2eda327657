/* `known import`: the same tests are left out on the same targets, and nothing goes unsaid. */
#include "tests/judge/fixtures.h"
#include "tests/support/support.h"

#define DATA SOURCE_FOLDER "/tests/judge/data/"

/* `names` and `skipped` are joined by '|'. */
static void assert_skips(const char *list, const char *facts, const char *names,
                         const char *skipped)
{
    g_autoptr(GPtrArray) rules = rules_of(list, false);
    g_autoptr(RunRecord) run = run_like(facts, "");
    g_autoptr(Judge) judge = judge_new(rules, &only_target(run)->info, &run->settings);
    g_auto(GStrv) each = g_strsplit(names, "|", -1);
    g_autoptr(GString) got = g_string_new(NULL);
    for (size_t i = 0; each[i]; i++) {
        g_autoptr(Result) result = judge_skip(judge, each[i]);
        if (result)
            g_string_append_printf(got, "%s%s", got->len ? "|" : "", each[i]);
    }
    g_assert_cmpstr(got->str, ==, skipped);
}

static void chipstar(void)
{
    g_auto(Outcome) list = gpuconform("known import --from chipstar " DATA "chipstar.yaml");
    assert_status(&list, 0);
    assert_skips(list.out, "",
                 "everywhere|x_everywhere|everywhere_x|aGraphB|copy - pair<int, int>|broken(",
                 "everywhere|x_everywhere|aGraphB|copy - pair<int, int>|broken(");
    const char *names =
        "on_level_zero|on_cpu|on_pocl|on_host|with_llvm|x_with_llvm|on_bench|on_vulkan";
    assert_skips(list.out, "under_backend=opencl under_runtime=pocl device_type=cpu", names,
                 "on_pocl");
    assert_skips(list.out, "under_backend=opencl under_runtime=intel-cpu device_type=cpu llvm=20.1",
                 names, "on_cpu|with_llvm");
    assert_skips(list.out, "under_backend=level0 device_type=gpu host=node12", names,
                 "on_level_zero");
    assert_skips(list.out, "under_backend=opencl device_type=gpu host=a.node12.b", names,
                 "on_host");
    assert_skips(list.out, "under_backend=opencl device_type=gpu host=bench", names, "on_bench");
    assert_contains(list.out, "see https://example.org/7.; Also slow");
    assert_contains(list.out, "issue: 'https://example.org/7'");
    assert_contains(list.err, "chipstar.yaml:7: 'everywhere' repeats line 4");
    assert_contains(list.err, "chipstar.yaml:8: 'broken(' is no valid expression");
    assert_contains(list.err, "chipstar.yaml:17: 'on_vulkan' is not imported");
    assert_contains(list.err, "imported 10 entries");
}

static void cmake(void)
{
    g_auto(Outcome) list = gpuconform("known import --from cmake " DATA "lists.cmake");
    assert_status(&list, 0);
    const char *names =
        "everywhere|on_pocl|on_igpu|on_dgpu|on_immediate|serial|commented_out|on_fpga";
    assert_skips(list.out, "under_backend=opencl under_runtime=pocl device_type=cpu", names,
                 "everywhere|on_pocl");
    assert_skips(list.out, "under_backend=opencl device_type=gpu gpu_type=integrated", names,
                 "everywhere|on_igpu");
    assert_skips(list.out,
                 "under_backend=l0 device_type=gpu gpu_type=discrete command_lists=regular", names,
                 "everywhere|on_dgpu");
    assert_skips(list.out,
                 "under_backend=l0 device_type=gpu gpu_type=discrete command_lists=immediate",
                 names, "everywhere|on_dgpu|on_immediate");
    assert_contains(list.out, "reason: No images (LLVM 15)");
    assert_contains(list.err, "lists.cmake:12: 'on_fpga' is not imported");
    assert_contains(list.err, "lists.cmake:14: 'conditional' is imported without the if()");
    assert_contains(list.err, "imported 7 entries");
}

static void hip_tests(void)
{
    g_auto(Outcome) list = gpuconform("known import --from hip-tests " DATA "hip-tests.txt");
    assert_status(&list, 0);
    assert_skips(list.out, "",
                 "Unit_plain|xUnit_plain|Unit_copy - unsigned int|Unit_read_Basic|Made on",
                 "Unit_plain|Unit_copy - unsigned int|Unit_read_Basic");
    assert_skips(list.out, "arch=gfx942", "Unit_mi|Unit_not_mi|Unit_versioned", "Unit_mi");
    assert_skips(list.out, "arch=gfx1100", "Unit_mi|Unit_not_mi|Unit_versioned", "Unit_not_mi");
    assert_contains(list.out, "tests: [Unit_plain, Unit_after]");
    assert_contains(list.out, "reason: Below tests hang");
    assert_contains(list.err, "hip-tests.txt:19: 'Unit_versioned' is not imported");
    assert_contains(list.err, "hip-tests.txt:21: 'A remark about nothing' is not imported");
}

static void windows_files_import_alike(void)
{
    static const char *const files[][2] = {
        {"chipstar", "chipstar.yaml"}, {"cmake", "lists.cmake"}, {"hip-tests", "hip-tests.txt"}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_strconcat(DATA, files[i][1], NULL);
        g_autofree char *clean = read_file(path);
        g_autoptr(GString) text = g_string_new(clean);
        g_string_replace(text, "\n", "\r\n", 0);
        write_file(files[i][1], "\xef\xbb\xbf%s", text->str);
        g_auto(Outcome) one = gpuconform("known import --from %s '%s'", files[i][0], path);
        g_auto(Outcome) other = gpuconform("known import --from %s %s", files[i][0], files[i][1]);
        g_assert_cmpstr(one.out, ==, other.out);
    }
}

static void refusals(void)
{
    static const char *const rows[][3] = {
        {"chipstar", "ALL:\n  a: ''\n  \tb: ''\n", "in:3: invalid YAML"},
        {"chipstar", "{\"DisabledTests\": [\"a\"]}", "no entry in the chipstar format"},
        {"cmake", "\nlist(APPEND FAILING_FOR_ALL \"a)\n", "in:2: this command has no closing"},
        {"cmake", "ALL:\n", "in:1: this is no CMake command"},
        {"hip-tests", "{\"DisabledTests\": [\n\"a\",\n\"b]}", "in:3: invalid JSON"},
        {"hip-tests", "{\"DisabledTests\": [\"a\",", "ends inside DisabledTests"},
        {"hip-tests", "{}", "no DisabledTests"}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        write_file("in", "%s", rows[i][1]);
        g_auto(Outcome) outcome = gpuconform("known import --from %s in", rows[i][0]);
        assert_status(&outcome, 2);
        assert_contains(outcome.err, rows[i][2]);
        g_assert_cmpstr(outcome.out, ==, "");
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/import/chipstar", chipstar);
    g_test_add_func("/import/cmake", cmake);
    g_test_add_func("/import/hip-tests", hip_tests);
    g_test_add_func("/import/windows-files", windows_files_import_alike);
    g_test_add_func("/import/refusals", refusals);
    return g_test_run();
}
