#include "core/base/files.h"
#include "tests/support/support.h"

#include <unistd.h>

static void a_file_is_known_under_any_name(void)
{
    g_assert_cmpint(g_mkdir_with_parents("run/below", 0777), ==, 0);
    write_file("run/below/file", "a");
    write_file("run-2", "a");
    g_assert_cmpint(symlink("run/below/file", "in"), ==, 0);
    g_assert_cmpint(symlink("../run-2", "run/out"), ==, 0);
    g_assert_cmpint(link("run-2", "hard"), ==, 0);

    g_assert_true(file_is_same("in", "./run/below/../below/file"));
    g_assert_true(file_is_same("hard", "run/out"));
    g_assert_false(file_is_same("in", "run-2"));
    g_assert_false(file_is_same("absent", "absent"));

    const char *within[] = {"run", "run/", "run/below/file", "run/not/yet", "in", "run/out"};
    for (size_t i = 0; i < G_N_ELEMENTS(within); i++)
        g_assert_true(file_is_within(within[i], "run/"));
    const char *outside[] = {"run-2", ".", "run/..", "run/../absent", "/", ""};
    for (size_t i = 0; i < G_N_ELEMENTS(outside); i++)
        g_assert_false(file_is_within(outside[i], "run"));
    g_assert_false(file_is_within("run-2", "absent"));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/files/a-file-is-known-under-any-name", a_file_is_known_under_any_name);
    return g_test_run();
}
