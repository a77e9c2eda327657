/* One thing that a case saw go wrong. */
#pragma once

#include "core/results/evidence.h"

typedef enum {
    KIND_BUILD,
    KIND_LINK,
    KIND_LAUNCH,
    KIND_API,
    KIND_MISSING_SYMBOL,
    KIND_ACCURACY,
    KIND_SPECIAL_VALUE,
    KIND_WRONG_RESULT,
    KIND_CRASH,
    KIND_TIMEOUT,
    KIND_TOOLCHAIN,  /* a compiler that is no part of the runtime */
    KIND_FAILED,     /* another project's test */
    KIND_NOT_STORED, /* a launch reported success, and left its output as it was */
    KIND_OVERRUN,    /* a kernel wrote past the end of a buffer */
} FindingKind;
extern const char *const finding_kind_names[];

#define VALUE_KINDS (1U << KIND_ACCURACY | 1U << KIND_SPECIAL_VALUE | 1U << KIND_WRONG_RESULT)
/* The kinds that only the output of a launch can show. */
#define OUTPUT_KINDS (VALUE_KINDS | 1U << KIND_NOT_STORED | 1U << KIND_OVERRUN)

typedef enum {
    INPUTS_UNCLASSIFIED = -1,
    INPUTS_SPECIAL,
    INPUTS_SUBNORMAL,
    INPUTS_MIXED_LANES,
    INPUTS_ORDINARY,
    INPUT_CLASS_COUNT,
} InputClass;
extern const char *const input_class_names[];

typedef struct {
    FindingKind kind;
    char *message; /* the first line sums up; more may follow */
    char *log;     /* never NULL */
    InputClass inputs;
    double max_ulp; /* NaN unless the finding measures an error */
    json_t *detail; /* what a reproducer needs, or NULL */

    const char *part;        /* of the case, such as "optimised build"; interned, or NULL */
    const char *call;        /* the API call that failed; interned, or NULL */
    int code;                /* what that returned, or the signal of a crash */
    uint64_t checked, wrong; /* how many values; 0 unless the finding is about values */
    Evidence *evidence;      /* or NULL */
    char **neighbours;       /* the cases whose kernels were in the program that failed, or NULL */
    bool only_frozen;        /* the frozen inputs showed it, and the run's own did not */

    char *recording;         /* the name of the steps that led to it, or NULL */
    uint64_t recorded;       /* how far into them it was found */
    GBytes *recording_bytes; /* until the journal has stored them */
} Finding;

/* Members of a finding's detail. */
#define DETAIL_SYMBOL "symbol"                   /* the one that a log should have named */
#define DETAIL_WRONG_IN_BUFFER "wrong_in_buffer" /* of all kinds together */

Finding *finding_new(FindingKind kind, const char *message, const char *log);
void finding_free(Finding *finding);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Finding, finding_free)
void finding_append_log(Finding *finding, const char *text);
void finding_append_line(Finding *finding, const char *line);
/* Copies the evidence, and gives that the finding's max_ulp. */
void finding_set_evidence(Finding *finding, uint64_t checked, const Evidence *evidence);

bool finding_is(const Finding *finding, guint kinds);
/* In another attempt at the same case, the finding about the same check, or NULL. */
Finding *finding_counterpart(const GPtrArray *own, guint index, const GPtrArray *others);

/* An array that owns the findings put in it. */
GPtrArray *findings_new(void);
json_t *findings_to_json(const GPtrArray *findings);
GPtrArray *findings_from_json(const json_t *array);
