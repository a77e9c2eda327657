/* What release 0.1 stored still opens, and makes no unchanged driver look worse. */
#include "tests/reports/journals.h"

#define OLD "'version':'0.1.0'"
#define NEW "'version':'" GPUCONFORM_VERSION "'"
#define OTHER_DRIVER "'libraries':{'/lib/libacme.so':'sha256:fedc'}"
#define COUNTS(wrong)                                                                              \
    ",'checked':4,'wrong':" #wrong ",'evidence':{'basis':'frozen','wrong':" #wrong "}"
#define WRONG(kind, wrong, more) FINDING(kind, #wrong " of 4 values are wrong", more)
#define SPLIT(all) COUNTS(1) ",'detail':{'wrong_in_buffer':" #all "}"
#define CRASH FINDING("crash", "the process died of signal 11 while releasing an object", "")

static void write_run(const char *folder, const char *run, const char *target, const char *result)
{
    begin_run(folder, run);
    add_target("gpu", target);
    add_case("a/steady", PASS);
    add_case("a/b", result);
    end_run();
}

static void expect_both(int status)
{
    g_free(expect_output(status, "diff old new"));
    g_free(expect_output(status, "accept new --baseline old"));
}

static void what_it_could_not_see(void)
{
    static const struct {
        const char *old, *new;
    } rows[] = {
        {FAIL(CRASH), FAIL(WRONG("wrong-result", 2, COUNTS(2)) "," CRASH)},
        {PASS, FAIL(FINDING("overrun", "past the end", ""))},
        {PASS, TWICE(FINDING("build", "no build", ",'neighbours':['a/steady']"), "")},
        {FAIL(WRONG("accuracy", 4, "")), FAIL(FINDING("not-stored", "nothing", COUNTS(4)))},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        write_run("old", OLD, "", rows[i].old);
        write_run("new", NEW, "", rows[i].new);
        expect_both(0);
        write_run("new", NEW, OTHER_DRIVER, rows[i].new);
        expect_both(1);
        write_run("old", NEW, OTHER_DRIVER, rows[i].old);
        expect_both(1);
    }
}

static void a_buffer_had_one_finding(void)
{
    write_run("old", OLD, "", FAIL(WRONG("special-value", 2, "")));
    write_run("new", NEW, OTHER_DRIVER,
              FAIL(WRONG("special-value", 1, SPLIT(2)) "," WRONG("wrong-result", 1, SPLIT(2))));
    expect_both(0);
    write_run("old", OLD, "", FAIL(WRONG("special-value", 1, "")));
    expect_both(1);
}

static void figures_come_from_its_messages(void)
{
    write_run(
        "old", OLD, "",
        FAIL(FINDING("wrong-result", "unoptimised build: 3 of 64 values are wrong",
                     "") "," FINDING("launch", "clFinish returned CL_OUT_OF_RESOURCES (-5)", "")));
    g_autoptr(RunRecord) record = load_run("old");
    Finding **findings = (Finding **)result_findings(result_of(record, "a/b"))->pdata;
    g_assert_cmpstr(findings[0]->part, ==, "unoptimised build");
    g_assert_cmpuint(findings[0]->wrong, ==, 3);
    g_assert_cmpuint(findings[0]->checked, ==, 64);
    g_assert_cmpstr(findings[1]->call, ==, "clFinish");
    g_assert_cmpint(findings[1]->code, ==, -5);
}

static void its_counts_give_a_share(void)
{
    write_run("old", OLD, "", FAIL(FINDING("wrong-result", "50 of 1000 values are wrong", "")));
    g_free(expect_output(0, "known update old --file share.yaml"));
    g_autofree char *list = read_file("share.yaml");
    assert_contains(list, "max_share: 7.9%\n");
    write_run("more", OLD, "", FAIL(FINDING("wrong-result", "100 of 1000 values are wrong", "")));
    g_free(expect_output(1, "report more --known-failures share.yaml"));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/old/unseen", what_it_could_not_see);
    g_test_add_func("/old/one-finding", a_buffer_had_one_finding);
    g_test_add_func("/old/figures", figures_come_from_its_messages);
    g_test_add_func("/old/share", its_counts_give_a_share);
    return g_test_run();
}
