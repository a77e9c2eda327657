/* A host that starves a runtime gives an error that names the cause; an ample one excuses nothing.
 */
#include "tests/runner/sample.h"
#include "tests/support/support.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* With no kernel cache, so that the runtime has to compile and link. */
#define COLD_RUN "run --targets targets.yaml --no-known-failures -j1 --out run " SAMPLE_VICTIM
#define PRIVATE_MOUNT(options)                                                                     \
    "unshare -rm sh -c 'mkdir -p disk && mount -t tmpfs -o " options                               \
    " none disk && TMPDIR=disk \"$@\"' sh"

typedef struct {
    const char *name;
    const char *wrapper; /* the command that starves its arguments */
    const char *cause;
} HostShortage;

static const HostShortage shortages[] = {
    {"descriptors", "prlimit --nofile=12", "only 12 file descriptors"},
    {"address-space", "prlimit --as=419430400", "only 400 MiB of address space"},
    {"data", "prlimit --data=20971520", "only 20 MiB of data segment"},
    {"file-size", "prlimit --fsize=8192", "only 8192 bytes"},
    {"linker", "env PATH=/nonexistent", "'ld' is not on the PATH"},
    {"inodes", PRIVATE_MOUNT("nr_inodes=9"), "run out of inodes"},
    {"full-disk", PRIVATE_MOUNT("size=16k"), "is on a full disk"},
};

/* A sanitizer's shadow memory fits under no limit, and some systems allow no private mount. */
static bool starts_under(const char *wrapper)
{
    g_auto(Outcome) trial = run_command("%s '%s' --version", wrapper, GPUCONFORM_PROGRAM);
    if (trial.status != 0)
        g_test_skip_printf("the program does not start here under '%s'", wrapper);
    return trial.status == 0;
}

static void assert_error(const Outcome *outcome, const char *cause)
{
    assert_status(outcome, 2);
    assert_contains(outcome->out, cause);
    g_autoptr(RunRecord) record = load_run("run");
    g_assert_cmpuint(record_tally(record).verdicts[VERDICT_FAIL], ==, 0);
    g_assert_cmpuint(record_tally(record).verdicts[VERDICT_ERROR], ==, 1);
}

static void a_shortage_is_an_error(const void *data)
{
    const HostShortage *shortage = data;
    if (!starts_under(shortage->wrapper))
        return;
    write_pocl_targets(NULL, NULL);
    g_auto(Outcome) outcome =
        run_command("%s '%s' " COLD_RUN, shortage->wrapper, GPUCONFORM_PROGRAM);
    assert_error(&outcome, shortage->cause);
}

/* Root is exempt from the limit, so it acts as a user with no other process, who may still read
 * and write its files. The three limits stop the runner's threads, the worker's and PoCL's. */
static void too_few_processes_are_an_error(void)
{
    const char *as_user = geteuid() ? ""
                                    : "setpriv --reuid 61357 --inh-caps +dac_override "
                                      "--ambient-caps +dac_override";
    if (!starts_under(as_user))
        return;
    write_pocl_targets(NULL, "POCL_MAX_PTHREAD_COUNT: 16");
    for (const int *limit = (const int[]){1, 2, 12, 0}; *limit; limit++) {
        g_auto(Outcome) outcome = run_command(
            "env ASAN_OPTIONS=detect_leaks=0 %s prlimit --nproc=%d '%s' " COLD_RUN " -j4", as_user,
            *limit, GPUCONFORM_PROGRAM);
        assert_error(&outcome, "raise 'ulimit -u'");
    }
}

/* The linker's turn comes in the middle of a case. A folder made anew, as the start of another
 * worker makes it, has lost the runtime's files all the same. */
static void a_vanished_scratch_folder_is_an_error(void)
{
    g_autofree char *linker = g_find_program_in_path("ld");
    g_autofree char *here = g_get_current_dir();
    g_autofree char *env = g_strdup_printf("PATH: '%s/tools:%s'", here, g_getenv("PATH"));
    write_pocl_targets(NULL, env);
    for (const char *const *then = (const char *[]){"true", "mkdir -p \"$TMPDIR/cache\"", NULL};
         *then; then++) {
        write_file("tools/ld",
                   "#!/bin/sh\n[ ! -e linked ] || { rm -r \"$TMPDIR\"; %s; }\ntouch linked\n"
                   "exec '%s' \"$@\"\n",
                   *then, linker);
        g_assert_cmpint(chmod("tools/ld", 0700), ==, 0);
        unlink("linked");
        g_auto(Outcome) outcome = gpuconform(COLD_RUN);
        assert_error(&outcome, "vanished during the run");
    }
}

/* CL_OUT_OF_RESOURCES sounds like a shortage, and PoCL needs no linker for kernels that it has. */
static void a_failure_with_room_to_spare_stays_the_runtimes(const void *wrapper)
{
    if (!starts_under(wrapper))
        return;
    write_pocl_targets(NULL, NULL);
    g_auto(Outcome) warm = gpuconform(SAMPLE_RUN "--out run " SAMPLE_VICTIM);
    assert_status(&warm, 0);
    for (const char *const *fault = (const char *[]){"crash", "refuse", NULL}; *fault; fault++) {
        g_autofree char *env =
            g_strdup_printf("POCL_MAX_PTHREAD_COUNT: 2, FAULT: %s" ON_VICTIM, *fault);
        write_pocl_targets("misbehave", env);
        g_auto(Outcome) outcome = run_command("%s '%s' " SAMPLE_RUN "--out run " SAMPLE_VICTIM,
                                              (const char *)wrapper, GPUCONFORM_PROGRAM);
        assert_status(&outcome, 1);
        g_assert_null(strstr(outcome.out, "may not be at fault"));
    }
}

static void a_miscalculation_is_no_shortage(void)
{
    write_pocl_targets(NULL, NULL);
    write_file("three.yaml", "language: opencl\nkernel: k\n"
                             "source: 'kernel void k(global float *p) { *p = 3; }'\n"
                             "args: [{buffer: f32, data: [0], expect: [2], ulp: 1}]\n");
    g_auto(Outcome) outcome = run_command("prlimit --nofile=48 '%s' " SAMPLE_RUN
                                          "--out run --cases three.yaml regress/three",
                                          GPUCONFORM_PROGRAM);
    assert_status(&outcome, 1);
    g_autoptr(RunRecord) record = load_run("run");
    assert_failed(record, "regress/three", KIND_ACCURACY);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    for (size_t i = 0; i < G_N_ELEMENTS(shortages); i++) {
        g_autofree char *path = g_strconcat("/host/", shortages[i].name, NULL);
        g_test_add_data_func(path, &shortages[i], a_shortage_is_an_error);
    }
    g_test_add_func("/host/processes", too_few_processes_are_an_error);
    g_test_add_func("/host/vanished", a_vanished_scratch_folder_is_an_error);
    g_test_add_func("/host/miscalculation", a_miscalculation_is_no_shortage);
    g_test_add_data_func("/host/ample/limits",
                         "prlimit --nofile=256 --as=8589934592 --fsize=1073741824",
                         a_failure_with_room_to_spare_stays_the_runtimes);
    g_test_add_data_func("/host/ample/no-linker-needed", "env PATH=/nonexistent",
                         a_failure_with_room_to_spare_stays_the_runtimes);
    return g_test_run();
}
