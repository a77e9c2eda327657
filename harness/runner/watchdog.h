/* Deciding that a worker hangs. CPU time decides, since a loaded machine stretches wall-clock time;
 * a wall-clock backstop catches a deadlock, which uses none. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <sys/types.h>

enum { WALL_CLOCK_FACTOR = 5 };

typedef struct {
    pid_t pid;
    double timeout;   /* seconds without progress */
    unsigned threads; /* on which the device computes; scales the CPU limit */

    bool started;
    unsigned progress;
    double cpu_at_progress, waited;
    gint64 last_look;
} Watchdog;

/* Call it several times a second. Returns what ran out, or NULL. */
char *watchdog_check(Watchdog *watchdog, unsigned progress);
