/* One case on one target: what happened and, once judged, what that means. */
#pragma once

#include "core/results/finding.h"

#include <stdbool.h>

/* A measure that says in a sentence what a pass does and does not show. */
#define REMARK_MEASURE "remark"

typedef enum {
    VERDICT_PASS,
    VERDICT_SKIP,
    VERDICT_XFAIL,
    VERDICT_FLAKE,
    VERDICT_XPASS,
    VERDICT_FAIL,
    VERDICT_ERROR,
    VERDICT_COUNT,
} Verdict;
extern const char *const verdict_names[];

/* In order of precedence, lowest first. A `pass` rule only retracts shipped ones. */
typedef enum { EXPECT_FAIL, EXPECT_FLAKY, EXPECT_SKIP, EXPECT_PASS } RuleExpectation;
extern const char *const expectation_names[];

/* The case under which a target that could not be used is reported. No rule covers it. */
#define CANARY_CASE "canary"

/* A rule that applied to a result. Its strings are interned. */
typedef struct {
    const char *origin; /* FILE:LINE */
    const char *reason;
    const char *issue; /* or NULL */
    RuleExpectation expect;
    bool shipped;
    bool explained; /* it described a finding, or skipped the case */
} RuleUse;

typedef struct {
    char *name;
    double seconds;
    GPtrArray *attempts; /* the findings of each attempt; none if the case did not run */
    char *skip_reason;   /* why the case cannot be checked on this target */
    bool skipped_by_rule;
    char *error;           /* our own fault, or a missing tool */
    bool error_is_a_rules; /* it comes from a list, and goes when the result is judged again */
    json_t *measures;      /* NULL, or such as "inputs" and "max_ulp" */

    Verdict verdict;
    bool xpass_fails;
    bool awaits_a_pass; /* rules describe every finding, and a flaky one is in every attempt */
    bool unpinned;      /* a rule with no pin for the case describes a wrong value */
    GArray *rules;      /* of RuleUse, or NULL */
} Result;

Result *result_new(const char *name);
void result_free(Result *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Result, result_free)

/* Takes the findings, which are empty for an attempt that passed. */
void result_add_attempt(Result *result, GPtrArray *findings);
/* Moves a later run of the same case into the result, and frees it. */
void result_absorb(Result *result, Result *later);

/* Those of the first attempt that had any; never NULL. */
const GPtrArray *result_findings(const Result *result);
/* Whether some attempts had findings and others had none. */
bool result_is_intermittent(const Result *result);
/* Has each finding's evidence say what the attempts disagree about. */
void result_note_variation(Result *result);
/* The exit status that the verdict asks for. */
int result_status(const Result *result);

json_t *result_to_json(const Result *result, const char *target);
/* NULL if the object names no case. An unknown verdict is read as an error. */
Result *result_from_json(json_t *object);
