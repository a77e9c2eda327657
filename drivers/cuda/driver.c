#include "drivers/cuda/cuda.h"

const Driver cuda_driver = {
    .backend = BACKEND_CUDA,
    .find = cuda_find,
    .load = cuda_load,
    .open = cuda_open,
    .identify = cuda_identify,
    .repro = &cuda_repro.base,
    HIP_SHARED_OPERATIONS,
};
