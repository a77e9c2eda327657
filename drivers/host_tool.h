/* Running one of the host's programs, such as clang or hipcc, from a worker. */
#pragma once

#include "drivers/driver.h"

typedef struct {
    const char *const *argv; /* ends with NULL; a bare name is looked for on the path */
    GString *log;            /* gets what it prints */
    char **output;           /* if not NULL, takes standard output instead of the log */
    const char *folder;      /* to run in, or NULL */
    bool part_of_runtime;    /* then a hang is the runtime's, and not the toolchain's */
} HostTool;

/* Waits for the tool, and gives its wait status. False, and our fault, if it did not start. */
bool host_tool_run(const RuntimeConfig *config, const HostTool *tool, int *status,
                   Problem **problem);
