#include "suites/kit/shrink.h"

#include <glib.h>

enum { COUNT = 100 };

static bool needs_three(const bool *kept, G_GNUC_UNUSED void *data)
{
    return kept[3] && kept[70] && kept[99];
}

/* Items 10 and 20 can go only together. */
static bool needs_a_pair_or_neither(const bool *kept, G_GNUC_UNUSED void *data)
{
    return kept[5] && kept[6] && kept[10] == kept[20];
}

static bool always(G_GNUC_UNUSED const bool *kept, void *trials)
{
    ++*(unsigned *)trials;
    return true;
}

static void keeps_only_what_fails(void)
{
    bool kept[COUNT];
    g_assert_cmpuint(shrink_sequence(kept, COUNT, needs_three, NULL), ==, 3);
    g_assert_true(needs_three(kept, NULL));
    g_assert_cmpuint(shrink_sequence(kept, COUNT, needs_a_pair_or_neither, NULL), ==, 2);
    g_assert_true(kept[5] && kept[6]);
}

static void never_tries_nothing(void)
{
    bool kept[COUNT];
    unsigned trials = 0;
    g_assert_cmpuint(shrink_sequence(kept, COUNT, always, &trials), ==, 1);
    g_assert_cmpuint(shrink_sequence(kept, 1, always, &trials), ==, 1);
    g_assert_cmpuint(trials, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shrink/keeps-only-what-fails", keeps_only_what_fails);
    g_test_add_func("/shrink/never-tries-nothing", never_tries_nothing);
    return g_test_run();
}
