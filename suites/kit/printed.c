/* Expectations about what a kernel prints. */
#include "suites/kit/recorder.h"
#include "suites/kit/test_private.h"
#include "suites/kit/values.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Returns up to `limit` bytes of what the launch wrote to standard output. */
static char *launch_captured(Test *t, Kernel *kernel, const Launch *launch, size_t limit)
{
    char *text = test_alloc(t, limit + 1);
    fflush(stdout);
    int capture = memfd_create("printed", MFD_CLOEXEC), saved = dup(STDOUT_FILENO);
    if (capture < 0 || saved < 0 || dup2(capture, STDOUT_FILENO) < 0)
        test_error(t, "cannot capture standard output: %s", g_strerror(errno));
    test_launch(t, kernel, launch);
    test_finish(t);
    fflush(stdout);
    dup2(saved, STDOUT_FILENO);
    for (ssize_t i = pread(capture, text, limit, 0); i-- > 0;)
        text[i] = text[i] ? text[i] : '?';
    close(saved);
    close(capture);
    return text;
}

static uint64_t hash_of(const char *line)
{
    uint64_t hash = 1;
    for (; *line; line++)
        hash = hash * 1000003 + (guchar)*line;
    return hash;
}

/* Each line counts as one value. */
static void report_lines(Test *t, const char *printed, const char *expected)
{
    g_auto(GStrv) got = g_strsplit(printed, "\n", -1);
    g_auto(GStrv) wanted = g_strsplit(expected, "\n", -1);
    guint got_count = g_strv_length(got), wanted_count = g_strv_length(wanted), first = 0;
    Evidence evidence = {0};
    for (guint i = MAX(got_count, wanted_count); i-- > 0;) {
        if (i < got_count && i < wanted_count && g_str_equal(got[i], wanted[i]))
            continue;
        evidence_add(&evidence, (WrongValue){i, i < got_count ? hash_of(got[i]) : 0});
        first = i;
    }
    Finding *finding = test_fail(
        t, KIND_WRONG_RESULT, "line %u of the output is wrong\nprinted  \"%s\"\nexpected \"%s\"",
        first + 1, first < got_count ? got[first] : "", first < wanted_count ? wanted[first] : "");
    finding_set_evidence(finding, MAX(got_count, wanted_count), &evidence);
}

bool expect_printed(Test *t, Kernel *kernel, const Launch *launch, const char *expected)
{
    enum { SURPLUS_SHOWN = 4096 };
    if (!test_running(t))
        return false;
    recorder_add(STEP_CAPTURE_OUTPUT);
    const char *printed = launch_captured(t, kernel, launch, strlen(expected) + SURPLUS_SHOWN);
    if (!test_running(t))
        return false;
    test_checked(t);
    recorder_add(STEP_EXPECT_OUTPUT, expected, strlen(expected));
    if (recorder_held(g_str_equal(printed, expected)))
        return true;
    if (*printed)
        report_lines(t, printed, expected);
    else
        test_fail(t, KIND_NOT_STORED, "the launch reported success but printed nothing");
    return false;
}
