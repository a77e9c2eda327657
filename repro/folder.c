/* The folder, and the page in it that tells the vendor what to do. */
#include "core/base/text.h"
#include "repro/script.h"

#include <string.h>

enum { MESSAGE_LINES = 40, LOG_LINES = 200 };

/* Points the system's loader at the runtime, as the worker did. */
static char *run_line(const TargetSpec *spec)
{
    g_auto(GStrv) environment = g_new0(char *, 1);
    const char *name;
    json_t *value;
    json_object_foreach (spec ? spec->env : NULL, name, value)
        environment = g_environ_setenv(environment, name, json_string_value(value), TRUE);
    if (spec)
        driver_for(spec->backend)->point_at(spec->library, NULL, &environment, NULL);
    GString *line = g_string_new(NULL);
    for (size_t i = 0; environment[i]; i++) {
        g_auto(GStrv) parts = g_strsplit(environment[i], "=", 2);
        g_autofree char *word = text_shell_word(parts[1]);
        g_string_append_printf(line, "%s=%s ", parts[0], word);
    }
    return g_string_free(g_string_append(line, "./repro"), FALSE);
}

static void print_members(FILE *out, const char *title, json_t *object)
{
    const char *name;
    json_t *value;
    text_line(out, "%s", "");
    text_line(out, "%s", title);
    json_object_foreach (object, name, value)
        text_line(out, "    %s: %s", name, json_is_string(value) ? json_string_value(value) : "");
}

static void print_caveats(FILE *out, const ReproRequest *request, const ReproScript *script)
{
    g_autoptr(GHashTable) said = g_hash_table_new(g_str_hash, g_str_equal);
    if (script->unchecked) {
        fputs("\nThis one exits 2 when the failure is gone, since it cannot check what follows:\n",
              out);
        text_line(out, "    %s", script->unchecked);
    }
    if (request->intermittent)
        fputs("\nThe case failed in only some attempts, so run this many times.\n", out);
    for (guint i = 0; i < script->steps->len; i++) {
        const ReproStep *step = script->steps->pdata[i];
        if (step->kind != STEP_ASIDE || !g_hash_table_add(said, repro_step_arg(step, 0)->text))
            continue;
        fputs(g_hash_table_size(said) == 1 ? "\nIt leaves out:\n" : "", out);
        text_line(out, "    %s", repro_step_arg(step, 0)->text);
    }
}

static void add_readme(ReproProgram *program, const ReproRequest *request,
                       const ReproScript *script)
{
    const Finding *finding = request->finding;
    g_autofree char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    g_autofree char *runtime = facts_describe(request->target->facts);
    g_autofree char *run = run_line(request->spec);
    text_line(out, "%s fails on %s.", request->case_name, runtime);
    fprintf(out, "\nWhat gpuconform %s found (%s):\n", GPUCONFORM_VERSION,
            finding_kind_names[finding->kind]);
    text_block(out, "    ", finding->message, MESSAGE_LINES);
    fputs("\nBuild and run, in this folder:\n", out);
    text_line(out, "    cc repro.c -o repro%s", program->libraries->str);
    text_line(out, "    %s", run);
    fputs("\nIt exits 1 while the bug is there, 0 once it is gone, and 2 if it cannot tell. An "
          "argument picks\n"
          "the device: part of its name, or with HIP and CUDA its index. Paths are those of the "
          "machine that\n"
          "found the bug.\n",
          out);
    print_caveats(out, request, script);
    if (*finding->log) {
        fputs("\nThe log:\n", out);
        text_block(out, "    ", finding->log, LOG_LINES);
    }
    print_members(out, "The target:", request->target->facts);
    print_members(out, "The libraries that it loaded:", request->target->libraries);
    fclose(out);
    repro_add_file(program, "README", "txt", text, size);
}

static bool save_files(GHashTable *files, const char *folder, GError **error)
{
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return error_from_errno(error, "create", folder);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    if (!listing)
        return false;
    if (g_dir_read_name(listing))
        return error_set(error, "%s is not empty; name a new folder", folder);
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, files);
    for (void *name, *content; g_hash_table_iter_next(&iterator, &name, &content);) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_file_set_contents(path, g_bytes_get_data(content, NULL),
                                 (gssize)g_bytes_get_size(content), error))
            return false;
    }
    return true;
}

bool repro_write(const ReproRequest *request, const char *folder, char **caveat, GError **error)
{
    int backend = names_find(backend_names, facts_get(request->target->facts, "backend"));
    const Driver *driver = backend < 0 ? NULL : driver_for(backend);
    if (!driver)
        return error_set(error, "the results do not say which backend %s has",
                         request->target->name);
    g_auto(ReproScript) script = {0};
    if (!repro_script_init(&script, request, driver, error))
        return false;
    g_auto(ReproProgram) program = {driver->repro, request->target,
                                    request->spec ? request->spec->tools : NULL, request->scratch,
                                    request->finding->kind == KIND_TOOLCHAIN};
    repro_program_init(&program);
    if (!repro_print(&script, request->case_name, &program, error))
        return false;
    add_readme(&program, request, &script);
    *caveat = g_strdup(script.unchecked);
    return save_files(program.files, folder, error);
}
