#include "cli/known/known.h"

#include "core/base/document.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "judge/import/import.h"

#include <string.h>

static bool import_file(const char *from, const char *path, GError **error)
{
    int format = names_parse(import_format_names, "--from", from, error);
    g_autoptr(GString) text = format < 0 ? NULL : file_read(path, DOCUMENT_MAX_BYTES, error);
    g_autoptr(Problems) warnings = problems_new();
    ImportCounts counts;
    g_autofree char *list =
        text ? import_list(format, path, text->str, text->len, &counts, warnings, error) : NULL;
    if (!list)
        return false;
    for (guint i = 0; i < warnings->len; i++)
        text_line(stderr, "warning: %s", (char *)warnings->pdata[i]);
    if (warnings->len && !counts.entries)
        return error_set(error, "%s has no entry in the %s format", path,
                         import_format_names[format]);
    g_autoptr(Document) readable = document_parse("the imported list", list, strlen(list), error);
    if (!readable)
        return false;
    fputs(list, stdout);
    text_line(stderr, "%s: imported %u entries as %u rules", path, counts.entries, counts.rules);
    return true;
}

int known_import_main(char ***argv)
{
    g_autofree char *from = NULL;
    const GOptionEntry entries[] = {{"from", 0, 0, G_OPTION_ARG_FILENAME, &from,
                                     "The file's format: chipstar, cmake or hip-tests", "FORMAT"},
                                    {0}};
    g_autoptr(GOptionContext) options =
        cli_options("--from FORMAT FILE", "Prints another project's list as skip rules.", entries);
    g_auto(GStrv) paths = NULL;
    g_autoptr(GError) error = NULL;
    if (!cli_parse(options, argv, &paths, &error))
        return cli_fail(error);
    if (!from || !paths || paths[1])
        error_set(&error, "give --from chipstar, cmake or hip-tests, and one file");
    else
        import_file(from, paths[0], &error);
    return error ? cli_fail(error) : STATUS_OK;
}
