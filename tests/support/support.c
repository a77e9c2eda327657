#include "tests/support/support.h"

#include "core/base/files.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char *sandbox;

static void remove_sandbox(void)
{
    file_remove_tree(sandbox);
}

void support_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, NULL);
    sandbox = g_strdup_printf("%s/gpuconform-test-%08x", g_get_tmp_dir(), g_random_int());
    g_assert_cmpint(g_mkdir_with_parents(sandbox, 0700), ==, 0);
    g_assert_cmpint(chdir(sandbox), ==, 0);
    atexit(remove_sandbox);
    g_setenv("XDG_CACHE_HOME", TEST_BUILD_FOLDER "/cache", TRUE);
    /* g_test_init makes warnings fatal for children too, which is not how users run the program. */
    g_unsetenv("G_DEBUG");
    /* A planted crash must reach the runner as a signal. */
    g_setenv("ASAN_OPTIONS", "handle_segv=0:handle_abort=0:verify_asan_link_order=0", FALSE);
}

void write_file(const char *name, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    g_autofree char *folder = g_path_get_dirname(name);
    g_mkdir_with_parents(folder, 0700);
    unlink(name);
    g_assert_true(g_file_set_contents_full(name, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

char *read_file(const char *name)
{
    char *text = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(name, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

void write_pocl_targets(const char *layer, const char *env)
{
    g_autofree char *layers =
        layer ? g_strdup_printf("OPENCL_LAYERS: '%s/liblayer_%s.so', ", TEST_BUILD_FOLDER, layer)
              : g_strdup("");
    write_file("targets.yaml",
               "version: 1\ntargets:\n  - name: pocl\n    backend: opencl\n    library: "
               "libpocl.so.2\n    device: 0\n    env: {%s%s}\n",
               layers, env ? env : "");
}

void outcome_clear(Outcome *outcome)
{
    g_free(outcome->out);
    g_free(outcome->err);
}

Outcome run_command(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *line = g_strdup_vprintf(format, args);
    va_end(args);
    Outcome outcome = {0};
    g_autoptr(GError) error = NULL;
    int status = 0;
    g_spawn_command_line_sync(line, &outcome.out, &outcome.err, &status, &error);
    g_assert_no_error(error);
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return outcome;
}

Outcome gpuconform(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *arguments = g_strdup_vprintf(format, args);
    va_end(args);
    return run_command("'%s' %s", GPUCONFORM_PROGRAM, arguments);
}

void assert_status(const Outcome *outcome, int status)
{
    if (outcome->status != status)
        g_error("exit status %d, expected %d\n%s%s", outcome->status, status, outcome->out,
                outcome->err);
}

void assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        g_error("'%s' is not in:\n%s", part, text ? text : "(nothing)");
}

RunRecord *load_run(const char *folder)
{
    g_autoptr(GError) error = NULL;
    RunRecord *record = record_load(folder, &error);
    g_assert_no_error(error);
    return record;
}

const Result *result_of(const RunRecord *record, const char *case_name)
{
    g_assert_cmpuint(record->targets->len, >, 0);
    const TargetRecord *target = record->targets->pdata[0];
    const Result *result = g_hash_table_lookup(target->results, case_name);
    if (!result)
        g_error("%s has no result", case_name);
    return result;
}

void assert_verdict(const RunRecord *record, const char *case_name, Verdict verdict)
{
    const Result *result = result_of(record, case_name);
    if (result->verdict != verdict)
        g_error("expected %s, got %s", verdict_names[verdict],
                json_to_line(result_to_json(result, NULL)));
}

const Finding *assert_failed(const RunRecord *record, const char *case_name, FindingKind kind)
{
    assert_verdict(record, case_name, VERDICT_FAIL);
    const Finding *finding = result_findings(result_of(record, case_name))->pdata[0];
    if (finding->kind != kind)
        g_error("%s: expected %s, got %s: %s", case_name, finding_kind_names[kind],
                finding_kind_names[finding->kind], finding->message);
    return finding;
}
