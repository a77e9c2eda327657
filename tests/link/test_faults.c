/* Each check of the link suite fails on a planted fault. */
#include "tests/support/support.h"

#define CALLS(route) "link/" route "/calls/optimised"
#define MISSING "link/direct/missing-function/optimised"
#define DUPLICATE "link/separate/duplicate-function/optimised"

static RunRecord *run_with(const char *fault, const char *cases)
{
    g_autofree char *env = g_strconcat("FAULT: ", fault, NULL);
    write_pocl_targets("link", env);
    g_auto(Outcome) outcome = gpuconform(
        "run --targets targets.yaml --cache --no-known-failures --out %s %s", fault, cases);
    assert_status(&outcome, g_str_equal(fault, "takes-second") ? 0 : 1);
    return load_run(fault);
}

static void assert_found(const RunRecord *record, const char *name, FindingKind kind,
                         const char *text)
{
    assert_contains(assert_failed(record, name, kind)->message, text);
}

static const char *const miscompiled[] = {"link/direct/structs/optimised",
                                          "link/direct/work-item-calls/optimised",
                                          "link/direct/overloads/optimised", NULL};

static void test_wrong_values(void)
{
    g_autofree char *cases = g_strjoinv(" ", (char **)miscompiled);
    g_autoptr(RunRecord) record = run_with("miscompiles", cases);
    for (size_t i = 0; miscompiled[i]; i++)
        assert_found(record, miscompiled[i], KIND_WRONG_RESULT, "values are wrong");
}

static void test_routes_differ(void)
{
    g_autoptr(RunRecord) record =
        run_with("breaks-routes", CALLS("separate") " " CALLS("library") " " CALLS("binary"));
    assert_verdict(record, CALLS("separate"), VERDICT_PASS);
    assert_found(record, CALLS("library"), KIND_LINK, "clLinkProgram");
    assert_found(record, CALLS("binary"), KIND_API, "CL_INVALID_BINARY");
}

static void test_bad_refusals(void)
{
    static const struct {
        const char *fault;
        FindingKind kind;
        const char *text;
    } rows[] = {
        {"accepts-missing", KIND_LINK, "with no definition of never_defined"},
        {"refuses-late", KIND_LINK, "clCreateKernel returned"},
        {"wrong-code", KIND_LINK, "CL_OUT_OF_RESOURCES"},
        {"empty-log", KIND_API, "no log names never_defined"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(RunRecord) record = run_with(rows[i].fault, MISSING);
        assert_found(record, MISSING, rows[i].kind, rows[i].text);
    }
}

static void test_import_in_log(void)
{
    g_autoptr(RunRecord) record = run_with("only-warns", CALLS("binary"));
    assert_found(record, CALLS("binary"), KIND_LINK, "ldexpf");
}

static void test_duplicates(void)
{
    g_autoptr(RunRecord) either = run_with("takes-second", DUPLICATE);
    assert_verdict(either, DUPLICATE, VERDICT_PASS);
    g_autoptr(RunRecord) neither = run_with("mixes-duplicates", DUPLICATE);
    assert_found(neither, DUPLICATE, KIND_WRONG_RESULT, "values are wrong");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/link/wrong-values", test_wrong_values);
    g_test_add_func("/link/routes-differ", test_routes_differ);
    g_test_add_func("/link/bad-refusals", test_bad_refusals);
    g_test_add_func("/link/import-in-log", test_import_in_log);
    g_test_add_func("/link/duplicates", test_duplicates);
    return g_test_run();
}
