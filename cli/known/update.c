#include "cli/known/known.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/results/merge.h"
#include "judge/upkeep/update.h"

typedef struct {
    char **folders;
    char *path, *reason, *issue;
    gboolean dry_run, complete;
} UpdateFlags;

static void update_flags_clear(UpdateFlags *own)
{
    g_strfreev(own->folders);
    g_free(own->path);
    g_free(own->reason);
    g_free(own->issue);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(UpdateFlags, update_flags_clear)

/* Each apart: two runs may give one name to different targets, and a merged target has facts that
 * no machine has. */
static bool load_runs(char **folders, const Settings *given, GPtrArray *runs, GError **error)
{
    for (size_t i = 0; folders[i]; i++) {
        RunRecord *run = record_load(folders[i], error);
        if (!run)
            return false;
        g_ptr_array_add(runs, run);
        if (given->xpass) {
            g_free(run->settings.xpass);
            run->settings.xpass = g_strdup(given->xpass);
        }
    }
    return true;
}

static bool check_whole(const RunRecord *run, const char *folder, GError **error)
{
    for (guint t = 0; t < run->targets->len; t++) {
        const TargetRecord *target = run->targets->pdata[t];
        if (!target_came_up(target))
            return error_set(error, "--complete needs whole runs, but %s was not usable in %s",
                             target->info.name, folder);
    }
    Tally tally = record_tally(run);
    return tally_is_complete(&tally) ||
           error_set(error, "--complete needs whole runs, but %s is unfinished", folder);
}

/* Or --complete would take out rules for targets and cases that never ran. */
static bool check_complete(char **folders, const GPtrArray *runs, GError **error)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (guint i = 0; i < runs->len; i++) {
        const RunRecord *run = runs->pdata[i];
        if (!check_whole(run, folders[i], error))
            return false;
        if (run->settings.shard_count > 1)
            g_ptr_array_add(parts, folders[i]);
    }
    if (!parts->len)
        return true;
    g_ptr_array_add(parts, NULL);
    g_autoptr(RunRecord) whole = record_load_merged((char **)parts->pdata, error);
    return whole && (!whole->gaps->len || error_set(error, "--complete needs whole runs, but %s",
                                                    (char *)whole->gaps->pdata[0]));
}

/* Unless the user names lists, those that the runs used stay in force. */
static GPtrArray *load_other_rules(const Settings *given, const GPtrArray *runs, const char *path,
                                   GError **error)
{
    Settings lists = {.rule_paths = given->rule_paths, .no_shipped_rules = given->no_shipped_rules};
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) used = g_ptr_array_new();
    for (guint i = 0; i < runs->len; i++) {
        const Settings *settings = &((RunRecord *)runs->pdata[i])->settings;
        lists.no_shipped_rules |= settings->no_shipped_rules;
        for (char **list = settings->rule_paths; !given->rule_paths && list && *list; list++) {
            if (!g_hash_table_add(seen, *list))
                continue;
            if (g_file_test(*list, G_FILE_TEST_EXISTS))
                g_ptr_array_add(used, *list);
            else
                text_line(stderr, "warning: a run used %s, which is not here", *list);
        }
    }
    g_ptr_array_add(used, NULL);
    if (!lists.rule_paths)
        lists.rule_paths = (char **)used->pdata;
    return rules_load_others(&lists, path, error);
}

static bool has_foreign_results(const GPtrArray *runs)
{
    for (guint i = 0; i < runs->len; i++) {
        const RunRecord *run = runs->pdata[i];
        for (guint t = 0; t < run->targets->len; t++)
            if (target_is_foreign(&((TargetRecord *)run->targets->pdata[t])->info))
                return true;
    }
    return false;
}

static GString *read_list(const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return g_string_new(NULL);
    g_autoptr(GString) text = file_read(path, DOCUMENT_MAX_BYTES, error);
    if (text && !g_utf8_validate_len(text->str, text->len, NULL)) {
        error_set(error, "%s is not UTF-8; save it so, and it can be updated", path);
        return NULL;
    }
    return g_steal_pointer(&text);
}

