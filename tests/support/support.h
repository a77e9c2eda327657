/* For tests that use the real program as a user would. */
#pragma once

#include "core/results/record.h"

/* g_test_init, then moves to a new folder that goes when the program ends. Runs given --cache share
 * one kernel cache in the build folder, so that a kernel is compiled once for all tests. */
void support_init(int *argc, char ***argv);

/* Writes a file in the current folder. */
void write_file(const char *name, const char *format, ...) G_GNUC_PRINTF(2, 3);
char *read_file(const char *name);

/* Writes targets.yaml with one target, "pocl", on the system's PoCL. `layer` is NULL or the NAME of
 * a layer_NAME.c; `env` is NULL or more members for the env map, such as "FAULT: crash". */
void write_pocl_targets(const char *layer, const char *env);

typedef struct {
    int status; /* 128 + the signal if it died of one */
    char *out, *err;
} Outcome;

void outcome_clear(Outcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

/* Both split the formatted line into words as a shell would. */
Outcome run_command(const char *format, ...) G_GNUC_PRINTF(1, 2);
Outcome gpuconform(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* These show the output when they fail. */
void assert_status(const Outcome *outcome, int status);
void assert_contains(const char *text, const char *part);

RunRecord *load_run(const char *folder);
/* On the run's first target; the case must have a result. */
const Result *result_of(const RunRecord *record, const char *case_name);
/* Requires the verdict fail, and returns the first finding, which must be of that kind. */
const Finding *assert_failed(const RunRecord *record, const char *case_name, FindingKind kind);
void assert_verdict(const RunRecord *record, const char *case_name, Verdict verdict);
