#include "runner/survey.h"

#include "runner/parallel.h"
#include "runner/require.h"
#include "runner/targets/targets_file.h"

static GPtrArray *targets_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)target_free);
}

static void list_step(void *pointer, G_GNUC_UNUSED void *unused)
{
    Target *library = pointer;
    if (!library->spec->device)
        target_list_devices(library);
}

static void probe_step(void *pointer, G_GNUC_UNUSED void *unused)
{
    Target *target = pointer;
    if (!target->failure)
        target_probe(target);
    /* A target that is not there checked nothing, and that must not pass as a skip. */
    if (target->failure && target->failure->skip_reason)
        target->failure->error = g_steal_pointer(&target->failure->skip_reason);
}

/* A name in the targets file means that entry alone, even if it is also a backend's. */
static bool names_another(const char *selector, const TargetSpec *spec, const GPtrArray *specs)
{
    for (guint i = 0; !spec->discovered && i < specs->len; i++)
        if (g_str_equal(selector, ((const TargetSpec *)specs->pdata[i])->name))
            return !g_str_equal(selector, spec->entry ? spec->entry : spec->name);
    return false;
}

static bool any_selector(char *const *selectors, bool (*picks)(const char *, const TargetSpec *),
                         const TargetSpec *spec, const GPtrArray *specs)
{
    for (size_t i = 0; selectors && selectors[i]; i++)
        if (picks(selectors[i], spec) && !names_another(selectors[i], spec, specs))
            return true;
    return !selectors;
}

static char *discovered_name(const Target *library)
{
    const char *runtime = facts_get(json_object_get(library->listing, "facts"), "runtime");
    Backend backend = library->spec->backend;
    if (!runtime)
        return g_strdup(library->spec->name);
    char *name = backend == BACKEND_OPENCL
                     ? g_strdup(runtime)
                     : g_strconcat(backend_names[backend], "-", runtime, NULL);
    return g_strcanon(name, TARGET_NAME_CHARACTERS, '-');
}

static char *claim_name(GHashTable *taken, const char *wish)
{
    char *name = g_strdup(wish);
    for (unsigned n = 2; g_hash_table_contains(taken, name); n++) {
        g_free(name);
        name = g_strdup_printf("%s+%u", wish, n);
    }
    g_hash_table_add(taken, g_strdup(name));
    return name;
}

/* Makes a target of each device of the library, or one target if it has none. */
static void add_devices(GPtrArray *targets, Target *library, GHashTable *names)
{
    const RunContext *context = library->context;
    size_t devices = json_array_size(json_object_get(library->listing, "devices"));
    g_autofree char *wish = library->spec->discovered ? discovered_name(library) : NULL;
    g_autofree char *stem = wish ? claim_name(names, wish) : g_strdup(library->spec->name);
    for (size_t i = 0; i < MAX(devices, 1); i++) {
        TargetSpec *spec = spec_copy(library->spec);
        g_autofree char *numbered = g_strdup_printf("%s-%zu", stem, i);
        g_free(spec->name);
        spec->name = devices > 1 ? claim_name(names, numbered) : g_strdup(stem);
        spec->entry = g_strdup(stem);
        if (devices)
            spec->device = g_strdup_printf("%zu", i);
        else if (spec->discovered && library->listing)
            spec->depth =
                names_find(depth_names, json_get_text(library->listing, "depth_without_device"));
        if (context->settings->depth)
            spec->depth =
                MIN(spec->depth, (Depth)names_find(depth_names, context->settings->depth));
        Target *target = target_new(context, spec);
        target->failure = g_steal_pointer(&library->failure);
        target_take_over(target, library);
        g_ptr_array_add(targets, target);
    }
}

static GPtrArray *list_targets(const RunContext *context, const GPtrArray *specs,
                               char *const *selectors)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) libraries = targets_new();
    for (guint i = 0; i < specs->len; i++) {
        const TargetSpec *spec = specs->pdata[i];
        if (!spec->discovered)
            g_hash_table_add(names, g_strdup(spec->name));
        if (any_selector(selectors, selector_may_pick, spec, specs))
            g_ptr_array_add(libraries, target_new(context, spec_copy(spec)));
    }
    parallel_each(context->listing_jobs, list_step, libraries);

    GPtrArray *targets = targets_new();
    g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < libraries->len; i++) {
        Target *library = libraries->pdata[i];
        const TargetSpec *spec = library->spec;
        const char *path = json_get_text(library->listing, "path");
        bool absent = spec->optional && library->failure && library->failure->skip_reason;
        bool repeated =
            spec->discovered && path &&
            !g_hash_table_add(paths, g_strconcat(backend_names[spec->backend], path, NULL));
        if (!absent && !repeated)
            add_devices(targets, library, names);
    }
    return targets;
}

