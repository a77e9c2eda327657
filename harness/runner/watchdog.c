#include "harness/runner/watchdog.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Its own threads and the children that it has reaped. */
static double process_cpu_seconds(long pid)
{
    enum { UTIME = 12, CSTIME = 15 }; /* counting from the parenthesis after the name */
    g_autofree char *path = g_strdup_printf("/proc/%ld/stat", pid);
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL) || !strrchr(text, ')'))
        return 0;
    g_auto(GStrv) fields = g_strsplit(strrchr(text, ')'), " ", CSTIME + 2);
    double ticks = 0;
    for (guint i = UTIME; i <= CSTIME && i < g_strv_length(fields); i++)
        ticks += g_ascii_strtod(fields[i], NULL);
    return ticks / (double)sysconf(_SC_CLK_TCK);
}

/* Runtimes start compilers and linkers, and it may be one of those that spins. */
static double tree_cpu_seconds(long pid)
{
    double seconds = process_cpu_seconds(pid);
    g_autofree char *pattern = g_strdup_printf("/proc/%ld/task/*/children", pid);
    glob_t lists = {0};
    glob(pattern, GLOB_NOSORT, NULL, &lists);
    for (size_t i = 0; i < lists.gl_pathc; i++) {
        g_autofree char *text = NULL;
        g_file_get_contents(lists.gl_pathv[i], &text, NULL, NULL);
        long child;
        for (char *at = text; at && (child = strtol(at, &at, 10)) > 0;)
            seconds += tree_cpu_seconds(child);
    }
    globfree(&lists);
    return seconds;
}

char *watchdog_check(Watchdog *watchdog, unsigned progress)
{
    gint64 now = g_get_monotonic_time();
    /* Time for which the runner itself was suspended does not count. */
    watchdog->waited += MIN((double)(now - watchdog->last_look) / G_USEC_PER_SEC, 1.0);
    watchdog->last_look = now;
    double cpu = tree_cpu_seconds(watchdog->pid);
    if (!watchdog->started || progress != watchdog->progress) {
        watchdog->started = true;
        watchdog->progress = progress;
        watchdog->cpu_at_progress = cpu;
        watchdog->waited = 0;
    }
    double cpu_limit = watchdog->timeout * MAX(watchdog->threads, 1);
    if (cpu - watchdog->cpu_at_progress > cpu_limit)
        return g_strdup_printf("no progress in %g s of CPU time", cpu_limit);
    if (watchdog->waited > watchdog->timeout * WALL_CLOCK_FACTOR)
        return g_strdup_printf("no progress in %g s of wall-clock time",
                               watchdog->timeout * WALL_CLOCK_FACTOR);
    return NULL;
}
