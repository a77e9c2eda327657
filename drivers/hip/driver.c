#include "drivers/hip/hip.h"

const Driver hip_driver = {
    .backend = BACKEND_HIP,
    .find = hip_find,
    .load = hip_load,
    .open = hip_open,
    .identify = hip_identify,
    .repro = &hip_repro.base,
    HIP_SHARED_OPERATIONS,
};
