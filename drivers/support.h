/* What all backends do alike. */
#pragma once

#include "drivers/driver.h"

GPtrArray *candidates_new(void);
void candidates_add(GPtrArray *candidates, const char *library, const char *label, bool registered);

/* Also points the runtimes' kernel caches at the run's own, so call it before loading one. */
void runtime_init(Runtime *runtime, const Driver *driver, const RuntimeConfig *config);
void device_init(Device *device, Runtime *runtime, Depth depth);

/* dlopen. A file that is not there is BLAME_NOBODY; any other failure is a finding. */
void *library_open(const char *library, Problem **problem);
/* Where the dynamic linker found it. */
const char *library_path(void *library);

/* The program that the targets file names for the tool, or else the first of `programs` on the
 * path. If there is none, the runtime lists the tool as missing and this returns NULL. */
char *runtime_find_tool(Runtime *runtime, const char *tool, const char *const programs[]);

/* Sets each NAME=VALUE in this process. */
void environment_export(char **assignments);
/* A Driver's point_at, for a library that programs find through the dynamic linker. */
bool library_point_at(const char *library, const char *scratch, char ***environment,
                      GError **error);

/* 8-4-4-4-12 hexadecimal digits, or NULL if all 16 bytes are zero. */
char *uuid_format(const unsigned char bytes[16]);

/* KIND_LINK if a failed build's log speaks of an unresolved symbol, else KIND_BUILD. */
FindingKind build_failure_kind(const char *log);

unsigned launch_dimensions(const Launch *launch);
bool launch_has_offset(const Launch *launch);
/* The bytes of dynamic local memory, in all. */
size_t launch_local_memory(const Launch *launch);
/* Our fault unless the launch has that many arguments. */
bool launch_check_count(const Kernel *kernel, unsigned count, const Launch *launch,
                        Problem **problem);
