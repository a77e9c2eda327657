/* Which values a finding saw wrong, small enough to store and coarse enough to be the same on
 * another CPU.
 *
 * Each plainly wrong value gives a mark: a hash of its place above a hash of its first few digits.
 * Only the least marks are kept, so they are all the wrong values where those are few, and an even
 * sample where they are many, in whatever order threads found them.
 *
 * Users' lists and baselines hold these hashes, so no release may change them. */
#pragma once

#include "core/base/json.h"

#include <stdbool.h>
#include <stdint.h>

/* The frozen inputs of a case are those of the quick level with this seed. */
enum { FROZEN_SEED = 1, FROZEN_SAMPLES = 1 << 16, EVIDENCE_MARKS = 128 };

typedef enum {
    BASIS_FROZEN, /* the frozen inputs */
    BASIS_RARE,   /* the run's own, of which a few are wrong where no frozen one is */
    BASIS_OWN,    /* the run's own, which went wrong unlike the frozen ones */
} EvidenceBasis;

/* What differs from one attempt to the next, as after a race or a read of unset memory. */
typedef enum { VARIES_NOTHING, VARIES_VALUES, VARIES_PLACES } Variation;

typedef struct {
    uint64_t wrong;
    double max_ulp;
    bool has_numbers; /* some wrong value is no zero, infinity or NaN */
    EvidenceBasis basis;
    Variation varies;
    unsigned mark_count;
    uint64_t marks[EVIDENCE_MARKS]; /* rising */
} Evidence;

typedef struct {
    uint64_t place; /* tells the value from the others that were checked */
    uint64_t bits;
    int precision; /* of a floating-point type; 0 if the bits are all there is */
    double real;
    double ulp; /* its error; 0 where only one value is right */
} WrongValue;

/* An error of less than half the digits is counted, but gives no mark: another CPU's rounding could
 * move it across the bound. */
void evidence_add(Evidence *evidence, WrongValue value);
void evidence_merge(Evidence *into, const Evidence *other);

static inline uint32_t mark_place(uint64_t mark)
{
    return mark >> 16;
}

Variation evidence_variation(const Evidence *one, const Evidence *other);
/* Whether `now` shows a wrong value that `before` would have shown too, had it been there. */
bool evidence_has_news(const Evidence *before, const Evidence *now, Variation varies);

json_t *evidence_to_json(const Evidence *evidence);
/* NULL if the value is no object. */
Evidence *evidence_from_json(const json_t *object);
