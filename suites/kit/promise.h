/* Functions that a runtime's own documents leave out. */
#pragma once

#include "drivers/driver.h"

/* Why nobody may expect the function of this device, as a skip's reason, or NULL. The name has no
 * leading underscores. */
const char *unpromised_function(const Device *device, const char *name);
