#include "drivers/driver.h"

#include "parts.h"

#define DECLARE(name) extern const Driver name##_driver;
#define ROW(name) &name##_driver,
EACH_DRIVER(DECLARE)
static const Driver *const drivers[] = {EACH_DRIVER(ROW)};

const Driver *driver_for(Backend backend)
{
    for (size_t i = 0; i < G_N_ELEMENTS(drivers); i++)
        if (drivers[i]->backend == backend)
            return drivers[i];
    return NULL;
}
