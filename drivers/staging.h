/* Host memory for reading a device's results at the full speed of its bus. */
#pragma once

#include "drivers/driver.h"

typedef struct {
    void *memory;
    const Device *device;
    void *handle; /* the backend's; NULL for ordinary memory */
} Staging;

/* Pinned where the backend offers that and the runtime has some to give, and otherwise ordinary
 * memory: a refusal costs speed, and is no fault. */
Staging *staging_new(const Device *device, size_t size);
void staging_free(Staging *staging);
