/* Another project's test that fails in a new way is `fail` under its rule, and a regression. */
#include "tests/judge/fixtures.h"
#include "tests/support/support.h"

#include <string.h>

#define GOOGLETEST(failures)                                                                       \
    "<testsuite><testcase classname='Mem' name='Copy' result='completed'>" failures                \
    "</testcase></testsuite>"
#define EQUALITY(line, variable, value)                                                            \
    "t.cc:" #line "\nExpected equality of these values:\n  " #variable "\n    Which is: " #value   \
    "\n  0"
#define FAILURE(text) "<failure>" text "</failure>"

#define CATCH2(failures)                                                                           \
    "<testsuite hostname='tbd'><testcase name='copy'>" failures "</testcase></testsuite>"
#define CHECK(expression, values)                                                                  \
    "<failure message='" expression "'>\nFAILED:\n  CHECK( " expression                            \
    " )\nwith expansion:\n  " values "\nat c.cc:3\n</failure>"

#define OUTPUT(text) "<Measurement><Value>" text "</Value></Measurement>"
#define MEASURE(name, value)                                                                       \
    "<NamedMeasurement name='" name "'><Value>" value "</Value></NamedMeasurement>"
#define CTEST_ENDING(ending, output)                                                               \
    "<Site><Testing><Test Status='passed'><Name>other</Name>" OUTPUT(                              \
        ROUTINE) "</Test>"                                                                         \
                 "<Test Status='failed'><Name>copy</Name>" ending                                  \
                 OUTPUT(output) "</Test></Testing></Site>"
#define CTEST(status, output) CTEST_ENDING(MEASURE("Exit Value", #status), output)
#define CRASH(output) CTEST_ENDING(MEASURE("Exit Code", "Subprocess aborted"), output)
#define ROUTINE "Using device 0\nerror: no display, going on\n"
#define GOOGLETEST_RUN(test, text)                                                                 \
    "[ RUN      ] " test "\nt.cc:4: Failure\n" text "\n[  FAILED  ] " test "\n\n 1 FAILED TEST\n"
#define NOT_DONE "Value of: done\n  Actual: false\nExpected: true"
#define CATCH2_RUN(expression) "c.cc:3: FAILED:\n  CHECK( " expression " )\n\n"
#define JUNIT(failures) "<testsuite><testcase name='copy'>" failures "</testcase></testsuite>"

typedef struct {
    const char *name;
    const char *known;
    const char *same;      /* the same failure in another run */
    const char *others[4]; /* new ways to fail */
} Story;

