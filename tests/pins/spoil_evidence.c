/* Linked into a copy of gpuconform for ci/pins. It changes only the results that are wrong already,
 * which no layer under the runtime could tell from the others. SPOIL is one of:
 *   constant  each becomes 42, or 43 if it was that;
 *   garbled   each becomes another of no pattern;
 *   doubled   there are twice as many. */
#include "core/numeric/random.h"
#include "core/results/finding.h"

#include <math.h>

void __real_evidence_add(Evidence *evidence, WrongValue value);
void __wrap_evidence_add(Evidence *evidence, WrongValue value);
void __real_finding_set_evidence(Finding *finding, uint64_t checked, const Evidence *evidence);
void __wrap_finding_set_evidence(Finding *finding, uint64_t checked, const Evidence *evidence);

/* The message and max_ulp stay those of the true results, so that only a pin can tell. */
void __wrap_finding_set_evidence(Finding *finding, uint64_t checked, const Evidence *evidence)
{
    __real_finding_set_evidence(finding, checked, evidence);
    if (g_strcmp0(g_getenv("SPOIL"), "doubled") != 0 && !isnan(finding->max_ulp))
        finding->evidence->max_ulp = INFINITY;
}

void __wrap_evidence_add(Evidence *evidence, WrongValue value)
{
    const char *spoil = g_getenv("SPOIL");
    if (g_strcmp0(spoil, "doubled") == 0) {
        __real_evidence_add(evidence, value);
        value.place = ~value.place;
    } else if (g_strcmp0(spoil, "constant") == 0) {
        value.bits = value.bits == 42 ? 43 : 42;
        value.real = (double)value.bits;
        value.ulp = INFINITY;
    } else if (g_strcmp0(spoil, "garbled") == 0) {
        value.bits = random_at(value.bits, value.place);
        value.real = (double)(int64_t)value.bits / 0x1p40;
        value.ulp = INFINITY;
    }
    __real_evidence_add(evidence, value);
}
