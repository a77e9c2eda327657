/* Says that the device's floats round toward zero, which only the embedded profile allows. */
#include "tests/support/layer.h"

#include <string.h>

static cl_int device_info(cl_device_id device, cl_device_info name, size_t size, void *value,
                          size_t *size_ret)
{
    cl_int code = next.clGetDeviceInfo(device, name, size, value, size_ret);
    if (value && name == CL_DEVICE_SINGLE_FP_CONFIG)
        *(cl_device_fp_config *)value = CL_FP_ROUND_TO_ZERO;
    if (value && name == CL_DEVICE_PROFILE && fault_is("embedded"))
        memcpy(value, "EMBEDDED", sizeof "EMBEDDED");
    return code;
}

void layer_install(cl_icd_dispatch *dispatch)
{
    dispatch->clGetDeviceInfo = device_info;
}
