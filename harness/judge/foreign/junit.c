/* JUnit files, in which CTest, GoogleTest and Catch2 each mean something of their own. */
#include "harness/judge/foreign/xml_private.h"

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

static bool counts_some(const char **attributes, const char *name)
{
    const char *count = xml_attribute(attributes, name);
    return count && g_ascii_strtoll(count, NULL, 10) > 0;
}

/* The failures in tests so far, with those that Catch2 was told to allow. */
static json_int_t failures_shown(const XmlReader *reader)
{
    return reader->failures + json_integer_value(json_object_get(reader->state, "allowed"));
}

static void open_suite(XmlReader *reader, const char **attributes)
{
    /* For each open suite, how many failures must have been shown by its end. */
    if (reader->depth == 0)
        json_object_set_new(reader->state, "due", json_array());
    bool counts = counts_some(attributes, "failures") || counts_some(attributes, "errors");
    json_array_append_new(json_object_get(reader->state, "due"),
                          json_integer(failures_shown(reader) + counts));
    if (is(xml_attribute(attributes, "hostname"), "tbd"))
        reader->source = "catch2";
}

/* Suite by suite, or a known failure in one would cover for a lost one in another. */
static void close_suite(XmlReader *reader)
{
    json_t *due = json_object_get(reader->state, "due");
    size_t last = json_array_size(due) - 1;
    if (failures_shown(reader) < json_integer_value(json_array_get(due, last)))
        xml_refuse(reader, "this suite counts failures, but shows none in any test");
    json_array_remove(due, last);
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
    if (is(xml_attribute(attributes, "result"), "skipped") && started &&
        (g_str_has_prefix(started, "1970-") || g_str_has_prefix(started, "1969-")))
        xml_note(reader, "some skipped tests never started, and GoogleTest does not record whether "
                         "their suite's set-up failed; check its exit status");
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
        xml_fail_test(reader, KIND_FAILED, *message ? message : "the test failed");
    reader->entry.kind_unknown = !*message;
}

static void open_failure(XmlReader *reader, const char **attributes)
{
    const char *message = xml_attribute(attributes, "message");
    if (is(reader->source, "ctest")) {
        read_ctest_failure(reader, message ? message : "");
        return;
    }
    xml_fail_test(reader, KIND_FAILED, message && *message ? message : "the test failed");
    reader->entry.kind_unknown = is(reader->source, "junit");
}

static void open_skipped(XmlReader *reader, const char **attributes)
{
    const char *message = xml_attribute(attributes, "message");
    if (is(reader->source, "ctest") && message)
        xml_not_run(reader, message);
    else
        skip(reader, message);
    if (is(reader->source, "catch2") && message && strstr(message, "!mayfail"))
        set_flag(reader, "may_fail", true);
}

static bool is_failure(const char *element)
{
    return is(element, "failure") || is(element, "error");
}

static void open_element(XmlReader *reader, const char *element, const char **attributes)
{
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
    xml_note(reader, "a crash ended the test program, so the tests after it did not run; leave "
                     "that test out, or give each its own process with 'gpuconform ctest'");
    reader->cut_short = true;
}

static void close_case(XmlReader *reader)
{
    Entry *entry = &reader->entry;
    if (flag(reader, "said_to_fail") && !entry->failed)
        read_ctest_failure(reader, "");
    if (flag(reader, "may_fail") && entry->kind != KIND_CRASH) {
        entry->failed = false;
        json_int_t before = json_integer_value(json_object_get(reader->state, "allowed"));
        json_object_set_new(reader->state, "allowed", json_integer(before + 1));
    }
    xml_end_test(reader);
}

static void close_element(XmlReader *reader, const char *element, const GString *text)
{
    if (reader->in_test && is(element, "testcase")) {
        close_case(reader);
    } else if (reader->in_test && (is_failure(element) || g_str_has_prefix(element, "system-"))) {
        xml_add_log(reader, text->str);
        if (is_failure(element) && is(reader->source, "catch2") && strstr(text->str, "SIG"))
            find_fatal_signal(reader, text->str);
    } else if (g_str_has_prefix(element, "testsuite")) {
        close_suite(reader);
    }
}

const Dialect junit_dialect = {open_element, close_element};
