#include "tests/reports/journals.h"

#include <string.h>

static char *path;
static GString *text;
static json_t *plan;

static json_t *parse(const char *members)
{
    g_autofree char *source = g_strdelimit(g_strconcat("{", members, "}", NULL), "'", '"');
    json_error_t error;
    json_t *object = json_loads(source, 0, &error);
    if (!object)
        g_error("%s: %s", source, error.text);
    return object;
}

static void append(json_t *record, const char *members)
{
    g_autoptr(json_t) more = parse(members);
    json_object_update_recursive(record, more);
    g_autofree char *line = json_to_line(record);
    g_string_append(text, line);
    json_decref(record);
}

static void append_plan(void)
{
    if (plan)
        append(g_steal_pointer(&plan), "");
}

void begin_run(const char *folder, const char *members)
{
    path = g_build_filename(folder, "results.jsonl", NULL);
    text = g_string_new(NULL);
    append(parse("'type':'run','format':1,'version':'0.1.0','level':'quick','seed':1"), members);
}

void add_target(const char *name, const char *members)
{
    append_plan();
    json_t *target = parse("'type':'target','depth':'execute','capabilities':['fp64'],"
                           "'facts':{'backend':'opencl','runtime':'acme','runtime_version':'1.0'},"
                           "'libraries':{'/lib/libacme.so':'sha256:0123abcd'}");
    json_object_set_new(target, "name", json_string(name));
    append(target, members);
    plan = json_pack("{s:s, s:s, s:[]}", "type", "plan", "target", name, "cases");
}

void add_case(const char *name, const char *members)
{
    json_array_append_new(json_object_get(plan, "cases"), json_string(name));
    if (members)
        append(json_pack("{s:s, s:O, s:s}", "type", "result", "target",
                         json_object_get(plan, "target"), "case", name),
               members);
}

void end_run(void)
{
    append_plan();
    write_file(path, "%s", text->str);
    g_string_free(text, TRUE);
    g_free(path);
}

void write_small_run(const char *folder, const char *target, const char *result)
{
    begin_run(folder, "");
    add_target("gpu", target);
    add_case("a/steady", PASS);
    if (result)
        add_case("a/b", result);
    end_run();
}

char *expect_output(int status, const char *arguments)
{
    g_auto(Outcome) outcome = gpuconform("%s", arguments);
    assert_status(&outcome, status);
    return g_strconcat(outcome.out, outcome.err, NULL);
}

void assert_lacks(const char *whole, const char *part)
{
    if (strstr(whole, part))
        g_error("'%s' must not be in:\n%s", part, whole);
}

static char *entry_name(const json_t *entry)
{
    const char *subject = json_get_text(entry, "subject");
    return g_strjoin(" ", json_get_text(entry, "kind"),
                     subject ? subject : json_get_text(entry, "target"), NULL);
}

void assert_blocking(const char *json, const char *expected)
{
    g_autoptr(json_t) answer = json_loads(json, 0, NULL);
    g_assert_nonnull(answer);
    g_autoptr(GString) names = g_string_new(NULL);
    size_t i;
    json_t *entry;
    json_array_foreach (json_object_get(answer, "entries"), i, entry) {
        g_autofree char *name = entry_name(entry);
        if (json_is_true(json_object_get(entry, "blocking")))
            g_string_append_printf(names, "%s%s", names->len ? ", " : "", name);
    }
    g_assert_cmpstr(names->str, ==, expected);
}

void assert_entry(const char *json, const char *kind_and_subject, const char *part)
{
    g_autoptr(json_t) answer = json_loads(json, 0, NULL);
    size_t i;
    json_t *entry;
    json_array_foreach (json_object_get(answer, "entries"), i, entry) {
        g_autofree char *name = entry_name(entry);
        if (g_str_equal(name, kind_and_subject) && strstr(json_get_text(entry, "text"), part))
            return;
    }
    g_error("no entry '%s' says '%s' in:\n%s", kind_and_subject, part, json);
}
