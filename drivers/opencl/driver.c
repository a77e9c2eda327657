#include "drivers/opencl/opencl.h"

const Driver opencl_driver = {
    .backend = BACKEND_OPENCL,
    .language = LANGUAGE_OPENCL,
    .find = opencl_find,
    .load = opencl_load,
    .open = opencl_open,
    .identify = opencl_identify,
    .build = opencl_build,
    .release_module = opencl_release_module,
    .kernel = opencl_kernel,
    .release_kernel = opencl_release_kernel,
    .check_arguments = opencl_check_arguments,
    .allocate = opencl_allocate,
    .release_buffer = opencl_release_buffer,
    .write = opencl_write,
    .read = opencl_read,
    .launch = opencl_launch,
    .finish = opencl_finish,
};