/* What no rule in this list can mend. */
static int report_remainder(const RunRecord *run, const char *folder)
{
    int status = run->targets->len ? STATUS_OK : STATUS_ERROR;
    if (!run->targets->len)
        text_line(stderr, "%s: the run ended before it found a target", folder);
    for (guint t = 0; t < run->targets->len; t++) {
        const TargetRecord *target = run->targets->pdata[t];
        Tally tally = record_tally_target(target);
        status = MAX(status, tally_is_complete(&tally) ? tally.worst_status : STATUS_ERROR);
        if (!tally_is_complete(&tally))
            text_line(stderr, "%s: the run on %s is incomplete", folder, target->info.name);
        for (guint i = 0; i < record_plan_size(target); i++) {
            const Result *result = record_result(target, i);
            if (!result || result_status(result) == STATUS_OK)
                continue;
            const char *why = result->error ? result->error : "no rule can cover it";
            if (result->verdict == VERDICT_XPASS)
                why = g_array_index(result->rules, RuleUse, 0).origin;
            text_line(stderr, "%s: %s on %s is still %s (%s)", folder, result->name,
                      target->info.name, verdict_names[result->verdict], why);
        }
    }
    return status;
}

static void print_changes(FILE *out, const GPtrArray *changes, bool complete)
{
    bool narrowed = false;
    for (guint i = 0; i < changes->len; i++) {
        text_line(out, "%s", (char *)changes->pdata[i]);
        narrowed = narrowed || g_str_has_prefix(changes->pdata[i], "narrowed");
    }
    if (narrowed && !complete)
        text_line(out, "narrowed rules stay for targets that these runs lack; if there are none, "
                       "--complete prunes them");
}

static int update_list(const UpdateFlags *own, const Settings *settings, GError **error)
{
    g_autoptr(GPtrArray) runs = g_ptr_array_new_with_free_func((GDestroyNotify)record_free);
    g_autoptr(GPtrArray) others = NULL;
    g_autoptr(GPtrArray) cases = NULL;
    g_autoptr(GString) text = NULL;
    g_auto(GStrv) folders = record_find_runs(own->folders, error);
    if (!folders || !load_runs(folders, settings, runs, error) ||
        (own->complete && !check_complete(folders, runs, error)) ||
        !(text = read_list(own->path, error)) ||
        !(others = load_other_rules(settings, runs, own->path, error)) ||
        (!has_foreign_results(runs) && !(cases = known_case_names(settings, error))))
        return STATUS_ERROR;
    UpdateRequest request = {own->path,     runs,        others,    cases,
                             own->complete, own->reason, own->issue};
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *updated = list_update(&request, text->str, changes, error);
    bool is_new = !g_file_test(own->path, G_FILE_TEST_EXISTS);
    if (!updated || (!own->dry_run && (changes->len || is_new) &&
                     !file_replace(own->path, *updated ? updated : "version: 1\nrules:\n", error)))
        return STATUS_ERROR;
    FILE *out = own->dry_run ? stderr : stdout;
    print_changes(out, changes, own->complete);
    text_line(out, "%s: %s", own->path,
              !changes->len  ? "nothing to change"
              : own->dry_run ? "not written, since this is a dry run"
                             : "updated");
    if (own->dry_run && changes->len)
        fputs(updated, stdout);
    int status = STATUS_OK;
    for (guint i = 0; i < runs->len; i++) {
        int remainder = report_remainder(runs->pdata[i], folders[i]);
        status = MAX(status, remainder);
    }
    return status;
}

static bool is_blank(char *text)
{
    return text && !*g_strstrip(text);
}

int known_update_main(char ***argv)
{
    g_auto(Flags) flags;
    flags_init(&flags);
    g_auto(UpdateFlags) own = {0};
    const GOptionEntry entries[] = {
        {"file", 0, 0, G_OPTION_ARG_FILENAME, &own.path, "The list to change or start", "LIST"},
        {"dry-run", 0, 0, G_OPTION_ARG_NONE, &own.dry_run, "Print the new list, and write nothing"},
        {"complete", 0, 0, G_OPTION_ARG_NONE, &own.complete,
         "These runs hold every target and case that the list is for"},
        {"reason", 0, 0, G_OPTION_ARG_FILENAME, &own.reason, "The reason for new rules", "TEXT"},
        {"issue", 0, 0, G_OPTION_ARG_FILENAME, &own.issue, "The tracker link for new rules", "URL"},
        {0}};
    g_autoptr(GOptionContext) options = cli_options(
        "DIR... --file LIST",
        "Adds rules for the runs' new failures, and prunes or narrows the rules that they refute.",
        entries);
    flags_add_rules(options, &flags);
    g_autoptr(GError) error = NULL;
    if (!cli_parse(options, argv, &own.folders, &error) || !flags_finish(&flags, &error))
        return cli_fail(error);
    if (!own.folders || !own.path)
        error_set(&error, "give one or more results folders, and --file LIST");
    else if (is_blank(own.reason) || is_blank(own.issue))
        error_set(&error, "--reason and --issue cannot be blank");
    int status = error ? STATUS_ERROR : update_list(&own, &flags.settings, &error);
    return error ? cli_fail(error) : status;
}
