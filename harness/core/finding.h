/* One thing that a case saw go wrong. */
#pragma once

#include "harness/core/json.h"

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
    KIND_TOOLCHAIN, /* a compiler that is no part of the runtime */
    KIND_FAILED,    /* another project's test */
} FindingKind;
extern const char *const finding_kind_names[];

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
} Finding;

Finding *finding_new(FindingKind kind, const char *message, const char *log);
void finding_free(Finding *finding);
void finding_append_log(Finding *finding, const char *text);

/* An array that owns the findings put in it. */
GPtrArray *findings_new(void);
json_t *findings_to_json(const GPtrArray *findings);
GPtrArray *findings_from_json(const json_t *array);
