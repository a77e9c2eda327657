#include "harness/core/finding.h"

#include "harness/core/names.h"

#include <math.h>

const char *const finding_kind_names[] = {
    "build",        "link",  "launch",  "api",       "missing-symbol", "accuracy", "special-value",
    "wrong-result", "crash", "timeout", "toolchain", "failed",         NULL};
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

GPtrArray *findings_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)finding_free);
}

json_t *findings_to_json(const GPtrArray *findings)
{
    json_t *array = json_array();
    for (guint i = 0; findings && i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        json_t *object = json_pack(
            "{s:s, s:o, s:o, s:O*}", "kind", finding_kind_names[finding->kind], "message",
            json_text(finding->message), "log", json_text(finding->log), "detail", finding->detail);
        if (finding->inputs != INPUTS_UNCLASSIFIED)
            json_object_set_new(object, "inputs", json_string(input_class_names[finding->inputs]));
        if (!isnan(finding->max_ulp))
            json_object_set_new(object, "max_ulp", json_double(finding->max_ulp));
        json_array_append_new(array, object);
    }
    return array;
}

GPtrArray *findings_from_json(const json_t *array)
{
    GPtrArray *findings = findings_new();
    for (size_t i = 0; i < json_array_size(array); i++) {
        const json_t *object = json_array_get(array, i);
        /* A kind from a later release is still a failure. */
        int kind = names_find(finding_kind_names, json_get_text(object, "kind"));
        Finding *finding =
            finding_new(kind < 0 ? KIND_FAILED : (FindingKind)kind,
                        json_get_text(object, "message"), json_get_text(object, "log"));
        finding->inputs = names_find(input_class_names, json_get_text(object, "inputs"));
        finding->max_ulp = json_double_value(json_object_get(object, "max_ulp"));
        finding->detail = json_incref(json_object_get(object, "detail"));
        g_ptr_array_add(findings, finding);
    }
    return findings;
}