static const Story stories[] = {
    {"googletest",
     GOOGLETEST(FAILURE(EQUALITY(4, flags, 1))),
     GOOGLETEST(FAILURE(EQUALITY(9, flags, 2)) FAILURE(EQUALITY(9, flags, 3))),
     {GOOGLETEST(FAILURE(EQUALITY(5, copied, 1))),
      GOOGLETEST(FAILURE(EQUALITY(4, flags, 1)) FAILURE(EQUALITY(5, copied, 1))),
      GOOGLETEST(FAILURE(EQUALITY(4, flags, 1)) FAILURE(EQUALITY(5, flags, 1)))}},
    {"catch2",
     CATCH2(CHECK("a[0]==3", "1 == 3") CHECK("b==1", "0 == 1")),
     CATCH2(CHECK("a[0]==3", "2 == 3") CHECK("b==1", "7 == 1")),
     {CATCH2(CHECK("a[1]==3", "1 == 3")),
      CATCH2(CHECK("a[0]==3", "1 == 3") CHECK("b==1", "0 == 1") CHECK("c", "false"))}},
    {"googletest-under-ctest",
     CTEST(1, GOOGLETEST_RUN("A.One", NOT_DONE)),
     CTEST(1, ROUTINE GOOGLETEST_RUN("A.One", NOT_DONE)),
     {CTEST(1, GOOGLETEST_RUN("A.One", "Expected: (a) != (0), actual: 0 vs 0")),
      CTEST(1, GOOGLETEST_RUN("A.One", NOT_DONE) GOOGLETEST_RUN("A.Two", NOT_DONE)),
      CTEST(7, GOOGLETEST_RUN("A.One", NOT_DONE)), CRASH(GOOGLETEST_RUN("A.One", NOT_DONE))}},
    {"catch2-under-ctest",
     CTEST(1, CATCH2_RUN("a==3")),
     CTEST(2, CATCH2_RUN("a==3") CATCH2_RUN("a==3")),
     {CTEST(2, CATCH2_RUN("a==3") CATCH2_RUN("a==4"))}},
    {"assert",
     CRASH("t: /a/t.c:5: int main(): Assertion `n == 1' failed.\n"),
     CRASH("t: /b/t.c:8: int main(): Assertion `n == 1' failed.\n"),
     {CRASH("t: /a/t.c:5: int main(): Assertion `n == 2' failed.\n"), CRASH("")}},
    {"fail-lines",
     CTEST(1, ROUTINE "cannot find symbol sqrt\nFAIL: small copy took 3 ms\nTest FAILED\n"),
     CTEST(1, "cannot find symbol sqrt\nFAIL: small copy took 12 ms\nTest FAILED\n"),
     {CTEST(1, "cannot find symbol sqrt\nFAIL: small copy took 3 ms\nFAIL: large copy\n"),
      CTEST(1, "cannot find symbol sqrt\nFAIL: small copy took 3 ms\nerror: out of memory\n"),
      CTEST(1, "mismatch at 3\nFAIL: small copy took 3 ms\n"),
      CTEST(2, "cannot find symbol sqrt\nFAIL: small copy took 3 ms\n")}},
    {"no-signature",
     CTEST(3, ROUTINE),
     CTEST(3, ROUTINE "info: took 4 ms\n"),
     {CTEST(4, ROUTINE), CTEST(3, ROUTINE "got 7, wanted 3\n")}},
    {"no-words-of-failure",
     CTEST(1, "got 7, wanted 3\n" ROUTINE),
     CTEST(1, "got 8, wanted 3\n" ROUTINE),
     {CTEST(1, "the queue is gone\n" ROUTINE), CTEST(1, ROUTINE)}},
    {"junit",
     JUNIT("<failure message='sum is 3'/>"),
     JUNIT("<failure message='sum is 4'/>"),
     {JUNIT("<failure message='no such file'/>"),
      JUNIT("<failure message='sum is 3'/><failure message='mean is 3'/>")}}};

static void assert_judged(const char *xml, const char *folder, const char *list, int status)
{
    write_file("in.xml", "%s", xml);
    g_auto(Outcome) outcome = gpuconform("judge in.xml --out %s --known-failures %s", folder, list);
    g_test_message("%s", xml);
    assert_status(&outcome, status);
}

static void assert_diff(const char *old, const char *new, int status)
{
    g_auto(Outcome) outcome = gpuconform("diff %s %s", old, new);
    assert_status(&outcome, status);
}

/* Writes list.yaml for the failure; returns what the command said. */
static Outcome learn(const char *xml)
{
    write_file("list.yaml", "rules: []\n");
    assert_judged(xml, "known", "list.yaml", 1);
    Outcome update = gpuconform("known update known --file list.yaml");
    assert_status(&update, 0);
    return update;
}

static void tell(const void *data)
{
    const Story *story = data;
    g_auto(Outcome) update = learn(story->known);
    g_autofree char *list = read_file("list.yaml");
    g_test_message("%s", list);
    bool is_vague = g_str_has_prefix(story->name, "no-");
    g_assert_cmpint(strstr(list, "No signature") != NULL, ==, is_vague);
    g_assert_cmpint(strstr(update.out, "no signature") || strstr(update.err, "no signature"), ==,
                    is_vague);
    g_assert_false(g_regex_match_simple("Expected equality|Using device|no display", list, 0, 0));
    assert_judged(story->same, "same", "list.yaml", 0);
    assert_diff("known", "same", 0);
    for (size_t i = 0; i < G_N_ELEMENTS(story->others) && story->others[i]; i++) {
        assert_judged(story->others[i], "other", "list.yaml", 1);
        assert_diff("known", "other", 1);
    }
}

