/* Oclgrind confirms that every generated barrier kernel is a legal program. */
#include "tests/compiler/oclgrind.h"

/* Oclgrind starts its log afresh in each process, and so it holds the last worker's run. */
static char *complaints(const char *edit, int status, const char *arguments)
{
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *env = g_strdup_printf("OCLGRIND_DATA_RACES: 1, OCLGRIND_UNIFORM_WRITES: 1, "
                                           "OCLGRIND_LOG: '%s/oclgrind.log', FAULT_EDITS: '%s'",
                                           folder, edit);
    write_oclgrind_targets(env);
    g_autoptr(RunRecord) record = run_expecting(status, arguments);
    g_assert_cmpuint(record_tally(record).verdicts[VERDICT_SKIP], ==, 0);
    return read_file("oclgrind.log");
}

/* With no failure, one worker runs them all. */
static void test_all_are_legal(void)
{
    if (skipped_without_oclgrind())
        return;
    g_autofree char *log = complaints("", 0, "--level full compiler/barrier");
    g_assert_cmpstr(log, ==, "");
}

static void test_a_race_shows(void)
{
    if (skipped_without_oclgrind())
        return;
    g_autofree char *log = complaints("*mark = 0=>*mark = 0; if (me == 1) tile[0] = 0", 1,
                                      "compiler/barrier/straight/plain");
    assert_contains(log, "data race");
}

static void test_divergence_shows(void)
{
    if (skipped_without_oclgrind())
        return;
    g_autofree char *log =
        complaints("me < size + no=>me < limit", 1, "compiler/barrier/always-true-if/plain");
    assert_contains(log, "divergence");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/barriers/legal", test_all_are_legal);
    g_test_add_func("/barriers/race-shows", test_a_race_shows);
    g_test_add_func("/barriers/divergence-shows", test_divergence_shows);
    return g_test_run();
}
