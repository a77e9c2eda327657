#include "judge/upkeep/unpinned.h"

#include "judge/foreign/loose_rule.h"

#include <math.h>

#define REMEDY "; 'gpuconform known update' on a run pins it"

/* Rule -> the first case that it names and does not pin. */
static GHashTable *find_unpinned_cases(const GPtrArray *rules, const GPtrArray *cases)
{
    GHashTable *first = g_hash_table_new(NULL, NULL);
    g_auto(RuleIndex) index = rule_index_make(rules);
    for (guint i = cases ? cases->len : 0; i-- > 0;) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GPtrArray) naming = rule_index_find(&index, cases->pdata[i], &error);
        if (error)
            break;
        for (guint j = 0; j < naming->len; j++)
            if (!rule_pins_case(naming->pdata[j], cases->pdata[i]))
                g_hash_table_insert(first, naming->pdata[j], cases->pdata[i]);
    }
    return first;
}

void rules_name_unpinned(const GPtrArray *rules, const GPtrArray *cases, Problems *lines)
{
    /* These have nothing more to say than their kind. */
    const guint plain = 1U << KIND_TIMEOUT | 1U << KIND_NOT_STORED;
    g_autoptr(GPtrArray) pinned = g_ptr_array_new();
    for (guint i = 0; i < rules->len; i++)
        if (((const Rule *)rules->pdata[i])->pins)
            g_ptr_array_add(pinned, rules->pdata[i]);
    g_autoptr(GHashTable) unpinned = find_unpinned_cases(pinned, cases);
    for (guint i = 0; i < rules->len; i++) {
        const Rule *rule = rules->pdata[i];
        const char *name = g_hash_table_lookup(unpinned, rule);
        if (rule->expect >= EXPECT_SKIP)
            continue;
        if ((rule->kinds & VALUE_KINDS) && isnan(rule->max_share) && (name || !rule->pins))
            problems_add(lines, rule->path, rule->line,
                         "the rule is not pinned, so it excuses any wrong values%s%s" REMEDY,
                         name ? " in " : "", name ? name : "");
        else if (!rule->log && (rule->kinds & ~(VALUE_KINDS | plain)))
            problems_add(lines, rule->path, rule->line,
                         "the rule is not pinned: with no 'log' it excuses any failure of its "
                         "kind" REMEDY);
        else if (rule_matches_boilerplate(rule))
            problems_add(lines, rule->path, rule->line,
                         "the rule is not pinned: its 'log' fits any failed assertion" REMEDY);
    }
}
