#include "judge/upkeep/scope.h"

#include "core/base/version.h"

#include <string.h>

enum { MOST_COMBINATIONS = 1000 };

bool result_passed(const Result *result)
{
    return result && !result->error && result->attempts->len && !result_findings(result)->len &&
           (!result->skip_reason || result->skipped_by_rule);
}

/* The value as a condition can hold it, or NULL. */
static char *condition_value(const char *fact, const char *value)
{
    if (value && fact_is_version(fact))
        return version_after(value, "");
    if (!value || !(g_str_equal(fact, "backend") || g_str_equal(fact, "under_backend")))
        return g_strdup(value);
    int backend = backend_parse(value, NULL);
    return backend < 0 ? NULL : g_strdup(backend_names[backend]);
}

static bool add_fact(Facts *scope, const TargetInfo *target, const char *fact)
{
    g_autofree char *value = condition_value(fact, target_fact(target, fact));
    facts_set(scope, fact, value);
    return value != NULL;
}

static Facts *scope_of(const TargetInfo *target, const Settings *settings)
{
    static const char *const software[] = {"runtime",       "runtime_version", "llvm",
                                           "under_backend", "under_runtime",   "under_version",
                                           "under_llvm",    "chipstar_version"};
    Facts *scope = json_object();
    add_fact(scope, target, "backend");
    for (size_t i = 0; i < G_N_ELEMENTS(software); i++)
        add_fact(scope, target, software[i]);
    if (!facts_equal(target->facts, "device_type", "cpu"))
        add_fact(scope, target, "arch");
    if (settings->level != LEVEL_QUICK)
        add_fact(scope, target, "level");
    if (settings->bounds)
        add_fact(scope, target, "bounds");
    /* What the user troubled to state matters. */
    const char *fact;
    json_t *value;
    json_object_foreach (target->facts, fact, value)
        if (names_find(standard_fact_names, fact) < 0 && !g_str_equal(fact, FOREIGN_FACT))
            add_fact(scope, target, fact);
    for (size_t i = 0; settings->facts && settings->facts[i]; i++) {
        g_autofree char *name = g_strndup(settings->facts[i], strcspn(settings->facts[i], "="));
        int standard = names_find(standard_fact_names, g_strstrip(name));
        if (standard >= 0)
            add_fact(scope, target, standard_fact_names[standard]);
    }
    return scope;
}

static bool has_value(const TargetInfo *target, const char *fact, const char *wanted)
{
    const char *value = target_fact(target, fact);
    Version version, bound;
    if (value && fact_is_version(fact))
        return version_scan(value, &version) && version_scan(wanted, &bound) &&
               version_compare(&version, &bound) == 0;
    g_autofree char *spelt = condition_value(fact, value);
    return spelt && g_ascii_strcasecmp(spelt, wanted) == 0;
}

bool sighting_includes(const Sighting *sighting, const Sighting *other)
{
    const char *fact;
    json_t *value;
    json_object_foreach (sighting->scope, fact, value)
        if (!has_value(&other->target->info, fact, json_string_value(value)))
            return false;
    return true;
}

static bool disagree(const Sighting *a, const Sighting *b)
{
    for (guint i = 0; i < record_plan_size(a->target); i++) {
        const Result *one = record_result(a->target, i);
        const Result *other = one ? g_hash_table_lookup(b->target->results, one->name) : NULL;
        if (other && ((result_passed(one) && result_findings(other)->len) ||
                      (result_passed(other) && result_findings(one)->len)))
            return true;
    }
    return false;
}

/* Not by host: CI machines change their names from run to run. */
static void tell_apart(Sighting *sighting, const Sighting *other)
{
    static const char *const further[] = {"level",          "bounds", "device_type",
                                          "cpu_isa",        "arch",   "device",
                                          "driver_version", "os",     "uuid"};
    const TargetInfo *info = &sighting->target->info;
    for (size_t i = 0; i < G_N_ELEMENTS(further); i++) {
        g_autofree char *value = condition_value(further[i], target_fact(info, further[i]));
        if (value && !has_value(&other->target->info, further[i], value)) {
            facts_set(sighting->scope, further[i], value);
            return;
        }
    }
}

static void sighting_free(void *pointer)
{
    Sighting *sighting = pointer;
    json_decref(sighting->scope);
    g_free(sighting);
}

