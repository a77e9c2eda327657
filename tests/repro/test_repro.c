/* A reproducer builds with its README's cc line, exits 1 with the fault and 0 without. */
#include "core/base/files.h"
#include "core/results/recording_store.h"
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

static void assert_refused(const char *arguments, const char *cause)
{
    g_auto(Outcome) outcome = gpuconform("repro %s", arguments);
    assert_status(&outcome, 2);
    assert_contains(outcome.err, cause);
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

#define ROCM_TARGETS                                                                               \
    "targets: [{name: rocm, backend: hip, library: libamdhip64.so.5, arch: gfx90a, depth: "        \
    "compile}]"

static void test_hip_compiler(void)
{
    write_file("targets.yaml", ROCM_TARGETS);
    write_file("typo.yaml",
               "language: hip\nsource: 'extern \"C\" __global__ void k(int *p) { *p = oops; }'\n"
               "kernel: k\nargs: [{buffer: i32, count: 1, expect: 1}]\n");
    run_failing("--cases typo.yaml regress/typo");
    reproduce("regress/typo", "hiprtcCompileProgram returned");
    assert_gone_after("sed -i s/oops/1/ kernel.hip");
}

/* ROCm 5.2's compiler succeeds, and only the code object shows the undefined symbol. */
static void test_code_object(void)
{
    write_file("targets.yaml", ROCM_TARGETS);
    g_auto(Outcome) outcome = gpuconform("run --targets targets.yaml --no-known-failures --out out "
                                         "link/direct/missing-visible-function/optimised");
    if (outcome.status == 0) {
        g_test_skip("this ROCm refuses the program");
        return;
    }
    assert_status(&outcome, 1);
    assert_refused("out link/direct/missing-visible-function/optimised -o new", "no call fails");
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
    g_assert_false(g_file_test("new", G_FILE_TEST_EXISTS));
}

#define ON_POCL "OCL_ICD_VENDORS=libpocl.so.2 ./repro"

static void test_short_copy(void)
{
    write_pocl_targets("transfers", "FAULT: short-copy");
    run_failing("memory/copy/1d/device-to-device/async");
    reproduce("memory/copy/1d/device-to-device/async", "u8 element 4733 ");
    in_folder(ON_POCL, 0, "");
    g_autofree char *program = read_file("bug/repro.c");
    g_assert_null(strstr(program, "buffer3")); /* the sizes that passed are left out */

    write_pocl_targets("commands", "FAULT: short-copy");
    run_failing("graph/memcpy/1d/device-to-device graph/order/random/copies");
    reproduce("graph/memcpy/1d/device-to-device", "u8 element");
    in_folder(ON_POCL, 0, "");
    reproduce("graph/order/random/copies", "u8 element");
    in_folder(ON_POCL, 0, "");
}

static void test_bad_ranges(void)
{
    write_pocl_targets("transfers", "FAULT: lax-checks");
    run_failing("memory/errors/copy-source-past-end memory/errors/copy-overlaps-upwards");
    reproduce("memory/errors/copy-source-past-end", "must be refused");
    in_folder(ON_POCL, 0, "clEnqueueCopyBuffer refused with -30");
    reproduce("memory/errors/copy-overlaps-upwards", "clEnqueueCopyBuffer returned -30");
    in_folder(ON_POCL, 0, "clEnqueueCopyBuffer refused with -8");
}

/* The run never got to the values, and a mended build with a wrong one is not the end of the bug.
 */
static void test_values_behind_a_failed_build(void)
{
    write_pocl_targets("miscompile", "FAULT_EDITS: 'sqrt(=>absent('");
    run_failing("math/sqrt/f64");
    reproduce("math/sqrt/f64", "clBuildProgram returned");
    in_folder(ON_POCL, 0, "");
    in_folder("sed -i 's/\\bsqrt(/(1 + 0x1p-52) * sqrt(/' kernel.cl && " ON_POCL, 1, "f64 element");
}

static void test_faults_of_the_whole_launch(void)
{
    write_pocl_targets("miscompile",
                       "FAULT_EDITS: 'fabs(=>(get_global_id(0) > 255 ? -1 : 1) * fabs('");
    run_failing("math/fabs/f32 math/fabs/f32x3");
    g_assert_cmpuint(recording_store_size("out"), <, 256 << 10);
    reproduce("math/fabs/f32", "f32 element");
    in_folder(ON_POCL, 0, "");
    reproduce("math/fabs/f32x3 --finding 2", "f32 element");
    in_folder(ON_POCL, 0, "");
}

static void test_fault_beside_other_inputs(void)
{
    write_pocl_targets("miscompile", "FAULT_EDITS: 'fabs(=>(in0[i ^ 1] != 0 ? -1 : 1) * fabs('");
    run_failing("math/fabs/f32");
    reproduce("math/fabs/f32", "f32 element");
    in_folder(ON_POCL, 0, "");
}

static void test_no_failing_launch(void)
{
    write_pocl_targets(
        "math",
        "FAULT: once, FAULT_KERNEL: 'math_*', FAULT_INPUT: '0xbf800000', FAULT_RESULT: '0'");
    run_failing("math/sqrt/f32");
    reproduce("math/sqrt/f32", "expected a NaN");
    in_folder(ON_POCL, 2, "kept no launch that fails");
}

static void write_failing_case(const char *kernel)
{
    write_file("mine.yaml",
               "language: opencl\nsource: 'kernel void k(global int *p) { %s }'\nkernel: k\n"
               "args: [{buffer: i32, count: 1, expect: 1}]\n",
               kernel);
}

/* A known failure, in a copy of one of several folders, with the runtime and the case file gone. */
static void test_elsewhere(void)
{
    write_oclgrind_targets("");
    write_failing_case("*p = 2;");
    write_file("known.yaml", "version: 1\nrules: [{tests: regress/mine, kind: wrong-result, "
                             "reason: It stores 2.}]\n");
    g_auto(Outcome) run = gpuconform("run --targets targets.yaml --known-failures known.yaml "
                                     "--cases mine.yaml --out first regress/mine");
    assert_status(&run, 0);
    file_remove_tree("out");
    g_auto(Outcome) moved = run_command("sh -c 'mkdir out && mv first out/ && rm *.yaml'");
    assert_status(&moved, 0);
    g_setenv("OCL_ICD_VENDORS", OCLGRIND_LIBRARY, TRUE);
    reproduce("regress/mine", "i32 element 0 has the bits 0x2");
    assert_gone_after("sed -i s/2/1/ kernel.cl");
    g_unsetenv("OCL_ICD_VENDORS");
    file_remove_tree("out");
}

static void test_unchecked_is_not_mended(void)
{
    write_oclgrind_targets("");
    write_failing_case("*p = oops;");
    run_failing("--cases mine.yaml regress/mine");
    reproduce("regress/mine", "clBuildProgram returned");
    in_folder("sed -i s/oops/2/ kernel.cl && " ON_POCL, 1, "i32 element 0");
    g_assert_cmpint(remove("mine.yaml"), ==, 0);
    reproduce("regress/mine", "clBuildProgram returned");
    in_folder("sed -i s/oops/1/ kernel.cl && " ON_POCL, 2, "what follows it is not checked");
    g_autofree char *readme = read_file("bug/README.txt");
    assert_contains(readme, "exits 2 when the failure is gone");
}

static void assert_runs_again(const char *case_name, const char *why)
{
    file_remove_tree("bug");
    g_auto(Outcome) outcome = gpuconform("repro out %s -o bug", case_name);
    assert_status(&outcome, 0);
    assert_contains(outcome.out, why);
}

static void test_no_recording(void)
{
    write_oclgrind_targets("");
    write_failing_case("");
    run_failing("--cases mine.yaml regress/mine");
    g_auto(Outcome) damaged = run_command("sh -c 'truncate -s -1 out/recordings/*'");
    assert_status(&damaged, 0);
    assert_runs_again("regress/mine", "no recording");
    file_remove_tree("out/recordings");
    reproduce("regress/mine", "i32 element 0");
    assert_gone_after("sed -i 's/{ *}/{ *p = 1; }/' kernel.cl");
    g_assert_cmpint(rename("targets.yaml", "moved.yaml"), ==, 0);
    assert_refused("out regress/mine -o new", "targets.yaml");
    assert_runs_again("regress/mine --targets moved.yaml", "no recording");
    write_failing_case("*p = 1;");
    assert_refused("out regress/mine --targets moved.yaml -o new", "it passed");
}

static void test_cut_recording(void)
{
    write_pocl_targets("transfers", "FAULT: short-copy");
    run_failing("memory/copy/in-order");
    g_assert_cmpuint(recording_store_size("out"), <, 4 << 20);
    assert_runs_again("memory/copy/in-order", "cut this one short");
    reproduce("memory/copy/in-order", "u8 element");
    in_folder(ON_POCL, 0, "");
    record_free(run_expecting(0, "memory/copy/within-one-buffer"));
    g_assert_false(g_file_test("out/recordings", G_FILE_TEST_EXISTS));
}

static void test_full_folder(void)
{
    g_autoptr(GBytes) recording = g_bytes_new_static("steps", 5);
    g_autofree char *name = recording_store_name(recording);
    size_t size = RECORDING_STORE_LIMIT - 4;
    g_assert_false(recording_store_add("store", name, recording, &size));
    g_assert_null(recording_store_load("store", name));
    size--;
    g_assert_true(recording_store_add("store", name, recording, &size));
    g_assert_cmpuint(size, ==, RECORDING_STORE_LIMIT);
    g_assert_cmpuint(recording_store_size("store"), ==, 5);
}

static void test_beyond_a_reproducer(void)
{
    write_file("targets.yaml",
               "targets: [{name: t, backend: hip, env: {FAULT: wrong-answers}, "
               "library: '%s/hip/stand-in/lib/libhip-stand-in.so'}]",
               TEST_BUILD_FOLDER);
    run_failing("graph/query/structure graph/update/graph/memcpy-3d");
    assert_refused("out graph/query/structure -o new", "a query or a judgement on the host");
    assert_refused("out graph/update/graph/memcpy-3d -o new", "a query or a judgement on the host");
    write_pocl_targets("transfers", "POCL_DEVICES: pthread pthread, FAULT: short-copy");
    run_failing("memory/copy/1d/device-to-peer/async");
    assert_refused("out memory/copy/1d/device-to-peer/async -o new", "opening a second device");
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
    g_test_add_func("/repro/code-object", test_code_object);
    g_test_add_func("/repro/refusals", test_refusals);
    g_test_add_func("/repro/short-copy", test_short_copy);
    g_test_add_func("/repro/bad-ranges", test_bad_ranges);
    g_test_add_func("/repro/values-behind-a-failed-build", test_values_behind_a_failed_build);
    g_test_add_func("/repro/whole-launch", test_faults_of_the_whole_launch);
    g_test_add_func("/repro/other-inputs", test_fault_beside_other_inputs);
    g_test_add_func("/repro/no-failing-launch", test_no_failing_launch);
    g_test_add_func("/repro/elsewhere", test_elsewhere);
    g_test_add_func("/repro/unchecked-is-not-mended", test_unchecked_is_not_mended);
    g_test_add_func("/repro/no-recording", test_no_recording);
    g_test_add_func("/repro/cut-recording", test_cut_recording);
    g_test_add_func("/repro/full-folder", test_full_folder);
    g_test_add_func("/repro/beyond-a-reproducer", test_beyond_a_reproducer);
    return g_test_run();
}
