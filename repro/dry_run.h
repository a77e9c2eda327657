/* A failed call ends a case, so its recording lacks the steps that check the values. A dry run
 * gives those: the case runs on the host alone, with the facts and limits of the real device. */
#pragma once

#include "core/results/target_info.h"
#include "repro/steps.h"
#include "suites/kit/case.h"

typedef struct {
    const Case *subject;
    const Driver *driver;
    const TargetInfo *target;
    const Settings *settings;
    bool frozen;
    const Recording *real; /* only its limits and its round are read */
} ReproDryRun;

/* The steps. If the case could not go on to its end, the last is a gap that says why. */
GPtrArray *repro_dry_run(const ReproDryRun *run);
/* Likewise in a process of its own, for a case that may call a runtime which is not there. NULL if
 * that cannot be started. */
GPtrArray *repro_dry_run_apart(const ReproDryRun *run);
