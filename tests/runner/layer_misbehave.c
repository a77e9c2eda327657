/* Makes the runtime misbehave when it launches the kernel in FAULT_KERNEL, or builds a source that
 * holds the text in FAULT_SOURCE. With FAULT_ONCE, a file's name, it does so only the first time.
 */
#include "tests/support/layer.h"

#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static bool armed(void)
{
    const char *marker = g_getenv("FAULT_ONCE");
    return !marker || close(open(marker, O_CREAT | O_EXCL | O_WRONLY, 0600)) == 0;
}

/* Tells the test which processes must not outlive the run. */
static void announce(pid_t child)
{
    g_autofree char *text = g_strdup_printf("%d %d\n", getpid(), child);
    g_file_set_contents("stuck", text, -1, NULL);
}

static void misbehave(void)
{
    fputs("::error::planted \033[31m\xff fault\n", stderr);
    if (fault_is("crash")) {
        signal(SIGSEGV, SIG_DFL);
        raise(SIGSEGV);
    }
    if (fault_is("exit"))
        _exit(0);
    for (volatile bool forever = fault_is("spin"); forever;)
        continue;
    while (fault_is("flood"))
        puts("flood flood flood flood flood flood flood flood flood flood flood flood flood");
    if (fault_is("deadlock")) {
        pid_t child = fork();
        if (child)
            announce(child);
        for (;;)
            pause();
    }
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                     const size_t *offset, const size_t *global, const size_t *local,
                     cl_uint wait_count, const cl_event *waits, cl_event *event)
{
    if (!g_getenv("FAULT_SOURCE") && fault_hits(kernel) && armed()) {
        misbehave();
        return fault_is("refuse") ? CL_OUT_OF_RESOURCES : CL_SUCCESS;
    }
    return next.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, wait_count,
                                       waits, event);
}

static cl_program create_program(cl_context context, cl_uint count, const char **sources,
                                 const size_t *lengths, cl_int *code)
{
    const char *text = g_getenv("FAULT_SOURCE");
    if (!text || !strstr(sources[0], text))
        return next.clCreateProgramWithSource(context, count, sources, lengths, code);
    misbehave();
    return next.clCreateProgramWithSource(context, 1, (const char *[]){"#error planted"}, NULL,
                                          code);
}

void layer_install(cl_icd_dispatch *dispatch)
{
    /* A test limits the size of the runner's files, not of the runtime's. */
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit.rlim_max, limit.rlim_max});
    dispatch->clEnqueueNDRangeKernel = launch;
    dispatch->clCreateProgramWithSource = create_program;
}
