/* The sentences that say what each family proves. */
#include "tests/support/support.h"

static void every_family_has_a_sentence(void)
{
    g_auto(Outcome) outcome = gpuconform("list --families --level exhaustive");
    assert_status(&outcome, 0);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(outcome.out), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), >, 100);
    for (char **line = lines; *line; line++)
        if (!g_regex_match_simple("^\\S+ +[^ {][^{]+\\.$", *line, 0, 0))
            g_test_fail_printf("no sentence for %s", *line);
}

static void the_reports_show_it(void)
{
    write_pocl_targets(NULL, NULL);
    write_file("wrong.yaml", "language: opencl\nkernel: k\nglobal: 1\n"
                             "source: 'kernel void k(global int *p) { *p = 1; }'\n"
                             "args: [{buffer: i32, count: 1, expect: [2]}]\n");
    g_auto(Outcome) run =
        gpuconform("run --targets targets.yaml --cache --cases wrong.yaml --out run regress/wrong");
    assert_status(&run, 1);
    static const char *const formats[] = {"text", "markdown", "json", "html"};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_auto(Outcome) report = gpuconform("report run --format %s", formats[i]);
        assert_contains(report.out,
                        "The kernel of the case file wrong does what that file expects.");
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/families/all", every_family_has_a_sentence);
    g_test_add_func("/families/reports", the_reports_show_it);
    return g_test_run();
}
