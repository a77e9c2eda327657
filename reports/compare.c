#include "reports/compare.h"

#include "harness/core/version.h"
#include "harness/judge/foreign/failure.h"
#include "harness/judge/signature.h"
#include "reports/cause.h"
#include "reports/summary.h"

#include <math.h>
#include <string.h>

/* An error has moved once it is off by this share, and by this many ULP. */
static const double NOISE = 0.01;

/* What must be equal in a pair, or NULL if the target cannot be paired that way. */
typedef char *PairingKey(const RunRecord *record, const TargetInfo *target);

/* One GPU has the same UUID under each of its APIs. */
static char *with_backend(const TargetInfo *target, const char *fact)
{
    const char *value = facts_get(target->facts, fact);
    return value ? g_strjoin(" ", value, facts_get(target->facts, "backend"), NULL) : NULL;
}

static char *uuid_key(G_GNUC_UNUSED const RunRecord *record, const TargetInfo *target)
{
    return with_backend(target, "uuid");
}

static char *name_key(G_GNUC_UNUSED const RunRecord *record, const TargetInfo *target)
{
    return g_strdup(target->name);
}

static char *runtime_key(G_GNUC_UNUSED const RunRecord *record, const TargetInfo *target)
{
    return with_backend(target, "runtime");
}

static char *only_key(const RunRecord *record, G_GNUC_UNUSED const TargetInfo *target)
{
    return record->targets->len == 1 ? g_strdup("") : NULL;
}

/* Key -> the one unpaired target that has it, or NULL if several do. */
static GHashTable *index_unpaired(const RunRecord *record, PairingKey *key_of, GHashTable *partners)
{
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < record->targets->len; i++) {
        TargetRecord *target = record->targets->pdata[i];
        char *key = g_hash_table_contains(partners, target) ? NULL : key_of(record, &target->info);
        if (key)
            g_hash_table_insert(index, key, g_hash_table_contains(index, key) ? NULL : target);
    }
    return index;
}

static void pair_by(const RunRecord *old, const RunRecord *new, PairingKey *key_of,
                    GHashTable *partners)
{
    g_autoptr(GHashTable) olds = index_unpaired(old, key_of, partners);
    g_autoptr(GHashTable) news = index_unpaired(new, key_of, partners);
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, news);
    for (void *key, *target; g_hash_table_iter_next(&iterator, &key, &target);) {
        void *partner = g_hash_table_lookup(olds, key);
        if (target && partner) {
            g_hash_table_insert(partners, target, partner);
            g_hash_table_insert(partners, partner, target);
        }
    }
}

GArray *pair_targets(const RunRecord *old, const RunRecord *new)
{
    static PairingKey *const keys[] = {uuid_key, name_key, runtime_key, only_key};
    g_autoptr(GHashTable) partners = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; old && i < G_N_ELEMENTS(keys); i++)
        pair_by(old, new, keys[i], partners);
    g_autofree char *difference =
        old ? settings_difference(&old->settings, &new->settings,
                                  (const char *[]){"version", "level", "seed", NULL})
            : NULL;
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(TargetPair));
    for (guint i = 0; i < new->targets->len; i++) {
        TargetPair pair = {g_hash_table_lookup(partners, new->targets->pdata[i]),
                           new->targets->pdata[i], !difference, old ? &old->settings : NULL,
                           &new->settings};
        g_array_append_val(pairs, pair);
    }
    for (guint i = 0; old && i < old->targets->len; i++) {
        TargetPair pair = {old->targets->pdata[i]};
        if (!g_hash_table_contains(partners, pair.old))
            g_array_append_val(pairs, pair);
    }
    return pairs;
}

bool result_failed(const Result *result)
{
    return result_was_checked(result) &&
           (result_findings(result)->len ||
            (result->verdict != VERDICT_PASS && result->verdict != VERDICT_XPASS));
}

const Result *result_named(const TargetRecord *target, const char *name)
{
    return target ? g_hash_table_lookup(target->results, name) : NULL;
}

static bool has_grown(double from, double to)
{
    return to > from * (1 + NOISE) && to > from + NOISE;
}

/* The share of wrong values in a message such as "212 of 65536 values ...", or NaN. */
static double wrong_share(const Finding *finding)
{
    const char *message = finding->message;
    const char *of = g_strstr_len(message, (gssize)strcspn(message, "\n"), " of ");
    const char *start = of;
    while (of && start > message && g_ascii_isdigit(start[-1]))
        start--;
    if (start == of || !g_ascii_isdigit(of[strlen(" of ")]))
        return NAN;
    return g_ascii_strtod(start, NULL) / g_ascii_strtod(of + strlen(" of "), NULL);
}

static const json_t *example_input(const Finding *finding)
{
    return json_object_get(finding->detail, "args");
}

/* No fewer values are wrong, yet the example is another: one input was mended and one broken. Among
 * inexact results that follows only if there was just one, since the worst of many may move. */
