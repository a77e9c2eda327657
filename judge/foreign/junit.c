/* JUnit files, in which CTest, GoogleTest and Catch2 each mean something of their own. */
#include "judge/foreign/xml_private.h"

#include "judge/foreign/assertions.h"
#include "judge/foreign/failure.h"

#include <string.h>

static bool is(const char *text, const char *word)
{
    return g_strcmp0(text, word) == 0;
}

static bool flag(const XmlReader *reader, const char *name)
{
    return json_is_true(json_object_get(reader->state, name));
}

static void set_flag(XmlReader *reader, const char *name, bool value)
{
    json_object_set_new(reader->state, name, json_boolean(value));
}

static json_int_t declared(const char **attributes, const char *name)
{
    const char *count = xml_attribute(attributes, name);
    return count ? CLAMP(g_ascii_strtoll(count, NULL, 10), 0, G_MAXINT) : 0;
}

static json_int_t counter(const json_t *object, const char *name)
{
    return json_integer_value(json_object_get(object, name));
}

static void count(XmlReader *reader, const char *name)
{
    json_object_set_new(reader->state, name, json_integer(counter(reader->state, name) + 1));
}

/* The failures in tests so far, with those that Catch2 was told to allow. */
static json_int_t failures_shown(const XmlReader *reader)
{
    return reader->failures + counter(reader->state, "allowed");
}

/* Tools count failed tests or failed assertions; this is no less than either. */
static json_int_t failures_held(const XmlReader *reader)
{
    return failures_shown(reader) + counter(reader->state, "further_failures");
}

/* pytest counts an error in a test's tear-down as another test. */
static json_int_t tests_held(const XmlReader *reader)
{
    return reader->tests + counter(reader->state, "errors");
}

static void open_suite(XmlReader *reader, const char **attributes)
{
    /* For each open suite, what the file must have held by its end. */
    if (reader->depth == 0)
        json_object_set_new(reader->state, "due", json_array());
    json_int_t failures = declared(attributes, "failures") + declared(attributes, "errors");
    json_array_append_new(json_object_get(reader->state, "due"),
                          json_pack("{s:I, s:I, s:I}", "shown",
                                    failures_shown(reader) + (failures > 0), "failures",
                                    failures_held(reader) + failures, "tests",
                                    tests_held(reader) + declared(attributes, "tests")));
    if (is(xml_attribute(attributes, "hostname"), "tbd"))
        reader->source = "catch2";
}

/* Suite by suite, or a known failure in one would cover for a lost one in another. */
static void close_suite(XmlReader *reader)
{
    json_t *suites = json_object_get(reader->state, "due");
    size_t last = json_array_size(suites) - 1;
    const json_t *due = json_array_get(suites, last);
    /* Catch2's tests are assertions. */
    bool counts_tests = !is(reader->source, "catch2");
    if (failures_shown(reader) < counter(due, "shown"))
        xml_refuse(reader, "this suite counts failures, but shows none in any test");
    else if (counts_tests && tests_held(reader) < counter(due, "tests"))
        xml_lacks_tests(reader, "a suite counts more tests than it holds");
    else if (failures_held(reader) < counter(due, "failures"))
        xml_lacks_tests(reader, "a suite counts more failures than it holds");
    json_array_remove(suites, last);
}

static const char *source_of(const XmlReader *reader, const char **attributes)
{
    const char *class = xml_attribute(attributes, "classname");
    if (xml_attribute(attributes, "result"))
        return "googletest";
    if (is(reader->source, "catch2") || (class && g_str_has_suffix(class, ".global")))
        return "catch2";
    /* Tools that merge files put CTest's suite inside another element. */
    bool ctest = xml_attribute(attributes, "status") &&
                 (class ? is(class, xml_attribute(attributes, "name")) : reader->depth == 1);
    return ctest ? "ctest" : "junit";
}

