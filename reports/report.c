#include "reports/report.h"

#include "core/base/files.h"
#include "core/results/journal.h"
#include "core/results/report_file.h"
#include "reports/terminal.h"

const char *const format_names[] = {"text", "markdown", "json", "junit", "html", "github", NULL};

static const struct {
    void (*write)(FILE *out, const RunRecord *record);
    const char *ending;
} formats[] = {
    [REPORT_AS_TEXT] = {terminal_report, ".txt"}, [REPORT_AS_MARKDOWN] = {markdown_report, ".md"},
    [REPORT_AS_JSON] = {json_report, ".json"},    [REPORT_AS_JUNIT] = {junit_report, ".xml"},
    [REPORT_AS_HTML] = {html_report, ".html"},    [REPORT_AS_GITHUB] = {github_report},
};

int format_choose(const char *name, const char *path, GError **error)
{
    if (name)
        return names_parse(format_names, "format", name, error);
    for (size_t i = 0; path && i < G_N_ELEMENTS(formats); i++)
        if (formats[i].ending && g_str_has_suffix(path, formats[i].ending))
            return (int)i;
    return REPORT_AS_TEXT;
}

/* Written in place, since the path may be a pipe or a file that a CI runner holds open. */
FILE *output_open(const char *path, GError **error)
{
    if (!path || g_str_equal(path, "-"))
        return stdout;
    if (g_str_has_suffix(path, JOURNAL_FILE)) {
        error_set(error, "%s is a journal's name; give the report another", path);
        return NULL;
    }
    /* Opening it afresh would empty a log that the shell is appending to. */
    if (file_is_same(path, "/dev/stdout"))
        return stdout;
    if (report_file_is_users(path)) {
        error_set(error,
                  "%s is there already and is no report of gpuconform's; give -o another file, or "
                  "remove this one first",
                  path);
        return NULL;
    }
    FILE *out = fopen(path, "we");
    if (!out)
        error_from_errno(error, "write", path);
    return out;
}

bool output_close(FILE *out, const char *path, GError **error)
{
    if (out == stdout)
        return true; /* main looks at it last */
    bool failed = ferror(out);
    return (fclose(out) == 0 && !failed) || error_from_errno(error, "write", path);
}

bool report_write(const RunRecord *record, ReportFormat format, const char *path, GError **error)
{
    FILE *out = output_open(path, error);
    if (!out)
        return false;
    formats[format].write(out, record);
    return output_close(out, path, error);
}

bool report_save(const RunRecord *record, const char *folder, GError **error)
{
    g_autofree char *junit = g_build_filename(folder, "junit.xml", NULL);
    g_autofree char *page = g_build_filename(folder, "report.html", NULL);
    return report_write(record, REPORT_AS_JUNIT, junit, error) &&
           report_write(record, REPORT_AS_HTML, page, error);
}
