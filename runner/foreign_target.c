#include "runner/foreign_target.h"

#include "drivers/driver.h"
#include "drivers/kernel_cache.h"
#include "reports/terminal.h"
#include "runner/survey.h"

static bool add_given_fact(TargetInfo *info, const char *name, const char *value, GError **error)
{
    int standard = names_find(standard_fact_names, name);
    name = standard < 0 ? name : standard_fact_names[standard];
    if (g_str_equal(name, "has")) {
        int index = names_parse(capability_names, "capability", value,
                                capability_name_is_valid(value) ? NULL : error);
        capabilities_add_name(info->capabilities, index < 0 ? value : capability_names[index]);
    } else if (g_str_equal(name, "backend") || g_str_equal(name, "under_backend")) {
        int backend = backend_parse(value, error);
        facts_set(info->facts, name, backend < 0 ? NULL : backend_names[backend]);
    } else {
        facts_set(info->facts, name, value);
    }
    return !*error;
}

bool foreign_add_facts(TargetInfo *info, const Settings *settings, GError **error)
{
    for (size_t i = 0; settings->facts && settings->facts[i]; i++) {
        g_autoptr(Facts) given = json_object();
        if (!facts_set_assignment(given, settings->facts[i], error))
            return false;
        const char *name = json_object_iter_key(json_object_iter(given));
        if (!add_given_fact(info, name, facts_get(given, name), error))
            return false;
    }
    return true;
}

static void set_variable(ForeignTarget *target, const char *name, const char *value)
{
    if (value)
        target->environment = g_environ_setenv(target->environment, name, value, TRUE);
}

static bool select_runtime(ForeignTarget *target, const TargetSpec *spec, const char *scratch,
                           GError **error)
{
    const char *name;
    json_t *value;
    json_object_foreach (spec->env, name, value)
        set_variable(target, name, json_string_value(value));
    set_variable(target, "GPUCONFORM_TARGET", spec->name);
    set_variable(target, "GPUCONFORM_DEVICE", spec->device);
    return driver_for(spec->backend)->point_at(spec->library, scratch, &target->environment, error);
}

static bool probe(ForeignTarget *target, const RunContext *context, const char *name,
                  GPtrArray *notes, GError **error)
{
    g_autoptr(GPtrArray) targets = survey_targets(context, notes, error);
    if (!targets)
        return false;
    if (targets->len != 1)
        return error_set(error,
                         "the facts must come from one target, not %u; name it with --target",
                         targets->len);
    const Target *probed = targets->pdata[0];
    if (probed->failure) {
        terminal_findings(stderr, probed->failure);
        return error_set(error, "the target %s is not usable", probed->info.name);
    }
    target_info_init(&target->info, name ? name : probed->info.name, DEPTH_EXECUTE);
    g_autoptr(json_t) info = target_info_to_json(&probed->info);
    target_info_update(&target->info, info);
    return select_runtime(target, probed->spec, context->scratch, error);
}

static bool take_given_facts(ForeignTarget *target, const Settings *settings, const char *name,
                             bool runs_here, GError **error)
{
    target_info_init(&target->info, name ? name : "tests", DEPTH_EXECUTE);
    if (runs_here)
        facts_add_machine(target->info.facts);
    return foreign_add_facts(&target->info, settings, error);
}

static bool prepare_cache(ForeignTarget *target, const RunContext *context, GError **error)
{
    g_autofree char *cache =
        context->keep_cache
            ? g_build_filename(g_get_user_cache_dir(), "gpuconform", target->info.name, NULL)
            : g_build_filename(context->scratch, "tests-cache", NULL);
    target->environment = kernel_cache_environment(target->environment, cache);
    return g_mkdir_with_parents(cache, 0700) == 0 || error_from_errno(error, "create", cache);
}

bool foreign_target_is_probed(const Settings *settings)
{
    return settings->selectors || settings->targets_file;
}

ForeignTarget *foreign_target_new(const RunContext *context, const char *name, bool runs_here,
                                  GPtrArray *notes, GError **error)
{
    g_autoptr(ForeignTarget) target = g_new(ForeignTarget, 1);
    *target = (ForeignTarget){.environment = g_get_environ()};
    bool ok = foreign_target_is_probed(context->settings)
                  ? probe(target, context, name, notes, error)
                  : take_given_facts(target, context->settings, name, runs_here, error);
    return ok && (!runs_here || prepare_cache(target, context, error)) ? g_steal_pointer(&target)
                                                                       : NULL;
}

void foreign_target_free(ForeignTarget *target)
{
    target_info_clear(&target->info);
    g_strfreev(target->environment);
    g_free(target);
}
