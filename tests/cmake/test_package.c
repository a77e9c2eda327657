/* The installed package, used by another CMake project through CTest. */
#include "tests/support/support.h"

#define PREFIX "a prefix"

static void assert_line(const Outcome *outcome, const char *expression)
{
    if (!g_regex_match_simple(expression, outcome->out, 0, 0))
        g_error("nothing matches '%s' in:\n%s%s", expression, outcome->out, outcome->err);
}

static void install_and_configure(void)
{
    g_autofree char *here = g_get_current_dir();
    g_auto(Outcome) install =
        run_command("cmake --install '%s/..' --prefix '" PREFIX "'", TEST_BUILD_FOLDER);
    assert_status(&install, 0);
    g_auto(Outcome) configure = run_command(
        "cmake -S '%s/tests/cmake/consumer' -B 'a build' '-DCMAKE_PREFIX_PATH=%s/" PREFIX
        "' '-DTARGETS_FILE=%s/targets.yaml'",
        SOURCE_FOLDER, here, here);
    assert_status(&configure, 0);
}

static void families_are_tests_whose_results_merge(void)
{
    write_pocl_targets("misbehave", "FAULT: crash, FAULT_KERNEL: '*floor*'");
    g_auto(Outcome) ctest =
        run_command("ctest --test-dir 'a build' -j2 -L opencl -L math -L conformance");
    g_assert_cmpint(ctest.status, !=, 0);
    assert_line(&ctest, "ours/pocl/math/ceil \\.+ +Passed");
    assert_line(&ctest, "ours/pocl/math/floor \\.+\\*+Failed");
    assert_line(&ctest, "ours/pocl/math/trunc \\.+\\*+Skipped");
    g_auto(Outcome) report = gpuconform("report 'a build/results'");
    assert_status(&report, 1);
    assert_contains(report.out, "1 pass, 1 skip, 1 fail");
}

static void assert_report(const char *folder, int status, const char *part)
{
    g_auto(Outcome) report = gpuconform("report '%s'", folder);
    assert_status(&report, status);
    assert_contains(report.out, part);
}

static void a_report_holds_only_the_last_ctest(void)
{
    write_pocl_targets(NULL, NULL);
    g_auto(Outcome) all = run_command("ctest --test-dir 'a build' -j2");
    assert_status(&all, 0);
    g_auto(Outcome) listing = run_command("ctest --test-dir 'a build' -N");
    assert_status(&listing, 0);
    assert_report("a build/results", 0, "OK: 2 pass, 1 skip\n");

    write_file("a build/results/ours/pocl/math/ceil/notes.txt", "mine");
    g_auto(Outcome) one = run_command("ctest --test-dir 'a build' -R ceil");
    assert_status(&one, 0);
    assert_report("a build/results", 0, "OK: 1 pass\n");
    assert_report("a build", 0, "OK: 1 pass\n");
    assert_report("a build/earlier-ctest-results", 0, "OK: 2 pass, 1 skip\n");
    g_assert_false(g_file_test("a build/results/ours/pocl/math/floor", G_FILE_TEST_EXISTS));
    g_assert_true(g_file_test("a build/results/ours/pocl/math/ceil/notes.txt", G_FILE_TEST_EXISTS));
}

static void a_refused_test_makes_the_report_incomplete(void)
{
    write_pocl_targets(NULL, NULL);
    g_auto(Outcome) ctest = run_command("ctest --test-dir 'a build' -R ceil");
    assert_status(&ctest, 0);
    g_autofree char *lines = read_file("a build/gpuconform-tests/tags.txt");
    g_auto(GStrv) tags = g_strsplit(lines, "\n", -1);
    g_auto(Outcome) refused = gpuconform("testrun 'a build' %s -- ours/a/refused --no-such-flag",
                                         tags[g_strv_length(tags) - 2]);
    assert_status(&refused, 2);
    assert_report("a build/results", 2, "INCOMPLETE: 1 pass");
}

static void a_lost_capability_is_a_failing_test(void)
{
    write_pocl_targets("no_fp64", NULL);
    g_autofree char *targets = read_file("targets.yaml");
    write_file("targets.yaml", "%s    require: fp64\n", targets);
    g_auto(Outcome) ctest = run_command("ctest --test-dir 'a build' -L math");
    assert_line(&ctest, "ours/pocl/canary \\.+\\*+Failed");
    assert_report("a build/results", 1, "does not advertise fp64");
}

static void a_failed_discovery_is_a_failing_test(void)
{
    write_file("targets.yaml", "targets: []");
    g_auto(Outcome) ctest = run_command("ctest --test-dir 'a build' -L opencl --output-on-failure");
    g_assert_cmpint(ctest.status, !=, 0);
    assert_contains(ctest.out, "lists no target");
    assert_report("a build/results", 2, "INCOMPLETE: no case");
}

static void an_absent_target_is_a_failing_test(void)
{
    write_file("targets.yaml", "targets: {name: gone, backend: opencl, library: libgone.so}");
    g_auto(Outcome) ctest = run_command("ctest --test-dir 'a build' -L opencl -L math");
    assert_line(&ctest, "ours/gone/canary \\.+\\*+Failed");
}

static void completion_offers_flags_and_cases(void)
{
    write_file(
        "complete.bash",
        ". '" PREFIX "/share/bash-completion/completions/gpuconform'\n"
        "COMP_WORDS=(\"$@\") COMP_CWORD=$(($# - 1))\n_gpuconform\necho \"${COMPREPLY[*]}\"\n");
    static const char *const rows[][2] = {{"tar", "targets\n"},
                                          {"run --bis", "--bisect\n"},
                                          {"run --level f", "full\n"},
                                          {"run math/floo", "math/floor\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_auto(Outcome) outcome =
            run_command("bash complete.bash '" PREFIX "/bin/gpuconform' %s", rows[i][0]);
        g_assert_cmpstr(outcome.out, ==, rows[i][1]);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    install_and_configure();
    g_test_add_func("/package/families", families_are_tests_whose_results_merge);
    g_test_add_func("/package/earlier-ctest", a_report_holds_only_the_last_ctest);
    g_test_add_func("/package/refused-test", a_refused_test_makes_the_report_incomplete);
    g_test_add_func("/package/lost-capability", a_lost_capability_is_a_failing_test);
    g_test_add_func("/package/failed-discovery", a_failed_discovery_is_a_failing_test);
    g_test_add_func("/package/absent-target", an_absent_target_is_a_failing_test);
    g_test_add_func("/package/completion", completion_offers_flags_and_cases);
    return g_test_run();
}