static void a_written_rule_excuses_only_its_assertion(void)
{
    write_file("list.yaml", "rules: {tests: Mem.Copy, kind: failed, log: flags, reason: r}");
    assert_judged(stories[0].known, "run", "list.yaml", 0);
    assert_judged(stories[0].others[1], "run", "list.yaml", 1);
}

static void very_many_assertions_all_count(void)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    for (int i = 0; i < 200; i++)
        g_string_append_printf(lines, "FAIL: case_%d\n", i);
    g_autofree char *known = g_strdup_printf(CTEST(1, "%sFAIL: copy\n"), lines->str);
    g_autofree char *other = g_strdup_printf(CTEST(1, "%sFAIL: fill\n"), lines->str);
    g_auto(Outcome) update G_GNUC_UNUSED = learn(known);
    assert_judged(known, "same", "list.yaml", 0);
    assert_judged(other, "other", "list.yaml", 1);
    assert_diff("known", "other", 1);
}

/* The folder holds a file, and the journal and list that release 0.1 wrote from it. */
#define STORED SOURCE_FOLDER "/tests/judge/data/release-0.1"

static void what_an_earlier_release_stored_still_holds(void)
{
    g_autofree char *xml = read_file(STORED "/tests.xml");
    assert_judged(xml, "now", STORED "/list.yaml", 0);
    assert_diff(STORED, "now", 0);

    g_auto(Outcome) update = gpuconform("known update " STORED " --file fresh.yaml");
    assert_status(&update, 0);
    /* That journal has only the first message of a test, so no rule could be written for this. */
    g_autoptr(GString) changed = g_string_new(xml);
    g_string_replace(changed, "<failure message=\"mean is 3\"/>", "", 1);
    assert_judged(changed->str, "now", "fresh.yaml", 0);
    g_string_replace(changed, "flags", "copied", 0);
    assert_judged(changed->str, "changed", "fresh.yaml", 1);
    assert_diff(STORED, "changed", 1);
}

static void an_update_replaces_a_rule_on_boilerplate(void)
{
    static const struct {
        const Story *story;
        const char *test, *log;
        bool stays;
    } rows[] = {{&stories[0], "Mem.Copy", "Expected equality of these values:"},
                {&stories[0], "Mem.Copy", "flags", true},
                {&stories[6], "copy", "Using device"}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        write_file("list.yaml", "rules:\n- {tests: %s, kind: failed, log: '%s', reason: Mine}\n",
                   rows[i].test, rows[i].log);
        g_autofree char *before = read_file("list.yaml");
        assert_judged(rows[i].story->known, "run", "list.yaml", 0);
        g_auto(Outcome) update = gpuconform("known update run --file list.yaml");
        assert_status(&update, 0);
        g_autofree char *after = read_file("list.yaml");
        g_assert_cmpint(g_str_equal(before, after), ==, rows[i].stays);
        assert_contains(after, "Mine");
        assert_judged(rows[i].story->known, "run", "list.yaml", 0);
        assert_judged(rows[i].story->others[0], "run", "list.yaml", 1);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    for (size_t i = 0; i < G_N_ELEMENTS(stories); i++) {
        g_autofree char *path = g_strconcat("/failures/", stories[i].name, NULL);
        g_test_add_data_func(path, &stories[i], tell);
    }
    g_test_add_func("/failures/written-rule", a_written_rule_excuses_only_its_assertion);
    g_test_add_func("/failures/very-many", very_many_assertions_all_count);
    g_test_add_func("/failures/stored", what_an_earlier_release_stored_still_holds);
    g_test_add_func("/failures/loose-rule", an_update_replaces_a_rule_on_boilerplate);
    return g_test_run();
}
