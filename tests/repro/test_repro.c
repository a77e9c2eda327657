/* A reproducer builds with its README's cc line, exits 1 with the fault and 0 without. */
#include "harness/core/files.h"
#include "tests/compiler/oclgrind.h"

#include <string.h>

/* The README's command that starts or ends so. */
static char *readme_command(const char *expression)
{
    g_autofree char *readme = read_file("bug/README.txt");
    g_autoptr(GRegex) regex = g_regex_new(expression, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_assert_true(g_regex_match(regex, readme, 0, &match));
    return g_match_info_fetch(match, 0);
}

static void in_folder(const char *command, int status, const char *said)
{
    g_autofree char *quoted = g_shell_quote(command);
    g_auto(Outcome) outcome = run_command("env -C bug sh -c %s", quoted);
    assert_status(&outcome, status);
    assert_contains(outcome.err, said);
}

/* Writes, builds and runs the reproducer where the run was: it must see the bug. */
static void reproduce(const char *arguments, const char *said)
{
    file_remove_tree("bug");
    g_auto(Outcome) written = gpuconform("repro out %s -o bug", arguments);
    assert_status(&written, 0);
    g_autofree char *cc = readme_command("^    cc .*"), *run = readme_command("^    .*\\./repro$");
    g_autofree char *strict = g_strconcat(
        cc, " -Wall -Wextra -Werror -Wno-unused-but-set-variable -DTIME_LIMIT=600", NULL);
    in_folder(strict, 0, "");
    in_folder(run, 1, said);
}

/* Runs it again after a shell command has mended the cause. */
static void assert_gone_after(const char *mend)
{
    g_autofree char *run = readme_command("^    .*\\./repro$");
    g_autofree char *both = g_strconcat(mend, " &&", run, NULL);
    in_folder(both, 0, "");
}

static void assert_gone_without_the_layer(void)
{
    in_folder("OCL_ICD_VENDORS=" OCLGRIND_LIBRARY " ./repro", 0, "");
}

static void run_failing(const char *arguments)
{
    record_free(run_expecting(1, arguments));
}

static void test_planted_faults(void)
{
    static const char *const cases[][2] = {
        {"compiler/idiom/divide-by-constant", "u64 element"},
        {"compiler/idiom/sin-with-cos/f32", "f32 element"},
        {"compiler/argument/i16", "i16 element"},
        {"compiler/printf/integers", "printed.txt differs"},
        {"compiler/call/small-struct", "clBuildProgram returned -11"},
        {"math/fabs/f32x4", "f32 element"},
        {"builtins/rint/f32", "returned -"},
    };
    write_oclgrind_targets(
        "FAULT: unoptimised, FAULT_EDITS: '(u32)a / 7=>(u32)a / (7 + PLANTED)@"
        "MATH(cos)(x)=>MATH(cos)(x) * (1 + PLANTED * 0x1p-20f)@v4.w=>PLANTED ? v4.x : v4.w@"
        "constants[n]=>(constants[n] + PLANTED)@couple.first = 99=>int a[1 - 2 * PLANTED]; "
        "couple.first = 99@"
        "fabs(=>-fabs(@rint(=>absent('");
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_string_append_printf(names, "%s ", cases[i][0]);
    run_failing(names->str);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        reproduce(cases[i][0], cases[i][1]);
        g_assert_false(g_file_test("bug/kernel2.cl", G_FILE_TEST_EXISTS));
        assert_gone_without_the_layer();
    }
}

static void test_missing_nan(void)
{
    write_pocl_targets(
        "math",
        "FAULT: replace, FAULT_KERNEL: 'math_*', FAULT_INPUT: '0xbf800000', FAULT_RESULT: '0'");
    run_failing("math/sqrt/f32");
    reproduce("math/sqrt/f32", "has the bits 0x0, expected a NaN");
}

static void test_crash(void)
{
    write_oclgrind_targets("FAULT: crash");
    run_failing("compiler/barrier/loop/plain");
    reproduce("compiler/barrier/loop/plain", "Segmentation fault");
    assert_gone_without_the_layer();
    in_folder("OCL_ICD_VENDORS=" OCLGRIND_LIBRARY " ./repro 'no such device'", 2,
              "no such OpenCL device");
    in_folder("rm kernel.cl; OCL_ICD_VENDORS=" OCLGRIND_LIBRARY " ./repro", 2,
              "cannot read kernel.cl");
}

