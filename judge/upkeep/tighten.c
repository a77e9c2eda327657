/* Pinning rules to the failures that they describe in the runs, so that they excuse no other. */
#include "judge/upkeep/update_private.h"

#include "judge/signature.h"

#include <math.h>

enum { MOST_SIGNATURES = 3 };

/* What one rule describes in the runs. */
typedef struct {
    json_t *pins;       /* case -> a list, for the cases that have none yet */
    json_t *signatures; /* a list of expressions */
    bool unsigned_finding, unseen_case, other_than_values;
    double share; /* the most that chance explains, among findings that have only counts */
} Survey;

static void survey_clear(Survey *survey)
{
    json_decref(survey->pins);
    json_decref(survey->signatures);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)

/* Of two pins that have only a count, the greater stands for both. */
static void add_pin(json_t *pins, const Finding *finding)
{
    g_autofree char *text = pin_text(finding);
    for (size_t i = 0; finding->evidence->varies == VARIES_PLACES && i < json_array_size(pins);
         i++) {
        guint64 known, seen;
        if (!g_ascii_string_to_unsigned(json_string_value(json_array_get(pins, i)), 10, 0,
                                        G_MAXUINT64, &known, NULL) ||
            !g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &seen, NULL))
            continue;
        if (seen > known)
            json_array_set_new(pins, i, json_string(text));
        return;
    }
    json_array_add_once(pins, json_string(text));
}

static void survey_finding(Survey *survey, const Rule *rule, const char *name,
                           const Finding *finding)
{
    if (finding->evidence && !rule_pins_case(rule, name))
        add_pin(json_member_array(survey->pins, name), finding);
    if (!finding->evidence && finding->checked && finding_is(finding, VALUE_KINDS)) {
        /* Math inputs come in groups of 48 that are alike, and longer runs have fewer edge values.
         */
        double wrong = (double)finding->wrong, group = finding->inputs < 0 ? 1 : 48;
        survey->unseen_case |= finding->inputs >= 0 && finding->checked > FROZEN_SAMPLES;
        survey->share =
            fmax(survey->share, (wrong + 4 * sqrt(group * wrong)) / (double)finding->checked);
    }
    if (rule->log)
        return;
    g_auto(Signature) signature = signature_of(finding, name);
    survey->other_than_values |= !finding_is(finding, VALUE_KINDS);
    survey->unsigned_finding |= !signature.log;
    if (signature.log)
        json_array_add_once(survey->signatures, json_string(signature.log));
}

/* False if the rule describes nothing of the result. */
static bool survey_result(Survey *survey, const Rule *rule, const Result *result)
{
    bool described = false;
    for (guint a = 0; result && !result->error && a < result->attempts->len; a++) {
        const GPtrArray *findings = result->attempts->pdata[a];
        for (guint i = 0; i < findings->len; i++) {
            g_autoptr(GError) error = NULL;
            if (!rule_describes(rule, result->name, findings->pdata[i], &error))
                continue;
            survey_finding(survey, rule, result->name, findings->pdata[i]);
            described = true;
        }
    }
    return described;
}

/* Whether the rule may name a case that neither the runs nor our own suites have. */
static bool may_name_others(const Update *update, const Rule *rule, const GPtrArray *names)
{
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < names->len; i++)
        g_hash_table_add(known, names->pdata[i]);
    for (guint i = 0; i < rule->selectors->len && !update->request->complete; i++) {
        const char *literal = ((const Selector *)rule->selectors->pdata[i])->literal;
        if (literal ? !g_hash_table_contains(update->parents, literal) &&
                          !g_hash_table_contains(known, literal)
                    : !update->request->all_cases)
            return true;
    }
    return false;
}