static bool has_moved(const Finding *old, const Finding *new)
{
    return (new->kind == KIND_SPECIAL_VALUE || g_str_has_prefix(old->message, "1 of ")) &&
           wrong_share(new) >= wrong_share(old) && example_input(old) && example_input(new) &&
           !json_equal(example_input(old), example_input(new));
}

static GPtrArray *findings_of_all_attempts(const Result *result)
{
    GPtrArray *all = g_ptr_array_new();
    for (guint i = 0; i < result->attempts->len; i++)
        g_ptr_array_extend(all, result->attempts->pdata[i], NULL, NULL);
    return all;
}

static char *finding_worsening(const GPtrArray *olds, const GPtrArray *old_signatures,
                               const Finding *new, const char *name, bool same_inputs)
{
    g_autofree char *signature = finding_signature(new, name);
    const Finding *like = NULL;
    for (guint i = 0; i < olds->len; i++) {
        const Finding *old = olds->pdata[i];
        if (!g_hash_table_contains(old_signatures->pdata[i], signature))
            continue;
        if (!has_grown(old->max_ulp, new->max_ulp) &&
            !(wrong_share(new) > wrong_share(old) * (1 + NOISE)) &&
            !(same_inputs && has_moved(old, new)))
            return NULL;
        like = old;
    }
    g_autofree char *kind = describe_kind(new);
    if (like && has_grown(like->max_ulp, new->max_ulp))
        return g_strdup_printf("%s grew from %.4g to %.4g ULP", kind, like->max_ulp, new->max_ulp);
    if (like && same_inputs && has_moved(like, new))
        return g_strdelimit(g_strdup_printf("%s at another input: now %s; was %s", kind,
                                            new->message, like->message),
                            "\n", ' ');
    if (!like && olds->len)
        like = olds->pdata[0];
    g_autofree char *now = finding_gist(new);
    g_autofree char *before = like ? finding_gist(like) : g_strdup("not recorded");
    return g_strdup_printf("now %s; was %s", now, before);
}

/* The summary of each line that names a fault -> the line, in order. */
static json_t *complaints_of(const GPtrArray *findings, const char *name)
{
    json_t *complaints = json_object();
    for (guint i = 0; i < findings->len; i++) {
        g_autoptr(GPtrArray) lines = fault_lines(findings->pdata[i]);
        for (guint j = 0; j < lines->len; j++) {
            g_autofree char *complaint = complaint_in(lines->pdata[j]);
            g_autofree char *summary = line_summary(complaint, name);
            json_object_set_new(complaints, summary, json_text(complaint));
        }
    }
    return complaints;
}

/* A signature has one line of the log, behind which a second error could hide. */
static char *new_complaint(const GPtrArray *olds, const GPtrArray *news, const char *name)
{
    g_autoptr(json_t) before = complaints_of(olds, name);
    g_autoptr(json_t) now = complaints_of(news, name);
    const char *summary;
    json_t *complaint;
    json_object_foreach (now, summary, complaint)
        if (!json_object_get(before, summary))
            return g_strconcat("the log now also says: ", json_string_value(complaint), NULL);
    return NULL;
}

static guint most_findings(const Result *result)
{
    guint most = 0;
    for (guint i = 0; i < result->attempts->len; i++)
        most = MAX(most, ((const GPtrArray *)result->attempts->pdata[i])->len);
    return most;
}

static char *spread_worsening(const Result *old, const Result *new, bool by_count)
{
    g_autofree char *gist = result_gist(new);
    if (by_count && most_findings(new) > most_findings(old))
        return g_strdup_printf("now %u findings; was %u: %s", most_findings(new),
                               most_findings(old), gist);
    if (result_is_intermittent(old) && !result_is_intermittent(new))
        return g_strdup_printf("was intermittent, and now failed each of %u attempt%s (--repeat "
                               "makes more): %s",
                               new->attempts->len, plural(new->attempts->len), gist);
    return NULL;
}

char *failure_worsening(const TargetPair *pair, const Result *old, const Result *new)
{
    g_autoptr(GPtrArray) olds = findings_of_all_attempts(old);
    g_autoptr(GPtrArray) news = findings_of_all_attempts(new);
    if (!news->len)
        return g_strdup("it fails, and no finding says how");
    if (target_is_foreign(&pair->new->info)) {
        char *change = failure_change(olds, news, new->name);
        return change ? change : spread_worsening(old, new, false);
    }
    g_autoptr(GPtrArray) signatures =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    for (guint i = 0; i < olds->len; i++)
        g_ptr_array_add(signatures, finding_signatures(olds->pdata[i], old->name));
    char *worsening = NULL;
    for (guint i = 0; i < news->len && !worsening; i++)
        worsening =
            finding_worsening(olds, signatures, news->pdata[i], new->name, pair->same_inputs);
    if (!worsening)
        worsening = new_complaint(olds, news, new->name);
    return worsening ? worsening : spread_worsening(old, new, true);
}

