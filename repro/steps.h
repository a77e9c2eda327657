/* A recording, read back. */
#pragma once

#include "suites/kit/recording.h"

/* A step, or one of its arguments. */
typedef struct ReproStep ReproStep;
struct ReproStep {
    RecordingTag tag; /* TOKEN_OPEN for a step; all data is TOKEN_DATA */
    RecordingStepKind kind;
    GPtrArray *args;
    uint64_t number;
    const ReproStep *object; /* the step that made it */
    char *text;
    GBytes *data;
    const char *part; /* of the case; interned, or NULL */
};

/* The steps in the first `length` bytes, in an array that owns them; NULL if they are malformed. */
GPtrArray *repro_steps_read(const Recording *recording, size_t length);
const ReproStep *repro_step_arg(const ReproStep *step, guint index);
/* False for a note. */
bool repro_step_is_call(const ReproStep *step);
bool repro_step_is_check(const ReproStep *step);

/* Those of the part and those before any part, in an array that does not own them. If the part uses
 * what another made, it is all of them. */
GPtrArray *repro_steps_of_part(const GPtrArray *steps, const char *part);
/* Whether `longer` starts with the calls of `shorter`. If so, `end` is its index after the last. */
bool repro_steps_start_alike(const GPtrArray *shorter, const GPtrArray *longer, guint *end);
