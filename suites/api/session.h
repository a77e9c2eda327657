/* How a worker runs cases on its device. */
#pragma once

#include "harness/core/result.h"
#include "suites/api/case.h"
#include "suites/api/pulse.h"

typedef struct {
    Module *module;   /* or NULL */
    GPtrArray *cases; /* those whose kernels it holds */
    unsigned limit;   /* on its cases: halves when a shared build fails; 0 for none */
} SharedProgram;

typedef struct {
    Device *device;
    const Settings *settings;
    Pulse *pulse;
    unsigned threads;
    /* Tells the runner that the output so far is not about the current case. */
    void (*discard_output)(void);

    SharedProgram shared[OPTIMIZE_FULL + 1]; /* by Optimization */
} Session;

/* Runs the case once. `neighbours` are the cases that will follow it and may share its program. */
Result *session_run(Session *session, const Case *self, const GPtrArray *neighbours);

/* Proves that the target works at its depth. */
extern const Case canary_case;
