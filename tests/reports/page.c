/* The HTML report in headless Chromium, used by keyboard as a person would. */
#include "tests/reports/browser.h"
#include "tests/reports/journals.h"

enum { EXIT_SKIPPED = 77 };

#define TEXT_OF(selector) "document.querySelector('" selector "').innerText"
#define COUNT_OF(selector) "document.querySelectorAll('" selector "').length"
#define FOCUSED "document.activeElement.getAttribute('aria-label')"

static void assert_value(const char *expression, const char *expected)
{
    g_autofree char *value = browser_evaluate(expression);
    g_assert_cmpstr(value, ==, expected);
}

static void assert_shows(const char *expression, const char *part)
{
    g_autofree char *value = browser_evaluate(expression);
    assert_contains(value, part);
}

static void open_fixture(const char *fragment)
{
    g_free(expect_output(2, "report '" SOURCE_FOLDER "/tests/reports/format-1' -o fixture.html"));
    browser_open("fixture.html", fragment);
}

/* From the search field, past the three lists. */
static void tab_into_matrix(void)
{
    for (int i = 0; i < 4; i++)
        browser_press("Tab");
}

static void works_by_keyboard(void)
{
    open_fixture("");
    assert_value(TEXT_OF("h1"), "ERROR");
    assert_value(COUNT_OF("#matrix tbody tr"), "8");
    browser_press("/");
    tab_into_matrix();
    assert_value(FOCUSED, "error: link/spirv on sample");
    browser_press("ArrowDown");
    browser_press("Enter");
    const char *const details[] = {"fail math/sin/f32x4", "sin({1e30, 1e-10", "a line of the log",
                                   "--seed 7 --known-failures site.yaml math/sin/f32x4",
                                   "OpenCL C, single precision"};
    for (size_t i = 0; i < G_N_ELEMENTS(details); i++)
        assert_shows(TEXT_OF("dialog[open]"), details[i]);
    assert_value(COUNT_OF("dialog .over") " + ' ' + " COUNT_OF("dialog .inside"), "2 1");
    browser_press("Escape");
    assert_value(FOCUSED, "fail: math/sin/f32x4 on sample");

    browser_press("/");
    browser_type("cannot find*helper");
    assert_value(TEXT_OF("#matrix tbody"), "link/weak\t× xfail");
    g_assert_cmpuint(browser_trouble_count(), ==, 0);
}

static void links_and_accuracy(void)
{
    open_fixture("#case=link/weak&target=sample");
    assert_shows(TEXT_OF("dialog[open]"), "known from site.yaml:6: Weak symbols are dropped.");
    assert_shows(TEXT_OF("#errors tbody tr"), "∞\t4\tover");
    assert_shows(TEXT_OF("#errors tbody tr:last-child"), "0.5\t3\t16%");
    g_assert_cmpuint(browser_trouble_count(), ==, 0);
}

static void hostile_text_stays_text(void)
{
    begin_run("hostile", "");
    add_target("<img src=y>", "'depth':'compile','facts':{'device':'" HOSTILE "'}");
    add_case(
        "<!--<script>&#\n",
        FAIL(FINDING(
            "build", HOSTILE,
            ",'log':'" HOSTILE
            "'")) ",'rules':[{'origin':'a:1','reason':'<img>','issue':'javascript:alert(1)'}]");
    add_case("builtins/sin/f32", WITHIN(1));
    end_run();
    g_free(expect_output(1, "report hostile -o hostile.html"));
    browser_open("hostile.html", "");
    g_autofree char *link = browser_evaluate("document.querySelector('.cases a').hash");
    browser_open("hostile.html", link);
    assert_shows(TEXT_OF("dialog[open]"), "</script><img src=x onerror=alert(1)>");
    assert_value(COUNT_OF("img, dialog a"), "0");
    assert_shows(TEXT_OF("#matrix tbody"), "✓ builds");
    assert_value(COUNT_OF("#errors tbody tr"), "0");
    g_assert_cmpuint(browser_trouble_count(), ==, 0);
}

/* The CPU time that the page's thread has spent on tasks. */
static double page_seconds(void)
{
    g_autoptr(json_t) reply = browser_call("Performance.getMetrics", NULL);
    size_t i;
    json_t *metric;
    json_array_foreach (json_object_get(reply, "metrics"), i, metric)
        if (g_str_equal(json_get_text(metric, "name"), "TaskDuration"))
            return json_number_value(json_object_get(metric, "value"));
    g_error("Chromium gave no TaskDuration");
}

static void a_large_run_makes_a_small_page(void)
{
    g_auto(Outcome) journal =
        run_command("awk -v cases=10000 -f '%s/tests/reports/large_run.awk'", SOURCE_FOLDER);
    write_file("large/results.jsonl", "%s", journal.out);
    g_free(expect_output(1, "report large -o large.html"));
    json_decref(
        browser_call("Performance.enable", json_pack("{s:s}", "timeDomain", "threadTicks")));
    browser_open("large.html", "");
    double opened = page_seconds();
    assert_shows(TEXT_OF("#matrix-pager"), "Cases 1 to 25 of 10,000");
    assert_value(COUNT_OF("*") " < 10000", "true");
    browser_press("/");
    browser_type("case9999");
    g_test_message("CPU time: %.3f s to open, %.3f s to search", opened, page_seconds() - opened);
    tab_into_matrix();
    browser_press("ArrowRight");
    assert_shows(FOCUSED, ": compiler/group199/case9999 on gpu-1");
    g_assert_cmpuint(browser_trouble_count(), ==, 0);
}

/* Jenkins shows archived pages with scripts turned off. */
static void the_verdict_needs_no_script(void)
{
    json_decref(
        browser_call("Emulation.setScriptExecutionDisabled", json_pack("{s:b}", "value", 1)));
    open_fixture("");
    assert_value(COUNT_OF("#matrix tr"), "0");
    assert_shows(TEXT_OF("header"), "1 fail, 1 error");
    assert_shows(TEXT_OF("#surprises"), "212 of 65536 values");
    json_decref(
        browser_call("Emulation.setScriptExecutionDisabled", json_pack("{s:b}", "value", 0)));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    if (!browser_start()) {
        g_print("1..0 # SKIP chromium is not on the path\n");
        return EXIT_SKIPPED;
    }
    g_test_add_func("/works-by-keyboard", works_by_keyboard);
    g_test_add_func("/links-and-accuracy", links_and_accuracy);
    g_test_add_func("/hostile-text-stays-text", hostile_text_stays_text);
    g_test_add_func("/a-large-run-makes-a-small-page", a_large_run_makes_a_small_page);
    g_test_add_func("/the-verdict-needs-no-script", the_verdict_needs_no_script);
    int status = g_test_run();
    browser_stop();
    return status;
}
