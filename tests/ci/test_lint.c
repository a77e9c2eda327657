#include "tests/support/support.h"

static void outside_a_checkout_nothing_is_called_clean(void)
{
    g_auto(Outcome) outcome = run_command("env GIT_DIR=none '%s/ci/lint'", SOURCE_FOLDER);
    g_assert_cmpint(outcome.status, !=, 0);
    g_assert_cmpstr(outcome.out, ==, "");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/lint/no-checkout", outside_a_checkout_nothing_is_called_clean);
    return g_test_run();
}
