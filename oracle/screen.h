/* Judges a block of results, sending as few of them to MPFR as it safely can. */
#pragma once

#include "oracle/tally.h"

typedef struct {
    const Operation *operation;
    uint64_t seed; /* of the audit */
    Tally *tally;
    /* If not NULL, takes the guint index of each wrong result, and the caller counts those. */
    GArray *suspects;
} Screen;

void screen_block(const Screen *screen, const Block *block);
