/* A folder that shows one finding to a runtime's vendor, without this project. */
#pragma once

#include "core/results/record.h"
#include "runner/targets/spec.h"
#include "suites/kit/recording.h"

typedef struct {
    const Settings *settings;
    const TargetInfo *target;
    const TargetSpec *spec; /* from the run's targets file, or NULL */
    const char *case_name;
    const Finding *finding;
    bool intermittent; /* some of the case's attempts passed */
    const Recording *recording;
    const char *scratch;
} ReproRequest;

/* Whether a limit ended the recording before the finding was made. */
bool repro_recording_is_cut(const Recording *recording, const Finding *finding);

/* The folder must be new or empty. `caveat` is set to why the reproducer can never say that the bug
 * is gone, if that is so. */
bool repro_write(const ReproRequest *request, const char *folder, char **caveat, GError **error);
