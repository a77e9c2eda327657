#include "core/base/pattern.h"
#include "core/base/text.h"

static void untrusted_text_stays_text(void)
{
    static const char *const rows[][2] = {
        {"std::vector é", "std::vector é"},
        {"  ::error::x", "  \\x3a:error::x"},
        {"a ##[group]", "a \\x23#[group]"},
        {"a\n::stop-commands::x\r", "a\\x0a::stop-commands::x\\x0d"},
        {"\033[2J\xff", "\\x1b[2J\xef\xbf\xbd"},
        {"\xc2\x9b", "\\x9b"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *printable = text_printable(rows[i][0]);
        g_assert_cmpstr(printable, ==, rows[i][1]);
    }
    g_autofree char *word = text_shell_word("a $(b) 'c'");
    g_assert_cmpstr(word, ==, "'a $(b) '\\''c'\\'''");
}

static void a_pattern_is_a_glob_or_whole_segments(void)
{
    g_assert_true(pattern_matches("math/sin", "math/sin/f32x4"));
    g_assert_true(pattern_matches("math/sin/", "math/sin/f32x4"));
    g_assert_true(pattern_matches("*x4", "math/sin/f32x4"));
    g_assert_false(pattern_matches("math/sin/f32", "math/sin/f32x4"));
    g_assert_false(pattern_matches("math/sin", "math/sinpi/f32"));
    g_assert_false(pattern_matches("*/f32", "math/sin/f32x4"));
    g_assert_false(pattern_matches("", "math/sin/f32"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/core/text", untrusted_text_stays_text);
    g_test_add_func("/core/pattern", a_pattern_is_a_glob_or_whole_segments);
    return g_test_run();
}
