#include "core/results/finding.h"

#include "core/base/names.h"

#include <math.h>

const char *const finding_kind_names[] = {
    "build",     "link",          "launch",       "api",     "missing-symbol",
    "accuracy",  "special-value", "wrong-result", "crash",   "timeout",
    "toolchain", "failed",        "not-stored",   "overrun", NULL};
const char *const input_class_names[] = {"special", "subnormal", "mixed-lanes", "ordinary", NULL};

Finding *finding_new(FindingKind kind, const char *message, const char *log)
{
    Finding *finding = g_new(Finding, 1);
    *finding = (Finding){kind,
                         g_utf8_make_valid(message ? message : "", -1),
                         g_utf8_make_valid(log ? log : "", -1),
                         INPUTS_UNCLASSIFIED,
                         NAN,
                         NULL};
    return finding;
}

void finding_free(Finding *finding)
{
    g_free(finding->message);
    g_free(finding->log);
    json_decref(finding->detail);
    g_free(finding->evidence);
    g_strfreev(finding->neighbours);
    g_free(finding->recording);
    g_bytes_unref(finding->recording_bytes);
    g_free(finding);
}

void finding_append_log(Finding *finding, const char *text)
{
    if (!text || !*text)
        return;
    g_autofree char *before = finding->log;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    const char *gap = *before && !g_str_has_suffix(before, "\n") ? "\n" : "";
    finding->log = g_strconcat(before, gap, valid, NULL);
}

void finding_append_line(Finding *finding, const char *line)
{
    g_autofree char *before = finding->message;
    finding->message = g_strconcat(before, "\n", line, NULL);
}

void finding_set_evidence(Finding *finding, uint64_t checked, const Evidence *evidence)
{
    finding->checked = checked;
    finding->wrong = evidence->wrong;
    finding->evidence = g_memdup2(evidence, sizeof *evidence);
    finding->evidence->max_ulp = finding->max_ulp;
}

bool finding_is(const Finding *finding, guint kinds)
{
    return kinds & 1U << finding->kind;
}

static bool are_alike(const Finding *a, const Finding *b)
{
    return a->kind == b->kind && a->inputs == b->inputs && a->part == b->part;
}

Finding *finding_counterpart(const GPtrArray *own, guint index, const GPtrArray *others)
{
    guint earlier = 0;
    for (guint i = 0; i < index; i++)
        earlier += are_alike(own->pdata[i], own->pdata[index]);
    for (guint i = 0; i < others->len; i++)
        if (are_alike(others->pdata[i], own->pdata[index]) && earlier-- == 0)
            return others->pdata[i];
    return NULL;
}

GPtrArray *findings_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)finding_free);
}

static json_t *finding_to_json(const Finding *finding)
{
    json_t *object = json_pack(
        "{s:s, s:o, s:o, s:O*, s:o*, s:o*}", "kind", finding_kind_names[finding->kind], "message",
        json_text(finding->message), "log", json_text(finding->log), "detail", finding->detail,
        "part", json_text(finding->part), "call", json_text(finding->call));
    if (finding->call || finding->code)
        json_object_set_new(object, "code", json_integer(finding->code));
    if (finding->inputs != INPUTS_UNCLASSIFIED)
        json_object_set_new(object, "inputs", json_string(input_class_names[finding->inputs]));
    if (!isnan(finding->max_ulp))
        json_object_set_new(object, "max_ulp", json_double(finding->max_ulp));
    if (finding->checked) {
        json_object_set_new(object, "checked", json_integer((json_int_t)finding->checked));
        json_object_set_new(object, "wrong", json_integer((json_int_t)finding->wrong));
    }
    if (finding->evidence)
        json_object_set_new(object, "evidence", evidence_to_json(finding->evidence));
    if (finding->neighbours)
        json_object_set_new(object, "neighbours", json_from_strv(finding->neighbours));
    if (finding->only_frozen)
        json_object_set_new(object, "only_frozen", json_true());
    json_object_set_new(object, "recording", json_text(finding->recording));
    if (finding->recorded)
        json_object_set_new(object, "recorded", json_integer((json_int_t)finding->recorded));
    return object;
}

json_t *findings_to_json(const GPtrArray *findings)
{
    json_t *array = json_array();
    for (guint i = 0; findings && i < findings->len; i++)
        json_array_append_new(array, finding_to_json(findings->pdata[i]));
    return array;
}

static Finding *finding_from_json(const json_t *object)
{
    /* A kind from a later release is still a failure. */
    int kind = names_find(finding_kind_names, json_get_text(object, "kind"));
    Finding *finding = finding_new(kind < 0 ? KIND_FAILED : (FindingKind)kind,
                                   json_get_text(object, "message"), json_get_text(object, "log"));
    finding->inputs = names_find(input_class_names, json_get_text(object, "inputs"));
    finding->max_ulp = json_double_value(json_object_get(object, "max_ulp"));
    finding->detail = json_incref(json_object_get(object, "detail"));
    finding->part = g_intern_string(json_get_text(object, "part"));
    finding->call = g_intern_string(json_get_text(object, "call"));
    finding->code = (int)json_integer_value(json_object_get(object, "code"));
    finding->checked = json_integer_value(json_object_get(object, "checked"));
    finding->wrong = json_integer_value(json_object_get(object, "wrong"));
    finding->evidence = evidence_from_json(json_object_get(object, "evidence"));
    const json_t *neighbours = json_object_get(object, "neighbours");
    finding->neighbours = neighbours ? json_to_strv(neighbours) : NULL;
    finding->only_frozen = json_is_true(json_object_get(object, "only_frozen"));
    finding->recording = g_strdup(json_get_text(object, "recording"));
    finding->recorded = json_integer_value(json_object_get(object, "recorded"));
    return finding;
}

GPtrArray *findings_from_json(const json_t *array)
{
    GPtrArray *findings = findings_new();
    for (size_t i = 0; i < json_array_size(array); i++)
        g_ptr_array_add(findings, finding_from_json(json_array_get(array, i)));
    return findings;
}
