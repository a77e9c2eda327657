/* The source of a kernel that makes one of several calls. */
#pragma once

#include "suites/integer/call.h"

char *integer_kernel_header(const Device *device);
/* Named after the call. */
char *integer_kernel_name(const IntegerCall *call);
/* The kernel is named after the first call, and its last argument is the index of the one to make.
 * It leaves out those that the device lacks, and a program may hold this source many times. */
char *integer_kernel_source(const Device *device, const IntegerCall *calls, unsigned count);
