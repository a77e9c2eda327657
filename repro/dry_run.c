#include "repro/dry_run.h"

#include "suites/kit/recorder.h"
#include "suites/kit/session.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* A suite may take the device for its backend's own kind, which is larger. */
enum { DEVICE_ROOM = 4096, MOST_SECONDS = 600 };

static void record(const ReproDryRun *run, Recording *recording)
{
    const TargetInfo *target = run->target;
    const RuntimeConfig config = {.library = "", .arch = facts_get(target->facts, "arch")};
    Runtime runtime = {run->driver, &config, .facts = target->facts};
    g_autofree Device *device = g_malloc0(DEVICE_ROOM);
    Queue queue = {device};
    *device = (Device){run->driver,          &runtime,       target->depth, target->facts,
                       target->capabilities, .queue = &queue};
    memcpy((char *)device + DEVICE_LIMITS_START, run->real->device_limits, DEVICE_LIMITS_SIZE);
    recording->sub_buffer_alignment = run->real->sub_buffer_alignment;
    recorder_start(device, recording, RECORDING_LARGEST, &run->real->round);
    Pulse pulse = {0};
    Session session = {device, run->settings, &pulse, .threads = 1, .frozen = run->frozen};
    g_autoptr(Result) result = session_run(&session, run->subject, NULL);
    const char *reason = result->error ? result->error : result->skip_reason;
    if (reason)
        recorder_add(STEP_GAP, reason);
    recorder_stop();
}

static Recording *map_recording(void)
{
    void *memory = mmap(NULL, RECORDING_LARGEST, PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

static GPtrArray *take_steps(Recording *recording, bool usable)
{
    GPtrArray *steps =
        usable && !recording->threaded ? repro_steps_read(recording, recording->length) : NULL;
    munmap(recording, RECORDING_LARGEST);
    return steps;
}

GPtrArray *repro_dry_run(const ReproDryRun *run)
{
    Recording *recording = map_recording();
    if (!recording)
        return NULL;
    record(run, recording);
    return take_steps(recording, true);
}

GPtrArray *repro_dry_run_apart(const ReproDryRun *run)
{
    Recording *recording = map_recording();
    if (!recording)
        return NULL;
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        alarm(MOST_SECONDS);
        record(run, recording);
        _exit(0);
    }
    int status = -1;
    bool ended = child > 0 && waitpid(child, &status, 0) == child;
    g_autoptr(GPtrArray) steps = take_steps(recording, ended);
    /* One that died in a call to the runtime has left a gap at that place. */
    bool whole =
        steps && (status == 0 ||
                  (steps->len && ((ReproStep *)steps->pdata[steps->len - 1])->kind == STEP_GAP));
    return whole ? g_steal_pointer(&steps) : NULL;
}
