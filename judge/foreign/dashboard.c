/* The Test.xml that `ctest -T Test` writes. */
#include "judge/foreign/xml_private.h"

#include "judge/foreign/failure.h"

#include <string.h>
#include <zlib.h>

enum { TEST_DEPTH = 2 }; /* Site, Testing, Test */

static void remember(XmlReader *reader, const char *key, const char *value)
{
    if (value)
        json_object_set_new(reader->state, key, json_text(value));
    else
        json_object_del(reader->state, key);
}

static void open_element(XmlReader *reader, const char *element, const char **attributes)
{
    reader->source = "ctest";
    if (reader->depth == TEST_DEPTH && g_str_equal(element, "Test")) {
        xml_begin_test(reader);
        json_object_clear(reader->state);
        remember(reader, "status", xml_attribute(attributes, "Status"));
    } else if (g_str_equal(element, "NamedMeasurement")) {
        const char *name = xml_attribute(attributes, "name");
        remember(reader, "measurement", name ? name : "");
    } else if (g_str_equal(element, "Measurement")) {
        remember(reader, "measurement", NULL);
    } else if (g_str_equal(element, "Value")) {
        remember(reader, "compression", xml_attribute(attributes, "compression"));
    }
}

/* CTest calls it gzip, but writes a zlib stream in base 64. */
static void add_compressed_log(XmlReader *reader, const char *text)
{
    enum { MOST_BYTES = 64 << 20 };
    size_t size;
    g_autofree guchar *packed = g_base64_decode(text, &size);
    g_autoptr(GString) log = g_string_new(NULL);
    z_stream stream = {.next_in = packed, .avail_in = size};
    int status = inflateInit(&stream);
    while (status == Z_OK && log->len < MOST_BYTES) {
        char block[1 << 14];
        stream.next_out = (Bytef *)block;
        stream.avail_out = sizeof block;
        status = inflate(&stream, Z_NO_FLUSH);
        g_string_append_len(log, block, (gssize)(sizeof block - stream.avail_out));
    }
    inflateEnd(&stream);
    if (status != Z_STREAM_END)
        xml_note(reader, "some compressed output is damaged or past 64 MiB, and was cut short");
    g_autofree char *valid = g_utf8_make_valid(log->str, (gssize)log->len);
    xml_add_log(reader, valid);
}

static void read_value(XmlReader *reader, const char *text)
{
    static const char *const kept[] = {"Exit Code", "Exit Value", "Completion Status",
                                       "Fail Reason", NULL};
    const char *name = json_get_text(reader->state, "measurement");
    if (name && g_str_equal(name, "Execution Time"))
        reader->entry.seconds = g_ascii_strtod(text, NULL);
    else if (name && g_strv_contains(kept, name) && !json_object_get(reader->state, name))
        remember(reader, name, text);
    if (name)
        return;
    if (json_object_get(reader->state, "compression"))
        add_compressed_log(reader, text);
    else
        xml_add_log(reader, text);
}

static void read_failure(XmlReader *reader)
{
    static const char *const plain[] = {"Failed", "Completed", "Not Run", "BAD_COMMAND", NULL};
    const char *code = json_get_text(reader->state, "Exit Code");
    const char *value = json_get_text(reader->state, "Exit Value");
    const char *reason = json_get_text(reader->state, "Fail Reason");
    if (g_strcmp0(code, "Timeout") == 0) {
        xml_fail_test(reader, KIND_TIMEOUT, "the test timed out");
        return;
    }
    bool crashed = code && !g_strv_contains(plain, code);
    g_autofree char *message = crashed  ? g_strconcat("the test crashed: ", code, NULL)
                               : reason ? g_strdup(reason)
                               : value  ? g_strconcat(PLAIN_ENDING " with status ", value, NULL)
                                        : g_strdup(PLAIN_ENDING);
    xml_fail_test(reader, crashed ? KIND_CRASH : KIND_FAILED, message);
    gint64 status;
    if (!crashed && !reason && value &&
        g_ascii_string_to_signed(value, 10, G_MININT, G_MAXINT, &status, NULL))
        json_object_set_new(reader->entry.detail, FAILURE_STATUS, json_integer(status));
}

static void close_element(XmlReader *reader, const char *element, const GString *text)
{
    if (reader->depth == TEST_DEPTH + 1 && !reader->in_test && g_str_equal(element, "Test"))
        reader->listed++;
    if (reader->depth == 0 && reader->listed > reader->tests)
        xml_lacks_tests(reader, "it lists more tests than it has results for");
    if (!reader->in_test)
        return;
    if (reader->depth == TEST_DEPTH + 1 && g_str_equal(element, "Name")) {
        g_free(reader->entry.name);
        reader->entry.name = g_utf8_make_valid(text->str, -1);
    } else if (g_str_equal(element, "Value")) {
        read_value(reader, text->str);
    } else if (reader->depth == TEST_DEPTH) {
        const char *status = json_get_text(reader->state, "status");
        const char *completion = json_get_text(reader->state, "Completion Status");
        if (g_strcmp0(status, "notrun") == 0)
            xml_not_run(reader, completion ? completion : "it gave no cause");
        else if (g_strcmp0(status, "passed") != 0)
            read_failure(reader);
        xml_end_test(reader);
    }
}

const XmlDialect dashboard_dialect = {open_element, close_element};
