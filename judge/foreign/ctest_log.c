#include "judge/foreign/ctest_log.h"

#include "judge/foreign/failure.h"
#include "judge/foreign/xml.h"
#include "judge/judge.h"

#include <string.h>

/* The log does not say how an attempt ended, so the last one's ending is the best that is known. */
static GPtrArray *attempt_like(const Result *result, const char *failed_output)
{
    GPtrArray *findings = findings_new();
    const GPtrArray *last = result->attempts->pdata[result->attempts->len - 1];
    const Finding *model = last->len ? last->pdata[0] : NULL;
    if (!failed_output)
        return findings;
    Finding *finding = finding_new(model ? model->kind : KIND_FAILED,
                                   model ? model->message : PLAIN_ENDING, failed_output);
    finding->detail = model && model->detail ? json_copy(model->detail) : json_object();
    json_object_set_new(finding->detail, MAY_BE_TIMEOUT, json_true());
    g_ptr_array_add(findings, finding);
    return findings;
}

typedef struct {
    TargetRecord *target;
    char *heading;        /* "2/10 Test: NAME", of the attempt that is being read */
    GString *output;      /* of that attempt */
    GHashTable *previous; /* heading -> its previous attempt's output, or NULL if that passed */
    enum { IN_HEADING, BEFORE_OUTPUT, IN_OUTPUT, AFTER_OUTPUT } place;
    bool added;
} CTestLogReader;

static void end_attempt(CTestLogReader *reader, bool passed)
{
    const char *name = strstr(reader->heading, ": ") + 2;
    Result *result = g_hash_table_lookup(reader->target->results, name);
    void *output;
    if (result && result->attempts->len &&
        g_hash_table_lookup_extended(reader->previous, reader->heading, NULL, &output)) {
        g_ptr_array_insert(result->attempts, (int)result->attempts->len - 1,
                           attempt_like(result, output));
        reader->added = true;
    }
    log_cut_middle(reader->output, XML_MAX_LOG_BYTES);
    g_hash_table_insert(reader->previous, g_steal_pointer(&reader->heading),
                        passed ? NULL : g_strdup(reader->output->str));
    reader->place = IN_HEADING;
}

static void read_line(CTestLogReader *reader, const char *line)
{
    if (reader->place == IN_HEADING) {
        if (g_ascii_isdigit(*line) &&
            g_str_has_prefix(line + strspn(line, G_CSET_DIGITS "/"), " Test: ")) {
            g_free(reader->heading);
            reader->heading = g_strdup(line);
        } else if (reader->heading && g_str_equal(line, "Output:")) {
            reader->place = BEFORE_OUTPUT;
        }
    } else if (reader->place == BEFORE_OUTPUT) {
        g_string_truncate(reader->output, 0);
        reader->place = IN_OUTPUT;
    } else if (reader->place == IN_OUTPUT && g_str_equal(line, "<end of output>")) {
        reader->place = AFTER_OUTPUT;
    } else if (reader->place == IN_OUTPUT) {
        g_string_append_printf(reader->output, "%s\n", line);
        log_cut_middle(reader->output, (size_t)2 * XML_MAX_LOG_BYTES);
    } else if (g_str_has_prefix(line, "Test Pass") || g_str_has_prefix(line, "Test Fail")) {
        end_attempt(reader, g_str_has_prefix(line, "Test Pass"));
    }
}

bool ctest_log_add_attempts(const char *xml_path, TargetRecord *target)
{
    g_autofree char *whole = g_canonicalize_filename(xml_path, NULL);
    g_autofree char *folder = g_path_get_dirname(whole);
    g_autofree char *tag = g_path_get_basename(folder);
    g_autofree char *path = g_strdup_printf("%s/../Temporary/LastTest_%s.log", folder, tag);
    FILE *file = g_str_has_suffix(whole, "/Test.xml") ? fopen(path, "re") : NULL;
    if (!file)
        return false;
    g_autoptr(GString) output = g_string_new(NULL);
    g_autoptr(GHashTable) previous = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    CTestLogReader reader = {target, NULL, output, previous};
    g_autofree char *line = NULL;
    for (size_t size = 0; getline(&line, &size, file) >= 0;) {
        line[strcspn(line, "\n")] = '\0';
        read_line(&reader, line);
    }
    fclose(file);
    g_free(reader.heading);
    return reader.added;
}
