/* A pin says which wrong values a rule knows in one case:
 *
 *   212-9c1f2a-07d2e1   212 wrong values, a digest of where they are, and one of what they are
 *   212-9c1f2a          the same, where the values differ from one attempt to the next
 *   212                 and where their places do too
 *   57-4be0c3@62        57 values that are only inexact, by 62 ULP at worst
 *
 * All is counted at the case's frozen inputs. A count of 0 is for a few wrong values that only
 * other inputs showed. */
#pragma once

#include "core/base/node.h"
#include "core/results/finding.h"

enum { PIN_DIGITS = 6 };

typedef struct {
    uint64_t wrong;
    char places[PIN_DIGITS + 1], values[PIN_DIGITS + 1]; /* empty where any will do */
    double max_ulp;                                      /* or NaN */
} Pin;

/* The finding must have evidence. The pin leaves out what that says to vary. */
char *pin_text(const Finding *finding);

/* Case name -> a GArray of Pin. */
typedef GHashTable Pins;
#define PINS_OTHER_CASES "*"

Pins *pins_read(const Node *map, GError **error);
/* NULL if the case is not pinned. The pins may be NULL. */
const GArray *pins_of_case(Pins *pins, const char *case_name);
/* Whether one of a case's pins fits the finding, which has evidence; `varies` is then what the
 * closest one leaves open. */
bool pins_admit(const GArray *pins, const Finding *finding, Variation *varies);
bool pins_overlap(const GArray *one, const GArray *other);

/* Two digits, rounded up. */
char *number_rounded_up(double value);
