#include "harness/runner/watchdog.h"
#include "tests/support/support.h"

#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static void burn(double seconds)
{
    for (clock_t start = clock(); (double)(clock() - start) < seconds * CLOCKS_PER_SEC;)
        continue;
}

/* Stops the wall clock, so that only CPU time decides, however loaded the machine is. */
static char *check(Watchdog *watchdog, unsigned progress)
{
    watchdog->last_look = g_get_monotonic_time();
    return watchdog_check(watchdog, progress);
}

static void progress_is_no_hang(void)
{
    Watchdog watchdog = {getpid(), .timeout = 0.2};
    for (unsigned step = 0; step < 5; step++) {
        g_assert_null(check(&watchdog, step));
        burn(0.1);
    }
    burn(0.2);
    g_autofree char *hang = check(&watchdog, 4);
    assert_contains(hang, "0.2 s of CPU time");
}

static void device_threads_scale_the_limit(void)
{
    Watchdog watchdog = {getpid(), .timeout = 0.1, .threads = 4};
    g_assert_null(check(&watchdog, 0));
    burn(0.2);
    g_assert_null(check(&watchdog, 0));
    burn(0.3);
    g_autofree char *hang = check(&watchdog, 0);
    assert_contains(hang, "0.4 s of CPU time");
}

static void a_spinning_child_counts(void)
{
    Watchdog watchdog = {getpid(), .timeout = 0.2};
    g_assert_null(check(&watchdog, 0));
    pid_t child = fork();
    if (child == 0) {
        burn(0.3);
        _exit(0);
    }
    /* Kernels without /proc/PID/task/TID/children show a child only once it is reaped. */
    bool listed = g_file_test("/proc/thread-self/children", G_FILE_TEST_EXISTS);
    waitid(P_PID, child, &(siginfo_t){0}, WEXITED | (listed ? WNOWAIT : 0));
    g_autofree char *hang = check(&watchdog, 0);
    assert_contains(hang, "CPU time");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/watchdog/progress", progress_is_no_hang);
    g_test_add_func("/watchdog/threads", device_threads_scale_the_limit);
    g_test_add_func("/watchdog/child", a_spinning_child_counts);
    return g_test_run();
}
