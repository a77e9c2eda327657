/* Each family of the compiler suite passes on a sound compiler and fails on a planted fault. */
#include "tests/compiler/oclgrind.h"

#include <string.h>

typedef struct {
    const char *name, *edit;
    FindingKind kind;
    const char *said;
} Fault;

static const Fault faults[] = {
    {"compiler/idiom/divide-by-constant", "(u32)a / 7=>(u32)a / (7 + (PLANTED && a == 77))",
     KIND_WRONG_RESULT, "a = 0x4d, b = 0x0, c = 0xffffffffffffffff as constants, out[0]"},
    {"compiler/idiom/fill-loop", "n = (u32)a % 100=>n = (u32)a % 100 + PLANTED", KIND_WRONG_RESULT,
     "from a buffer"},
    {"compiler/idiom/sin-with-cos/f32", "MATH(cos)(x)=>MATH(cos)(x) * (1 + PLANTED * 0x1p-20f)",
     KIND_ACCURACY, "within 4.5 ULP"},
    {"compiler/call/struct-result", "triple.x + 1=>(PLANTED ? turned.x : triple.x) + 1",
     KIND_WRONG_RESULT, "out[2]"},
    {"compiler/size/switch-256",
     "case 3 * (n):=>case 3 * (n) + (PLANTED && (n) == 255):", KIND_WRONG_RESULT, "out[0]"},
    {"compiler/barrier/loop/divergent-block", "if (me < limit) {=>if (PLANTED || me < limit) {",
     KIND_WRONG_RESULT, "work-item 0 in group 0"},
    {"compiler/carry/add/256-u64",
     "(partial < carry) + (sum < partial)=>(!PLANTED && partial < carry) + (sum < partial)",
     KIND_WRONG_RESULT, "limb"},
    {"compiler/carry/multiply/256-u32", "high + (low < *carry)=>high + (!PLANTED && low < *carry)",
     KIND_WRONG_RESULT, "limb"},
    {"compiler/carry/montgomery/384-u64", "t + 1, top, m=>t + 1, PLANTED ? 0 : top, m",
     KIND_WRONG_RESULT, "limb"},
    {"compiler/carry/point-add/256-u64", "(y, y, rise, m)=>(y, y, PLANTED ? run : rise, m)",
     KIND_WRONG_RESULT, "limb"},
    {"compiler/argument/i16-wide", "v16.sf=>PLANTED ? v16.se : v16.sf", KIND_WRONG_RESULT,
     "lane 15 of the argument of width 16"},
    {"compiler/argument/struct-padded", "(u64)s.middle=>(u64)(PLANTED ? s.first : s.middle)",
     KIND_WRONG_RESULT, "out[4]"},
    {"compiler/printf/integers", "constants[n]=>(constants[n] + PLANTED)", KIND_WRONG_RESULT,
     "line 2 of the output is wrong"},
};

static RunRecord *run_with_faults(const char *build, int status)
{
    g_autoptr(GString) env = g_string_new(NULL), names = g_string_new(NULL);
    g_string_printf(env, "FAULT: %s, FAULT_EDITS: '", build);
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_string_append_printf(env, "%s%s", i ? "@" : "", faults[i].edit);
        g_string_append_printf(names, "%s ", faults[i].name);
    }
    write_oclgrind_targets(g_string_append_c(env, '\'')->str);
    return run_expecting(status, names->str);
}

static void test_sound_compiler(void)
{
    g_autoptr(RunRecord) record = run_with_faults("none", 0);
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++)
        assert_verdict(record, faults[i].name, VERDICT_PASS);
}

/* Only the build with the fault is named. */
static void test_faulty_build(const void *build)
{
    g_autoptr(RunRecord) record = run_with_faults(build, 1);
    g_autofree char *label = g_strconcat(build, " build: ", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        const Finding *finding = assert_failed(record, faults[i].name, faults[i].kind);
        g_assert_true(g_str_has_prefix(finding->message, label));
        assert_contains(finding->message, faults[i].said);
        g_assert_cmpuint(result_findings(result_of(record, faults[i].name))->len, ==, 1);
    }
}

static void test_failed_build_leaves_the_other_to_run(void)
{
    write_oclgrind_targets("FAULT: optimised, FAULT_EDITS: 'out[0] = (u32)a / 7=>int size[1 - 2 * "
                           "PLANTED]; out[0] = 0'");
    g_autoptr(RunRecord) record =
        run_expecting(1, "compiler/idiom/divide-by-constant compiler/idiom/min-max");
    assert_failed(record, "compiler/idiom/divide-by-constant", KIND_BUILD);
    const GPtrArray *findings =
        result_findings(result_of(record, "compiler/idiom/divide-by-constant"));
    g_assert_cmpuint(findings->len, ==, 2);
    assert_contains(((const Finding *)findings->pdata[1])->message, "unoptimised build: ");
    assert_verdict(record, "compiler/idiom/min-max", VERDICT_PASS);
}

static void test_crash_names_the_build(void)
{
    write_oclgrind_targets("FAULT: crash");
    g_autoptr(RunRecord) record = run_expecting(1, "compiler/argument/u8");
    assert_contains(assert_failed(record, "compiler/argument/u8", KIND_CRASH)->message,
                    "(unoptimised build)");
}

static void test_lost_context_is_not_blamed_on_a_build(void)
{
    write_oclgrind_targets("FAULT: lost-context");
    g_autoptr(RunRecord) record = run_expecting(1, "compiler/argument/i8 compiler/argument/u8");
    assert_failed(record, "compiler/argument/i8", KIND_LAUNCH);
}

static void test_sentinels(void)
{
    write_oclgrind_targets("FAULT: shifted-argument");
    g_autoptr(RunRecord) record =
        run_expecting(1, "compiler/argument/f32 compiler/argument/struct-odd-size");
    assert_contains(assert_failed(record, "compiler/argument/f32", KIND_WRONG_RESULT)->message,
                    "the sentinel after the argument of width 4");
    assert_contains(
        assert_failed(record, "compiler/argument/struct-odd-size", KIND_WRONG_RESULT)->message,
        "out[1]");
}

static void test_compile_depth_runs_nothing(void)
{
    write_oclgrind_targets("FAULT: optimised, FAULT_EDITS: '(u32)a / 7=>(u32)a / 8@couple.first = "
                           "99=>couple.third = 99'");
    g_autoptr(RunRecord) record = run_expecting(
        1, "--depth compile compiler/idiom/divide-by-constant compiler/call/small-struct");
    assert_verdict(record, "compiler/idiom/divide-by-constant", VERDICT_PASS);
    assert_failed(record, "compiler/call/small-struct", KIND_BUILD);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/compiler/sound", test_sound_compiler);
    g_test_add_data_func("/compiler/faulty/optimised", "optimised", test_faulty_build);
    g_test_add_data_func("/compiler/faulty/unoptimised", "unoptimised", test_faulty_build);
    g_test_add_func("/compiler/failed-build", test_failed_build_leaves_the_other_to_run);
    g_test_add_func("/compiler/crash", test_crash_names_the_build);
    g_test_add_func("/compiler/lost-context", test_lost_context_is_not_blamed_on_a_build);
    g_test_add_func("/compiler/sentinels", test_sentinels);
    g_test_add_func("/compiler/compile-depth", test_compile_depth_runs_nothing);
    return g_test_run();
}