static void test_hang(void)
{
    write_file("spin.yaml",
               "language: opencl\nsource: 'kernel void k(volatile global int *p) { while (*p); }'\n"
               "kernel: k\nargs: [{buffer: i32, data: 0, expect: 0}]\n");
    write_oclgrind_targets("FAULT_EDITS: 'while (*p)=>while (!*p)'");
    run_failing("--timeout 1 --cases spin.yaml regress/spin");
    g_auto(Outcome) written = gpuconform("repro out regress/spin -o hang");
    assert_status(&written, 0);
    file_remove_tree("bug");
    g_assert_cmpint(rename("hang", "bug"), ==, 0);
    g_autofree char *run = readme_command("^    .*\\./repro$");
    in_folder("cc repro.c -o repro -lOpenCL -DTIME_LIMIT=3", 0, "");
    in_folder(run, 1, "Alarm clock");
}

/* Oclgrind really accepts a missing definition, and PoCL refuses it. */
static void test_missing_refusal(void)
{
    if (skipped_without_oclgrind())
        return;
    write_oclgrind_targets("");
    run_failing("regress/undefined-function");
    reproduce("regress/undefined-function", "");
    in_folder("OCL_ICD_VENDORS=libpocl.so.2 ./repro", 0, "clBuildProgram refused");
}

static void test_link_routes(void)
{
    static const char *const cases[] = {"link/separate/calls/optimised",
                                        "link/library/calls/optimised",
                                        "link/binary/calls/optimised"};
    write_oclgrind_targets("FAULT_EDITS: 'MIX(y, 7)=>MIX(y, 8)'");
    g_autofree char *names = g_strjoin(" ", cases[0], cases[1], cases[2], NULL);
    run_failing(names);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        reproduce(cases[i], "u32 element");
        assert_gone_without_the_layer();
    }
}

static void test_hip_compiler(void)
{
    write_file("targets.yaml", "targets: [{name: rocm, backend: hip, library: libamdhip64.so.5, "
                               "arch: gfx90a, depth: compile}]");
    write_file("typo.yaml",
               "language: hip\nsource: 'extern \"C\" __global__ void k(int *p) { *p = oops; }'\n"
               "kernel: k\nargs: [{buffer: i32, count: 1, expect: 1}]\n");
    run_failing("--cases typo.yaml regress/typo");
    reproduce("regress/typo", "hiprtcCompileProgram returned");
    assert_gone_after("sed -i s/oops/1/ kernel.hip");
}

static void assert_refused(const char *arguments, const char *cause)
{
    g_auto(Outcome) outcome = gpuconform("repro %s", arguments);
    assert_status(&outcome, 2);
    assert_contains(outcome.err, cause);
}

static void test_refusals(void)
{
    write_oclgrind_targets("");
    write_file("mine.yaml", "language: opencl\nsource: 'kernel void k(global int *p) {}'\nkernel: "
                            "k\nargs: [{buffer: i32, count: 1, expect: 1}]\n");
    run_failing("--cases mine.yaml regress/mine regress/struct-by-value");
    write_file("full/notes.txt", "mine");
    assert_refused("out regress/mine", "-o FOLDER");
    assert_refused("out regress -o new", "no result for 'regress'");
    assert_refused("out regress/struct-by-value -o new", "no finding to reproduce");
    assert_refused("out regress/mine --target other -o new", "no target 'other'");
    assert_refused("out regress/mine --finding 2 -o new", "--finding takes 1 to 1");
    assert_refused("out regress/mine -o full", "not empty");
    g_assert_cmpint(remove("mine.yaml"), ==, 0);
    assert_refused("out regress/mine -o new", "mine.yaml");
    g_assert_false(g_file_test("new", G_FILE_TEST_EXISTS));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/repro/planted-faults", test_planted_faults);
    g_test_add_func("/repro/missing-nan", test_missing_nan);
    g_test_add_func("/repro/crash", test_crash);
    g_test_add_func("/repro/hang", test_hang);
    g_test_add_func("/repro/missing-refusal", test_missing_refusal);
    g_test_add_func("/repro/link-routes", test_link_routes);
    g_test_add_func("/repro/hip-compiler", test_hip_compiler);
    g_test_add_func("/repro/refusals", test_refusals);
    return g_test_run();
}
