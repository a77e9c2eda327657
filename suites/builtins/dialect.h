/* Which OpenCL C a device advertises. A HIP device has none, and its table asks for none. */
#pragma once

#include "drivers/driver.h"

/* The option that selects the device's OpenCL C 3.0 or 2.0; NULL if it has neither. */
const char *dialect_option(const Device *device);
/* Whether it advertises an extension, a feature, or a version of the language such as "1.2".
 * "a|b" asks for either. */
bool dialect_has(const Device *device, const char *name);