static bool check_selector(const RunContext *context, const char *selector,
                           const GPtrArray *targets, const GPtrArray *specs, GError **error)
{
    for (guint i = 0; i < targets->len; i++)
        if (selector_picks(selector, ((const Target *)targets->pdata[i])->spec))
            return true;
    bool from_file = specs->len && !((const TargetSpec *)specs->pdata[0])->discovered;
    g_autoptr(GPtrArray) found = from_file ? NULL : list_targets(context, specs, NULL);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < (from_file ? specs : found)->len; i++) {
        const TargetSpec *spec =
            from_file ? specs->pdata[i] : ((const Target *)found->pdata[i])->spec;
        g_string_append_printf(names, "%s%s", i ? ", " : "; there are: ", spec->name);
    }
    return error_set(error, "no target matches '%s'%s", selector, names->str);
}

/* What the runtime says of itself goes before what the user says. */
static void add_run_facts(Target *target, Facts *given, GPtrArray *notes)
{
    Facts *facts = target->info.facts;
    facts_add_machine(facts);
    facts_set(facts, "level", level_names[target->context->settings->level]);
    g_autoptr(Facts) extra = json_deep_copy(target->spec->facts);
    json_object_update(extra, given);
    const char *name;
    json_t *value;
    json_object_foreach (extra, name, value) {
        if (!facts_get(facts, name))
            facts_set(facts, name, json_string_value(value));
        else if (!facts_equal(facts, name, json_string_value(value)))
            g_ptr_array_add(
                notes, g_strdup_printf("on %s the fact %s was read as '%s', so '%s' is ignored",
                                       target->info.name, name, facts_get(facts, name),
                                       json_string_value(value)));
    }
}

GPtrArray *survey_targets(const RunContext *context, GPtrArray *notes, GError **error)
{
    const Settings *settings = context->settings;
    g_autoptr(Facts) given = json_object();
    for (size_t i = 0; settings->facts && settings->facts[i]; i++)
        if (!facts_set_assignment(given, settings->facts[i], error))
            return NULL;
    g_autoptr(GPtrArray) specs = settings->targets_file
                                     ? targets_file_load(settings->targets_file, error)
                                     : specs_discover();
    if (!specs)
        return NULL;
    g_autoptr(GPtrArray) targets = list_targets(context, specs, settings->selectors);
    for (size_t i = 0; settings->selectors && settings->selectors[i]; i++)
        if (!check_selector(context, settings->selectors[i], targets, specs, error))
            return NULL;
    for (guint i = targets->len; i-- > 0;)
        if (!any_selector(settings->selectors, selector_picks, ((Target *)targets->pdata[i])->spec,
                          specs))
            g_ptr_array_remove_index(targets, i);
    parallel_each(context->jobs, probe_step, targets);
    for (guint i = 0; i < targets->len; i++) {
        require_check(targets->pdata[i], notes);
        add_run_facts(targets->pdata[i], given, notes);
    }
    return g_steal_pointer(&targets);
}

/* Among those that the selector picks, or all if it is NULL. */
static bool any_executes(const GPtrArray *targets, const char *selector)
{
    for (guint i = 0; i < targets->len; i++) {
        const Target *target = targets->pdata[i];
        if (target->info.depth == DEPTH_EXECUTE &&
            (!selector || selector_picks(selector, target->spec)))
            return true;
    }
    return false;
}

bool survey_check_depth(const GPtrArray *targets, const Settings *settings, GError **error)
{
    if (targets->len == 0)
        return error_set(error, "no runtime was found; install one (on Debian, pocl-opencl-icd) or "
                                "name one with --targets FILE");
    if (settings->targets_file || (settings->depth && !g_str_equal(settings->depth, "execute")))
        return true;
    static const char advice[] = "(see 'gpuconform targets'); to check less, ask for --depth "
                                 "compile or --depth load";
    if (!any_executes(targets, NULL))
        return error_set(error, "no target has a device to execute on %s", advice);
    /* Or another target's passes would cover for a GPU that has dropped off its bus. */
    for (size_t i = 0; settings->selectors && settings->selectors[i]; i++)
        if (!any_executes(targets, settings->selectors[i]))
            return error_set(error, "'%s' has no device to execute on %s", settings->selectors[i],
                             advice);
    return true;
}
