/* A driver that has stopped advertising double precision. */
#include "tests/support/layer.h"

#include <string.h>

static cl_int CL_API_CALL get_device_info(cl_device_id device, cl_device_info name, size_t size,
                                          void *value, size_t *size_out)
{
    static const char extension[] = "cl_khr_fp64";
    cl_int status = next.clGetDeviceInfo(device, name, size, value, size_out);
    char *found = status == CL_SUCCESS && value && name == CL_DEVICE_EXTENSIONS
                      ? strstr(value, extension)
                      : NULL;
    if (found)
        memset(found, ' ', sizeof extension - 1);
    return status;
}

void layer_install(cl_icd_dispatch *dispatch)
{
    dispatch->clGetDeviceInfo = get_device_info;
}
