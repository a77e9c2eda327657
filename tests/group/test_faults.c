/* Faults planted in PoCL's compiler, under the group suite. A call of F becomes one of the macro
 * faulty_F, which calls the real one. */
#include "tests/support/support.h"

typedef struct {
    const char *macro; /* what follows "#define faulty_", or NULL for a case that must still pass */
    const char *case_name;
    const char *message;
} PlantedFault;

static void plant_and_run(const char *library, const char *folder, const char *before_call,
                          const PlantedFault *faults, size_t count)
{
    g_autoptr(GString) prefix = g_string_new(NULL), cases = g_string_new(NULL);
    for (size_t i = 0; i < count; i++) {
        if (faults[i].macro)
            g_string_append_printf(prefix, "#define faulty_%s\\n", faults[i].macro);
        g_string_append_printf(cases, " %s", faults[i].case_name);
    }
    write_file("targets.yaml",
               "version: 1\ntargets:\n  - name: %s\n    backend: opencl\n    library: '%s'\n"
               "    device: 0\n    env: {OPENCL_LAYERS: '%s/liblayer_rewrite.so', "
               "FAULT_FROM: '%s', FAULT_TO: '%sfaulty_', FAULT_PREFIX: \"%s\"}\n",
               folder, library, TEST_BUILD_FOLDER, before_call, before_call, prefix->str);
    g_auto(Outcome) outcome = gpuconform(
        "run --targets targets.yaml --cache --no-known-failures --out %s%s", folder, cases->str);
    assert_status(&outcome, 1);
    g_autoptr(RunRecord) record = load_run(folder);
    for (size_t i = 0; i < count; i++) {
        if (faults[i].message)
            assert_contains(assert_failed(record, faults[i].case_name, KIND_WRONG_RESULT)->message,
                            faults[i].message);
        else
            assert_verdict(record, faults[i].case_name, VERDICT_PASS);
    }
}

static void faults_in_copies_are_found(void)
{
    static const PlantedFault faults[] = {
        {"async_work_group_strided_copy(to, from, count, stride, event) "
         "async_work_group_strided_copy(to, from, count, stride == 5 ? 4 : stride, event)",
         "group/async_work_group_strided_copy/u32", "with stride 5"},
        /* An empty copy of bytes moves one. */
        {"async_work_group_copy(to, from, count, event) "
         "async_work_group_copy(to, from, count + (!(count) && sizeof *(to) == 1), event)",
         "group/async_work_group_copy/u8", "copied 0 elements"},
        {NULL, "group/async_work_group_copy/f32x3"},
    };
    plant_and_run("libpocl.so.2", "copies", "event_t e = ", faults, G_N_ELEMENTS(faults));
}

static void faults_in_collectives_are_found(void)
{
    static const PlantedFault faults[] = {
        /* One lane. */
        {"work_group_any(x) work_group_any(x && LOCAL_INDEX != 41)", "group/work_group_any/i32",
         "work_group_any(0) != 0 is 0, expected 1"},
        /* One type. */
        {"sub_group_shuffle(x, a) sub_group_shuffle(x, sizeof(x) == 1 ? a & ~1u : a)",
         "group/sub_group_shuffle/i8", "sub_group_shuffle("},
        {NULL, "group/sub_group_shuffle/i32"},
        /* One edge value. */
        {"sub_group_reduce_max(x) sub_group_reduce_max(x == INT_MIN ? x + 1 : x)",
         "group/sub_group_reduce_max/i32", "is -2147483647, expected -2147483648"},
    };
    const char *vendors = g_getenv("SPIRV_ICD_VENDORS");
    g_autofree char *icd = vendors ? g_build_filename(vendors, "pocl.icd", NULL) : NULL;
    if (icd && g_file_test(icd, G_FILE_TEST_EXISTS))
        plant_and_run(icd, "collectives", " r = 0; r = ", faults, G_N_ELEMENTS(faults));
    else
        g_test_skip("SPIRV_ICD_VENDORS names no folder with a PoCL that has sub-groups");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/group/copies", faults_in_copies_are_found);
    g_test_add_func("/group/collectives", faults_in_collectives_are_found);
    return g_test_run();
}
