#include "runner/frozen.h"

#include <math.h>

bool frozen_run_is_needed(const GPtrArray *findings, const Settings *settings)
{
    bool frozen = settings->seed == FROZEN_SEED && settings->level == LEVEL_QUICK;
    for (guint i = 0; i < findings->len && !frozen; i++)
        if (((const Finding *)findings->pdata[i])->evidence)
            return true;
    return false;
}

/* Whether chance explains the difference between two samples. Math inputs come in groups that are
 * alike. Edge values make up to a quarter of the frozen ones and less of a longer sample, and the
 * exhaustive level is no sample at all. */
static bool is_no_commoner(const Finding *finding, double wrong, double checked, Level level)
{
    double group = finding->inputs == INPUTS_UNCLASSIFIED ? 2 : 48;
    double most = 1.5 * wrong + 5 * sqrt(group * wrong) + 4 * group;
    return level == LEVEL_EXHAUSTIVE ||
           (double)finding->wrong <= most * fmax(1, (double)finding->checked / checked);
}

static bool stands_for(const Finding *frozen, const Finding *finding, Level level)
{
    if (!finding->evidence || !frozen->evidence)
        return !finding->evidence && !frozen->evidence && finding->call == frozen->call &&
               finding->code == frozen->code;
    return is_no_commoner(finding, (double)frozen->wrong, (double)frozen->checked, level) &&
           (frozen->evidence->has_numbers || !finding->evidence->has_numbers);
}

void frozen_take_evidence(GPtrArray *findings, GPtrArray *frozen, Level level)
{
    g_autoptr(GPtrArray) used = g_ptr_array_new();
    for (guint i = 0; i < findings->len; i++) {
        Finding *finding = findings->pdata[i], *other = finding_counterpart(findings, i, frozen);
        if (other && stands_for(other, finding, level)) {
            g_ptr_array_add(used, other);
            if (finding->evidence)
                *finding->evidence = *other->evidence;
        } else if (finding->evidence) {
            bool sampled = finding->inputs != INPUTS_UNCLASSIFIED;
            bool rare = !other && sampled && is_no_commoner(finding, 0, FROZEN_SAMPLES, level);
            finding->evidence->basis = rare ? BASIS_RARE : BASIS_OWN;
        }
    }
    for (guint i = 0; i < used->len; i++)
        g_ptr_array_remove(frozen, used->pdata[i]);
    while (frozen->len) {
        Finding *finding = g_ptr_array_steal_index(frozen, 0);
        finding->only_frozen = true;
        finding_append_line(finding, "this is at the inputs of --level quick --seed 1");
        g_ptr_array_add(findings, finding);
    }
}
