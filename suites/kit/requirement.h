/* What a case needs of a device, as names between spaces: "fp64 cl_khr_subgroups|2.1". A name is a
 * capability, an extension, a feature, or the least version of OpenCL C; a bar offers a choice.
 * NULL needs nothing. */
#pragma once

#include "drivers/driver.h"

bool requirements_met(const Device *device, const char *names);
/* The first name that the device lacks, in words, or NULL. */
char *requirements_first_lacking(const Device *device, const char *names);
/* A misspelt name would skip its case everywhere. */
bool requirements_are_valid(const char *names);

/* The names of these Capability bits, and then `more`, which may be NULL. The text is interned. */
const char *requirements_of(uint32_t capabilities, const char *more);

/* The build option that selects the device's newest OpenCL C, or NULL for 1.2 and for HIP. */
const char *newest_language_option(const Device *device);
