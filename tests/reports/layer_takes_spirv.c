/* A driver that advertises SPIR-V, whether or not the one beneath does. */
#include "tests/support/layer.h"

#include <string.h>

static cl_int CL_API_CALL get_device_info(cl_device_id device, cl_device_info name, size_t size,
                                          void *value, size_t *size_out)
{
    static const char languages[] = "SPIR-V_1.2";
    if (name != CL_DEVICE_IL_VERSION)
        return next.clGetDeviceInfo(device, name, size, value, size_out);
    if (value && size < sizeof languages)
        return CL_INVALID_VALUE;
    if (value)
        memcpy(value, languages, sizeof languages);
    if (size_out)
        *size_out = sizeof languages;
    return CL_SUCCESS;
}

void layer_install(cl_icd_dispatch *dispatch)
{
    dispatch->clGetDeviceInfo = get_device_info;
}
