#include "runner/schedule.h"
#include "runner/watchdog.h"
#include "tests/support/support.h"

#include <sched.h>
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

static void waiting_for_a_core_is_no_deadlock(void)
{
    cpu_set_t one_core = {0};
    CPU_SET(sched_getcpu(), &one_core);
    g_assert_cmpint(sched_setaffinity(0, sizeof one_core, &one_core), ==, 0);
    g_assert_cmpuint(schedule_cores(), ==, 1);
    if (!g_file_test("/proc/self/schedstat", G_FILE_TEST_EXISTS)) {
        g_test_skip("this kernel keeps no scheduler statistics");
        return;
    }
    Watchdog watchdog = {getpid(), .timeout = 10};
    g_assert_null(check(&watchdog, 0));
    pid_t rival = fork();
    burn(0.2);
    if (rival == 0)
        _exit(0);
    waitpid(rival, NULL, 0);
    watchdog.waited = watchdog.timeout * WALL_CLOCK_FACTOR + 0.05;
    g_assert_null(check(&watchdog, 0));
    watchdog.waited *= MOST_LOAD_STRETCH;
    g_autofree char *hang = check(&watchdog, 0);
    assert_contains(hang, "wall-clock");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/watchdog/progress", progress_is_no_hang);
    g_test_add_func("/watchdog/threads", device_threads_scale_the_limit);
    g_test_add_func("/watchdog/child", a_spinning_child_counts);
    g_test_add_func("/watchdog/starved", waiting_for_a_core_is_no_deadlock);
    return g_test_run();
}