GPtrArray *sightings_of(const GPtrArray *runs)
{
    GPtrArray *sightings = g_ptr_array_new_with_free_func(sighting_free);
    for (guint r = 0; r < runs->len; r++) {
        const RunRecord *run = runs->pdata[r];
        for (guint t = 0; t < run->targets->len; t++) {
            TargetRecord *target = run->targets->pdata[t];
            if (!target_came_up(target))
                continue;
            Sighting sighting = {&run->settings, target, scope_of(&target->info, &run->settings)};
            g_ptr_array_add(sightings, g_memdup2(&sighting, sizeof sighting));
        }
    }
    for (guint i = 0; i < sightings->len; i++)
        for (guint j = 0; j < sightings->len; j++)
            if (i != j && disagree(sightings->pdata[i], sightings->pdata[j]) &&
                sighting_includes(sightings->pdata[i], sightings->pdata[j]))
                tell_apart(sightings->pdata[i], sightings->pdata[j]);
    return sightings;
}

Facts *sighting_scope_within(const Sighting *sighting, const Rule *rule)
{
    Facts *scope = json_copy(sighting->scope);
    for (guint i = 0; rule->when && i < rule->when->alternatives->len; i++) {
        const GPtrArray *conditions = rule->when->alternatives->pdata[i];
        for (guint j = 0; j < conditions->len; j++)
            add_fact(scope, &sighting->target->info, ((Condition *)conditions->pdata[j])->fact);
    }
    return scope;
}

static bool names_one_value(const Condition *condition, guint index)
{
    if (!condition->ranges)
        return !strpbrk(condition->values[index], "*?");
    const VersionRange *range = &g_array_index(condition->ranges, VersionRange, index);
    return range->count == 1 && !range->terms[0].below && !range->terms[0].above;
}

/* `choices` picks one value of each condition, and `named` holds those as facts. */
static bool is_sighting(const Sighting *sighting, const GPtrArray *conditions, const guint *choices,
                        const TargetInfo *named)
{
    for (guint i = 0; i < conditions->len; i++) {
        const Condition *condition = conditions->pdata[i];
        const char *value = target_fact(&sighting->target->info, condition->fact);
        if (!g_str_equal(condition->fact, "has") &&
            !(value && condition_value_admits(condition, choices[i], value)))
            return false;
    }
    const char *fact;
    json_t *value;
    json_object_foreach (sighting->scope, fact, value)
        if (!target_fact(named, fact) &&
            !(g_str_equal(fact, "backend") && target_fact(named, "runtime")))
            return false;
    return true;
}

static bool covers_choice(const GPtrArray *sightings, const Rule *rule, const GPtrArray *conditions,
                          const guint *choices)
{
    g_autoptr(Facts) facts = json_object();
    TargetInfo named = {.depth = DEPTH_EXECUTE, .facts = facts};
    for (guint i = 0; i < conditions->len; i++) {
        const Condition *condition = conditions->pdata[i];
        if (!names_one_value(condition, choices[i]))
            return false;
        const char *value = condition->values[choices[i]];
        facts_set(facts, condition->fact, value + strspn(value, "= "));
    }
    const Condition *lacking;
    bool covered = rule->unless && clause_holds(rule->unless, &named, &lacking) == TRUTH_YES;
    for (guint i = 0; !covered && i < sightings->len; i++)
        covered = is_sighting(sightings->pdata[i], conditions, choices, &named);
    return covered;
}

static bool covers_alternative(const GPtrArray *sightings, const Rule *rule,
                               const GPtrArray *conditions)
{
    g_autofree guint *choices = g_new0(guint, conditions->len + 1);
    for (guint tried = 0; tried < MOST_COMBINATIONS; tried++) {
        if (!covers_choice(sightings, rule, conditions, choices))
            return false;
        guint i = 0;
        while (i < conditions->len && !((Condition *)conditions->pdata[i])->values[++choices[i]])
            choices[i++] = 0;
        if (i == conditions->len)
            return true;
    }
    return false;
}

bool sightings_cover(const GPtrArray *sightings, const Rule *rule)
{
    g_autoptr(GPtrArray) no_conditions = g_ptr_array_new();
    if (!rule->when)
        return covers_alternative(sightings, rule, no_conditions);
    for (guint i = 0; i < rule->when->alternatives->len; i++)
        if (!covers_alternative(sightings, rule, rule->when->alternatives->pdata[i]))
            return false;
    return true;
}