static double measure(const TargetRecord *target, const char *name, const char *key)
{
    const json_t *measures = target ? result_accuracy(target, result_named(target, name)) : NULL;
    return json_double_value(json_object_get(measures, key));
}

AccuracyChange accuracy_change(const TargetPair *pair, const char *name, char **text)
{
    double old = measure(pair->old, name, "max_ulp"), new = measure(pair->new, name, "max_ulp");
    double bound = measure(pair->new, name, "bound");
    if (old > bound || new > bound || !(has_grown(old, new) || has_grown(new, old)))
        return ACCURACY_SAME;
    *text = isfinite(bound)
                ? g_strdup_printf("from %.4g to %.4g ULP, with a bound of %g", old, new, bound)
                : g_strdup_printf("from %.4g to %.4g ULP, with no bound", old, new);
    return new > old ? ACCURACY_WORSE : ACCURACY_BETTER;
}

GPtrArray *capabilities_lost(const TargetInfo *from, const TargetInfo *to)
{
    GPtrArray *names = g_ptr_array_new();
    for (size_t i = 0; i < json_array_size(from->capabilities); i++) {
        const char *name = json_string_value(json_array_get(from->capabilities, i));
        if (!capabilities_have_name(to->capabilities, name))
            g_ptr_array_add(names, (char *)name);
    }
    return names;
}

char *describe_loss(const TargetInfo *target, const char *capability)
{
    const char *tool = capability_missing_tool(target->facts, capability);
    return tool ? g_strconcat("not checked, since the host lacks ", tool, NULL)
                : g_strdup("no longer advertised");
}

const char *const advertised_versions[] = {"opencl_c", "spirv_version", "api_version", NULL};

char *version_fall(const TargetPair *pair, const char *fact)
{
    const char *before = facts_get(pair->old->info.facts, fact);
    const char *now = facts_get(pair->new->info.facts, fact);
    Version old, new;
    if (!before || !version_scan(before, &old) ||
        (now && version_scan(now, &new) && version_compare(&new, &old) >= 0))
        return NULL;
    return g_strdup_printf("it fell from %s to %s", before, now ? now : "(none)");
}

char *device_substitution(const TargetPair *pair)
{
    const TargetInfo *old = &pair->old->info, *new = &pair->new->info;
    const char *before = facts_get(old->facts, "device_type");
    if (target_is_stand_in(new) && !target_is_stand_in(old))
        return g_strdup("it was a real runtime, and is now a stand-in");
    if (!before || g_str_equal(before, "cpu") || facts_equal(new->facts, "device_type", before))
        return NULL;
    return g_strdup_printf("its device_type is no longer %s", before);
}

void outline_add_fact_changes(Outline *outline, guint section, const TargetPair *pair)
{
    const TargetInfo *old = &pair->old->info, *new = &pair->new->info;
    if (!g_str_equal(old->name, new->name))
        outline_add(outline, section, new->name, "name", "%s -> %s", old->name, new->name);
    if (old->depth != new->depth)
        outline_add(outline, section, new->name, "depth", "%s -> %s", depth_names[old->depth],
                    depth_names[new->depth]);
    g_autoptr(Facts) all = json_copy(new->facts);
    json_object_update_missing(all, old->facts);
    const char *name;
    json_t *unused;
    json_object_foreach (all, name, unused) {
        const char *before = facts_get(old->facts, name), *now = facts_get(new->facts, name);
        if (g_strcmp0(before, now) != 0)
            outline_add(outline, section, new->name, name, "%s -> %s", before ? before : "(none)",
                        now ? now : "(none)");
    }
    guint changed = 0;
    json_t *checksum;
    json_object_foreach (new->libraries, name, checksum)
        changed += !json_equal(checksum, json_object_get(old->libraries, name));
    if (changed)
        outline_add(outline, section, new->name, "libraries",
                    "%u of %zu have a new path or checksum", changed,
                    json_object_size(new->libraries));
}

void outline_add_setting_changes(Outline *outline, guint section, const RunRecord *old,
                                 const RunRecord *new)
{
    static const char *const keys[] = {"version", "level", "seed", "bounds"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autofree char *difference =
            settings_difference(&old->settings, &new->settings, (const char *[]){keys[i], NULL});
        if (difference)
            outline_add(outline, section, NULL, "settings",
                        "%s, so a change may be the test's and not the runtime's", difference);
    }
}

void outline_add_gaps(Outline *outline, guint section, const char *which, const RunRecord *record)
{
    g_auto(Summary) summary = summary_of(record);
    for (guint i = 0; i < summary.gaps->len; i++)
        outline_add(outline, section, NULL, which, "%s", (char *)summary.gaps->pdata[i]);
}