static void skip(XmlReader *reader, const char *reason)
{
    g_free(reader->entry.skip_reason);
    reader->entry.skip_reason = g_strdup(reason && *reason ? reason : "the test was skipped");
}

static void leave_unreached(XmlReader *reader, const char *why)
{
    reader->entry.unreached = true;
    xml_note(reader, why);
}

/* Names are those that the tool's own filter and CMake's test discovery use. */
static void open_case(XmlReader *reader, const char **attributes)
{
    static const char *const failing[] = {"fail", "failed", "failure", "error", "timeout", NULL};
    xml_begin_test(reader);
    const char *name = xml_attribute(attributes, "name");
    const char *class = xml_attribute(attributes, "classname");
    const char *time = xml_attribute(attributes, "time");
    const char *status = xml_attribute(attributes, "status");
    reader->source = source_of(reader, attributes);
    bool qualified = name && class && *class && !is(reader->source, "catch2") &&
                     (is(reader->source, "googletest") || !is(class, name));
    reader->entry.name = qualified ? g_strconcat(class, ".", name, NULL) : g_strdup(name);
    reader->entry.seconds = time ? g_ascii_strtod(time, NULL) : 0;
    set_flag(reader, "may_fail", false);
    set_flag(reader, "said_to_fail", names_find(failing, status) >= 0);
    if (is(status, "disabled") || is(status, "notrun"))
        skip(reader, "the test is disabled");
    else if (is(status, "skipped") || is(xml_attribute(attributes, "result"), "skipped"))
        skip(reader, NULL);
    const char *started = xml_attribute(attributes, "timestamp");
    if (is(reader->source, "googletest") && is(status, "run") && started &&
        (g_str_has_prefix(started, "1970-01-01") || g_str_has_prefix(started, "1969-12-31")))
        leave_unreached(reader, "some tests never started, as after --gtest_fail_fast or a "
                                "set-up that failed or was skipped");
}

/* Releases of CTest after 3.25 may say how a test ended. */
static void read_ctest_failure(XmlReader *reader, const char *message)
{
    static const char *const crashes[] = {"SEGFAULT",    "ILLEGAL",   "INTERRUPT", "NUMERICAL",
                                          "OTHER_FAULT", "Bus error", NULL};
    g_autofree char *crash = g_strconcat("the test crashed: ", message, NULL);
    if (is(message, "Timeout"))
        xml_fail_test(reader, KIND_TIMEOUT, "the test timed out");
    else if (g_strv_contains(crashes, message) || g_str_has_prefix(message, "Subprocess ") ||
             g_str_has_prefix(message, "SIG"))
        xml_fail_test(reader, KIND_CRASH, crash);
    else
        xml_fail_test(reader, KIND_FAILED, *message ? message : PLAIN_ENDING);
    reader->entry.kind_unknown = !*message;
}

static void open_failure(XmlReader *reader, const char **attributes)
{
    const char *message = xml_attribute(attributes, "message");
    set_flag(reader, "is_further", reader->entry.failed);
    json_object_set_new(reader->state, "message", json_text(message ? message : ""));
    if (reader->entry.failed)
        count(reader, "further_failures");
    if (is(reader->source, "ctest")) {
        read_ctest_failure(reader, message ? message : "");
        return;
    }
    xml_fail_test(reader, KIND_FAILED, message && *message ? message : PLAIN_ENDING);
    reader->entry.kind_unknown = is(reader->source, "junit");
}

static void open_skipped(XmlReader *reader, const char **attributes)
{
    const char *message = xml_attribute(attributes, "message");
    if (is(reader->source, "ctest") && message)
        xml_not_run(reader, message);
    else
        skip(reader, message);
    if (is(message, "User interrupt")) /* lit says so after --max-failures and --max-time too */
        leave_unreached(reader, "lit was stopped before it ran all the tests");
    if (is(reader->source, "catch2") && message && strstr(message, "!mayfail"))
        set_flag(reader, "may_fail", true);
}

