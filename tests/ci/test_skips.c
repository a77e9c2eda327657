/* How CTest comes to know that a test program skipped something. */
#include "tests/support/support.h"

static void a_skip_shows_and_hides_no_failure(void)
{
    static const struct {
        const char *script;
        int status;
    } rows[] = {{"echo ok 1 /a", 0},
                {"echo ok 1 /a; echo \"ok 2 /b # SKIP no device\"", 77},
                {"echo \"ok 1 /a # SKIP no device\"; exit 3", 3}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_auto(Outcome) run =
            run_command("'%s/tests/support/show-skips' sh -c '%s'", SOURCE_FOLDER, rows[i].script);
        assert_status(&run, rows[i].status);
        assert_contains(run.out, "ok 1 /a");
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/skips", a_skip_shows_and_hides_no_failure);
    return g_test_run();
}
