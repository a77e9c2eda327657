/* Functions that a runtime's own documents leave out. */
#pragma once

#include "drivers/driver.h"

/* Why nobody may expect the function of this device, as a skip's reason, or NULL. The name has no
 * leading underscores. */
const char *unpromised_function(const Device *device, const char *name);

/* Why a CUDA device is too old for what needs this compute capability, such as 60; or NULL. */
const char *unpromised_below_sm(const Device *device, unsigned least);
