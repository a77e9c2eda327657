/* Telling a host that starves a worker from a runtime that fails. */
#pragma once

#include "core/results/result.h"

#include <sys/types.h>

/* What one worker needs of the host. */
typedef struct HostWatch HostWatch;

HostWatch *host_watch_new(const char *scratch);
void host_watch_free(HostWatch *watch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HostWatch, host_watch_free)

/* The folder in which the runtime keeps its kernels, which may be on another disk. */
void host_watch_set_cache(HostWatch *watch, const char *cache);
/* Notes how much memory the worker has mapped, which cannot be read once it has died. */
void host_watch_sample(HostWatch *watch, pid_t pid);

/* If the host falls short in a way that may have caused the findings or the error, puts the cause
 * in its error. */
void host_watch_explain(const HostWatch *watch, unsigned device_threads, Result *result);
