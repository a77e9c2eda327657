/* Faults planted in PoCL's compiler. The quick level must catch each, in the case that is named
 * after the function, and in no other. */
#include "tests/support/support.h"

typedef struct {
    const char *from, *to; /* in the source */
    const char *failing, *message;
    const char *passing; /* a neighbour that the fault does not touch */
} PlantedFault;

static const PlantedFault faults[] = {
    /* One pair of edge values in one lane. */
    {"int4 r = islessgreater(a, b);",
     "int4 r = islessgreater(a, b); r.z |= a.z == INFINITY && b.z == INFINITY;",
     "vector/islessgreater/f32x4", "1 of 2048 values are wrong", "vector/islessgreater/f32"},
    {"int r = isnan(a)", "int r = -isnan(a)", "vector/isnan/f32", "isnan(a) is -1, expected 1",
     "vector/isnan/f32x4"},
    {"any(a)", "any(a.lo) | any(a.hi.lo)", "vector/any/i32x16", "any(a) is 0, expected 1",
     "vector/all/i32"},
    /* One type. */
    {"ushort r = select(a, b, c)", "ushort r = c >> 15 ? b : a", "vector/select/u16",
     "select(a, b, c) is", "vector/select/u8x8"},
    {"float r = bitselect(a, b, c)", "float r = c != 0 ? b : a", "vector/bitselect/f32",
     "bitselect(a, b, c) is", "vector/bitselect/i32"},
    {"float4 r = shuffle(a, b)", "float4 r = shuffle(a, min(b, 15u))", "vector/shuffle/f32x4",
     "of shuffle(a, b) is", "vector/shuffle/u8x2"},
    {"a.odd = b", "a.hi = b", "vector/swizzle/f32x8", "of a.odd = b; a is", "vector/swizzle/i8x2"},
    {"as_float2(a)", "convert_float2(a)", "vector/as_type/f32x2", "of as_float2(a) is",
     "vector/as_type/f64x3"},
    /* One address space. */
    {"vstore3(v, offset, (local", "vstore4((ulong4)(v, 0), 0, 3 * offset + (local",
     "vector/vstore/u64x3", "the guard at lane 3", "vector/vstore/i64x2"},
    /* One alignment. */
    {"(constant int *)constant_cell + start",
     "(constant int *)constant_cell + start - (start == 23)", "vector/vload/i32x4",
     "vload4(0, (constant int *)constant_cell + 23)", "vector/vload/f32x3"},
};

static void each_fault_is_caught(void)
{
    g_autoptr(GString) env = g_string_new("FAULT_PAIRS: '"), cases = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_string_append_printf(env, "%s@%s@", faults[i].from, faults[i].to);
        g_string_append_printf(cases, " %s %s", faults[i].failing, faults[i].passing);
    }
    write_pocl_targets("replace_each", g_string_append_c(env, '\'')->str);
    g_auto(Outcome) outcome = gpuconform(
        "run --targets targets.yaml --cache --no-known-failures -j 1 --out run%s", cases->str);
    assert_status(&outcome, 1);
    g_autoptr(RunRecord) record = load_run("run");
    g_auto(Outcome) quick = gpuconform("list --level quick vector");
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *line = g_strconcat(faults[i].failing, "\n", NULL);
        assert_contains(quick.out, line);
        assert_verdict(record, faults[i].failing, VERDICT_FAIL);
        assert_contains(outcome.out, faults[i].message);
        assert_verdict(record, faults[i].passing, VERDICT_PASS);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/vector/faults", each_fault_is_caught);
    return g_test_run();
}
