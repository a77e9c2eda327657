/* The parts that the HTML report and the sign-off page share. They need no script. */
#pragma once

#include "core/results/record.h"

#include <stdio.h>

/* Up to the end of the banner that gives the verdict. */
void page_begin(FILE *out, const char *title, const char *verdict, int status, const char *headline,
                const char *about);
void page_end(FILE *out);

/* A target's facts, skips, capabilities, and libraries with their checksums. */
void page_target(FILE *out, const TargetRecord *target);
/* A row of counts for each target. */
void page_counts(FILE *out, const RunRecord *record);
