/* What a case asks of a runtime, learnt by rehearsing it against a driver that only takes notes.
 * No runtime is needed, so this works as well for a case that crashed or hung. */
#pragma once

#include "harness/core/numeric/scalar.h"
#include "harness/core/target_info.h"
#include "suites/api/case.h"

/* A rehearsal ends early at either limit. */
enum { TRANSCRIPT_MAX_STEPS = 2000, TRANSCRIPT_MAX_BYTES = 64 << 20 };

typedef enum {
    STEP_BUILD,
    STEP_KERNEL,
    STEP_VARIABLE,
    STEP_ALLOCATE,
    STEP_WRITE,
    STEP_LAUNCH,
    STEP_WAIT,
    STEP_CHECK,
} StepKind;

typedef struct Step Step;

typedef struct {
    const Step *buffer; /* the step that made it; or NULL for a value */
    GBytes *value;
} StepArg;

struct Step {
    StepKind kind;
    char *part;          /* the label of the test's part, or NULL */
    const Step *subject; /* the step that made the module, kernel or buffer that this one uses */
    bool refusable;      /* the case takes a refusal of this build or kernel as an answer */

    char **units;         /* of a build */
    BuildOptions options; /* likewise; the flags are interned */
    char *name;           /* of a kernel or variable */

    size_t offset, size; /* in a buffer */
    GBytes *data;        /* what is written, or the least values that pass a check */
    GBytes *high;        /* the greatest that pass */
    ScalarType type;
    bool nan_passes; /* a NaN passes, even where the values are numbers */

    size_t global[3], local[3];
    GArray *args; /* of StepArg */
    char *text;   /* what a launch must print, or a check's expectation in words; or NULL */
};

typedef struct Transcript {
    GPtrArray *steps;
    char *cut_short; /* why the rehearsal ended before the case did, or NULL */
} Transcript;

/* If `last_kernel` is given, the rehearsal ends once that kernel is created. */
Transcript *transcript_rehearse(const Case *self, Backend backend, const TargetInfo *target,
                                const Settings *settings, const char *last_kernel);
void transcript_free(Transcript *transcript);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transcript, transcript_free)

/* Appends a step for the caller to fill in. */
Step *transcript_add(Transcript *transcript, StepKind kind, const Step *subject);

/* For the expectations, which no driver sees. */
void transcript_note_check(Transcript *transcript, const Buffer *buffer, size_t offset,
                           ScalarType type, const void *low, const void *high, size_t size);
void transcript_note_printed(Transcript *transcript, const char *text);
