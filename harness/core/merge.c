#include "harness/core/merge.h"

#include "harness/core/journal.h"

#include <string.h>

enum { DEEPEST_FOLDER = 6 };

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void find_runs(const char *folder, unsigned depth, GPtrArray *found)
{
    g_autofree char *journal = g_build_filename(folder, JOURNAL_FILE, NULL);
    if (g_file_test(journal, G_FILE_TEST_EXISTS)) {
        g_ptr_array_add(found, g_strdup(folder));
        return;
    }
    g_autoptr(GDir) listing = depth < DEEPEST_FOLDER ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        find_runs(path, depth + 1, found);
    }
}

/* Of two results for one case the worse stands, so that merging never hides a failure. */
static bool is_worse(const Result *result, const Result *than)
{
    static const int rank[VERDICT_COUNT] = {
        [VERDICT_SKIP] = 0,  [VERDICT_PASS] = 1, [VERDICT_XFAIL] = 2, [VERDICT_FLAKE] = 3,
        [VERDICT_XPASS] = 4, [VERDICT_FAIL] = 5, [VERDICT_ERROR] = 6};
    return !than || result_status(result) > result_status(than) ||
           rank[result->verdict] > rank[than->verdict];
}

static void move_results(TargetRecord *into, TargetRecord *from)
{
    if (!into->plan)
        into->plan = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) planned = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < into->plan->len; i++)
        g_hash_table_add(planned, into->plan->pdata[i]);
    for (guint i = 0; i < record_plan_size(from); i++) {
        const char *name = from->plan->pdata[i];
        if (!g_hash_table_contains(planned, name))
            g_ptr_array_add(into->plan, g_strdup(name));
        Result *result = record_result(from, i);
        if (result && is_worse(result, g_hash_table_lookup(into->results, name))) {
            g_hash_table_steal(from->results, name);
            g_hash_table_replace(into->results, result->name, result);
        }
    }
}

/* A target that failed its canary has no libraries or facts to compare. */
static bool came_up(const TargetRecord *target)
{
    return !g_hash_table_contains(target->results, CANARY_CASE);
}

static bool absorb(RunRecord *into, RunRecord *from, GError **error)
{
    static const char *const must_agree[] = {"version", "level", "seed", "bounds", NULL};
    g_autofree char *difference = settings_difference(&into->settings, &from->settings, must_agree);
    if (difference)
        return error_set(error, "%s", difference);
    while (from->targets->len) {
        TargetRecord *target = from->targets->pdata[0];
        TargetRecord *same = record_target(into, target->info.name);
        if (!same) {
            g_ptr_array_add(into->targets, g_ptr_array_steal_index(from->targets, 0));
            continue;
        }
        g_autofree char *change = came_up(same) && came_up(target)
                                      ? target_info_difference(&same->info, &target->info)
                                      : NULL;
        if (change)
            return error_set(error, "the target %s is not the same in both: %s", same->info.name,
                             change);
        if (!target->plan || !same->plan)
            g_ptr_array_add(into->gaps,
                            g_strdup_printf("a run ended before it planned %s", same->info.name));
        move_results(same, target);
        g_ptr_array_remove_index(from->targets, 0);
    }
    for (guint i = 0; i < from->notes->len; i++)
        if (!g_ptr_array_find_with_equal_func(into->notes, from->notes->pdata[i], g_str_equal,
                                              NULL))
            g_ptr_array_add(into->notes, g_strdup(from->notes->pdata[i]));
    return true;
}

/* Shards complete each other if they split the same patterns on the same target the same way. */
static void note_shard(json_t *seen, const RunRecord *run)
{
    const Settings *settings = &run->settings;
    g_autofree char *patterns =
        settings->patterns ? g_strjoinv(" ", settings->patterns) : g_strdup("all cases");
    for (guint i = 0; settings->shard_count > 1 && i < run->targets->len; i++) {
        const TargetRecord *target = run->targets->pdata[i];
        g_autofree char *split =
            g_strdup_printf("%u of %s on %s", settings->shard_count, patterns, target->info.name);
        if (!json_object_get(seen, split))
            json_object_set_new(seen, split, json_array());
        json_t *shards = json_object_get(seen, split);
        while (json_array_size(shards) < settings->shard_count)
            json_array_append_new(shards, json_false());
        json_array_set_new(shards, settings->shard - 1, json_true());
    }
}

static void add_missing_shards(RunRecord *merged, json_t *seen)
{
    const char *split;
    json_t *shards;
    json_object_foreach (seen, split, shards)
        for (size_t i = 0; i < json_array_size(shards); i++)
            if (!json_is_true(json_array_get(shards, i)))
                g_ptr_array_add(merged->gaps,
                                g_strdup_printf("shard %zu/%s is missing", i + 1, split));
}

RunRecord *record_load_merged(char *const *folders, GError **error)
{
    g_autoptr(GPtrArray) runs = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; folders[i]; i++) {
        guint before = runs->len;
        find_runs(folders[i], 0, runs);
        if (runs->len == before) {
            error_set(error, "there is no " JOURNAL_FILE " in or below %s", folders[i]);
            return NULL;
        }
        qsort(runs->pdata + before, runs->len - before, sizeof(char *), compare_texts);
    }
    g_autoptr(RunRecord) merged = NULL;
    g_autoptr(json_t) shards = json_object();
    for (guint i = 0; i < runs->len; i++) {
        const char *folder = runs->pdata[i];
        g_autoptr(RunRecord) run = record_load(folder, error);
        if (!run)
            return NULL;
        note_shard(shards, run);
        bool empty = run->targets->len == 0;
        if (!merged) {
            merged = g_steal_pointer(&run);
        } else if (!absorb(merged, run, error)) {
            g_prefix_error(error, "cannot merge %s with %s: ", folder, (char *)runs->pdata[0]);
            return NULL;
        }
        if (empty)
            g_ptr_array_add(
                merged->gaps,
                g_strdup_printf("the run in %s ended before it found a target", folder));
    }
    add_missing_shards(merged, shards);
    return g_steal_pointer(&merged);
}
