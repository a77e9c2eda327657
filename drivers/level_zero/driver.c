#include "drivers/level_zero/level_zero.h"

const Driver level_zero_driver = {
    .backend = BACKEND_LEVEL_ZERO,
    .language = LANGUAGE_OPENCL,
    .find = zero_find,
    .load = zero_load,
    .open = zero_open,
    .identify = zero_identify,
    .build = zero_build,
    .release_module = zero_release_module,
    .kernel = zero_kernel,
    .release_kernel = zero_release_kernel,
    .check_arguments = zero_check_arguments,
    .global = zero_global,
    .allocate = zero_allocate,
    .release_buffer = zero_release_buffer,
    .write = zero_write,
    .read = zero_read,
    .launch = zero_launch,
    .finish = zero_finish,
};