static Survey survey_rule(const Update *update, const Rule *rule, const GPtrArray *names)
{
    Survey survey = {json_object(), json_array()};
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    for (guint i = 0; i < update->sightings->len; i++) {
        TargetRecord *target = ((Sighting *)update->sightings->pdata[i])->target;
        const Condition *lacking;
        if (rule_applies_to(rule, &target->info, &lacking) == TRUTH_YES)
            g_ptr_array_add(targets, target);
    }
    for (guint n = 0; n < names->len; n++) {
        bool seen = false;
        for (guint i = 0; i < targets->len; i++) {
            const TargetRecord *target = targets->pdata[i];
            seen |=
                survey_result(&survey, rule, g_hash_table_lookup(target->results, names->pdata[n]));
        }
        survey.unseen_case |= !seen;
    }
    survey.unseen_case = survey.unseen_case || may_name_others(update, rule, names);
    return survey;
}

static void note_change(const Update *update, const Rule *rule, const char *what)
{
    g_ptr_array_add(update->changes,
                    g_strdup_printf("pinned the rule at %s %s", rule->origin, what));
}

/* A case that has left the rule takes its pins along. */
static void edit_pins(const Update *update, const Rule *rule, const Node *map, json_t *added)
{
    const Node *pins = rule->pins ? node_get(map, "pins") : NULL;
    guint count = pins ? node_pair_count(pins) : 0;
    g_autofree bool *removed = g_new0(bool, count + 1);
    for (guint i = 0; i < count; i++) {
        g_autoptr(GError) error = NULL;
        const char *name = node_key(pins, i)->text;
        removed[i] =
            !g_str_equal(name, PINS_OTHER_CASES) && !rule_names_case(rule, name, &error) && !error;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const char *name;
    json_t *list;
    json_object_foreach (added, name, list) {
        g_ptr_array_add(names, (char *)name);
        if (json_array_size(list) == 1)
            json_object_set(added, name, json_array_get(list, 0));
    }
    list_edit_members(update->edit, map, "pins", removed, added);
    g_autofree char *described = describe_names(names);
    g_autofree char *what = g_strconcat("to the wrong values of ", described, NULL);
    if (names->len)
        note_change(update, rule, what);
}

/* These two hold for all of the rule's cases, so each case must have been seen. */
static void add_log(const Update *update, const Rule *rule, const Node *map, const Survey *survey)
{
    if (!survey->other_than_values || survey->unsigned_finding ||
        json_array_size(survey->signatures) > MOST_SIGNATURES)
        return;
    g_auto(GStrv) signatures = json_to_strv(survey->signatures);
    g_autofree char *log = g_strjoinv("|", signatures);
    list_edit_text(update->edit, map, "log", log);
    note_change(update, rule, "to its log");
}

static void add_share(const Update *update, const Rule *rule, const Node *map, const Survey *survey)
{
    if (survey->share == 0 || rule->pins || json_object_size(survey->pins) ||
        !isnan(rule->max_share))
        return;
    g_autofree char *number = number_rounded_up(100 * fmin(survey->share, 1));
    g_autofree char *share = g_strconcat(number, "%", NULL);
    list_edit_text(update->edit, map, "max_share", share);
    note_change(update, rule, "to its share of wrong values");
}

void update_tighten(Update *update)
{
    g_autoptr(GPtrArray) cases = update_cases_of_rules(update);
    const Node *list = node_get(list_edit_document(update->edit)->root, "rules");
    for (guint i = 0; cases && i < cases->len; i++) {
        const Rule *rule = update->rules->pdata[i];
        const Node *map = node_item(list, i);
        if (rule->expect >= EXPECT_SKIP || map->alias_of)
            continue;
        g_auto(Survey) survey = survey_rule(update, rule, cases->pdata[i]);
        guint before = update->changes->len;
        if (!survey.unseen_case) {
            add_log(update, rule, map, &survey);
            add_share(update, rule, map, &survey);
        }
        edit_pins(update, rule, map, survey.pins);
        if (update->changes->len > before && !update->request->complete &&
            !sightings_cover(update->sightings, rule))
            note_change(update, rule, "for all its targets; update from a run of any other too");
    }
}