static bool is_failure(const char *element)
{
    return is(element, "failure") || is(element, "error");
}

/* Maven's Surefire, and the tools that follow it, keep the attempts that a retry replaced. */
static bool is_retry(const char *element)
{
    static const char *const names[] = {"flakyFailure", "flakyError", "rerunFailure", "rerunError",
                                        NULL};
    return g_strv_contains(names, element);
}

static void open_element(XmlReader *reader, const char *element, const char **attributes)
{
    const char *message = xml_attribute(attributes, "message");
    if (is(element, "error"))
        count(reader, "errors");
    if (reader->in_test && is_retry(element))
        json_array_append_new(reader->entry.earlier, json_text(message ? message : ""));
    if (is(element, "testcase"))
        open_case(reader, attributes);
    else if (g_str_has_prefix(element, "testsuite"))
        open_suite(reader, attributes);
    else if (reader->in_test && is_failure(element))
        open_failure(reader, attributes);
    else if (reader->in_test && is(element, "skipped"))
        open_skipped(reader, attributes);
    else if (is_failure(element))
        xml_refuse(reader, "this failure belongs to no test, so no rule can judge it");
}

/* Catch2 catches a signal, reports it as "SIGSEGV - Segmentation violation signal", and exits. */
static void find_fatal_signal(XmlReader *reader, const char *text)
{
    g_auto(GStrv) parts = g_regex_split_simple("^\\s*(SIG[A-Z]+) - .*signal\\s*$", text,
                                               G_REGEX_MULTILINE | G_REGEX_RAW, 0);
    if (g_strv_length(parts) < 2)
        return;
    g_autofree char *message = g_strconcat("the test crashed: ", parts[1], NULL);
    xml_fail_test(reader, KIND_CRASH, message);
    xml_lacks_tests(reader,
                    "a crash ended the test program, so the tests after it did not run; "
                    "leave that test out, or give each its own process with 'gpuconform ctest'");
    reader->crashed = true;
}

/* A failure whose text is in no form that we know is known by its message. */
static void keep_message(XmlReader *reader, const char *text)
{
    g_auto(TestOutput) output = test_output_parse(text, "");
    const char *message = json_get_text(reader->state, "message");
    if (!message || test_output_has_style(&output, STYLE_GOOGLETEST) ||
        test_output_has_style(&output, STYLE_CATCH2))
        return;
    const char *words = *message ? message : text;
    words += strspn(words, " \t\r\n");
    if (flag(reader, "is_further") && *words)
        json_array_append_new(json_object_get(reader->entry.detail, FAILURE_STATED),
                              json_text(words));
    else if (*message && !line_is_boilerplate(message))
        json_object_set_new(reader->entry.detail, FAILURE_OWN_MESSAGE, json_true());
}

static void close_case(XmlReader *reader)
{
    XmlEntry *entry = &reader->entry;
    if (flag(reader, "said_to_fail") && !entry->failed)
        read_ctest_failure(reader, "");
    if (flag(reader, "may_fail") && entry->kind != KIND_CRASH) {
        entry->failed = false;
        count(reader, "allowed");
    }
    xml_end_test(reader);
}

static void close_element(XmlReader *reader, const char *element, const GString *text)
{
    if (reader->in_test && is(element, "testcase")) {
        close_case(reader);
    } else if (reader->in_test && (is_failure(element) || g_str_has_prefix(element, "system-"))) {
        xml_add_log(reader, text->str);
        if (is_failure(element) && !is(reader->source, "ctest"))
            keep_message(reader, text->str);
        if (is_failure(element) && is(reader->source, "catch2") && strstr(text->str, "SIG"))
            find_fatal_signal(reader, text->str);
    } else if (g_str_has_prefix(element, "testsuite")) {
        close_suite(reader);
    }
}

const XmlDialect junit_dialect = {open_element, close_element};
