#include "core/results/report_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { EXCERPT_BYTES = 1024 };

/* How HTML, JUnit, JSON, Markdown and GitHub's annotations start. */
static const char known_starts[] =
    "\\A(<!DOCTYPE html>\n<html lang=\"en\">\n(.*\n)*<title>[A-Z ]+: (gpuconform report|Driver "
    "acceptance)<"
    "|<\\?xml .*\n<testsuites name=\"gpuconform\""
    "|\\{\n?\"format\":\\d+,\n?\"outcome\":"
    "|## [^ ]+ (gpuconform|gpuconform diff|Driver acceptance): [A-Z ]+\n"
    "|::\\w+ title=gpuconform%3A )";

/* Text has no heading, but ends with the verdict and the counts. */
static const char known_ends[] =
    "(\\A|\n)(OK|FAILED|ERROR|INCOMPLETE|NOTHING CHECKED|REGRESSION|NO REGRESSION): "
    ".*(no case|\\d (x?pass|x?fail|flake|skip|error|not run|cases? compared)).*\n\\z";

static bool excerpt_matches(int fd, off_t offset, const char *expression)
{
    char excerpt[EXCERPT_BYTES + 1] = {0};
    return pread(fd, excerpt, EXCERPT_BYTES, offset) > 0 &&
           g_regex_match_simple(expression, excerpt, G_REGEX_RAW, 0);
}

bool report_file_is_users(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return false;
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return true;
    bool ours = excerpt_matches(fd, 0, known_starts) ||
                excerpt_matches(fd, MAX(status.st_size - EXCERPT_BYTES, 0), known_ends);
    close(fd);
    return !ours;
}
