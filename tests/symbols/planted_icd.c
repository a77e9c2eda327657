/* An OpenCL 1.2 driver with no device, few dispatch slots, and an extension that it half has. */
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#include <CL/cl_icd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static cl_icd_dispatch dispatch;
static cl_icd_dispatch *platform = &dispatch;

static cl_int platform_info(cl_platform_id id, cl_platform_info name, size_t size, void *value,
                            size_t *needed)
{
    if (id != (cl_platform_id)&platform || name == CL_PLATFORM_EXTENSIONS_WITH_VERSION)
        return CL_INVALID_VALUE;
    const char *text = name == CL_PLATFORM_VERSION      ? "OpenCL 1.2 planted"
                       : name == CL_PLATFORM_EXTENSIONS ? "cl_khr_icd cl_khr_semaphore"
                                                        : "planted";
    if (needed)
        *needed = strlen(text) + 1;
    if (value)
        snprintf(value, size, "%s", text);
    return CL_SUCCESS;
}

static cl_int device_ids(cl_platform_id id, cl_device_type type, cl_uint room, cl_device_id *ids,
                         cl_uint *count)
{
    (void)id, (void)type, (void)room, (void)ids;
    if (count)
        *count = 0;
    return CL_DEVICE_NOT_FOUND;
}

static void *extension_function(cl_platform_id id, const char *name)
{
    return id && strcmp(name, "clRetainSemaphoreKHR") == 0 ? (void *)abort : NULL;
}

static cl_int platform_ids(cl_uint room, cl_platform_id *ids, cl_uint *count)
{
    dispatch.clGetPlatformInfo = platform_info;
    dispatch.clGetDeviceIDs = device_ids;
    dispatch.clGetExtensionFunctionAddressForPlatform = extension_function;
    cl_uint offered = getenv("NO_PLATFORM") ? 0 : 1;
    if (count)
        *count = offered;
    if (room && offered)
        *ids = (cl_platform_id)&platform;
    return offered ? CL_SUCCESS : CL_PLATFORM_NOT_FOUND_KHR;
}

void *clGetExtensionFunctionAddress(const char *name)
{
    return strcmp(name, "clIcdGetPlatformIDsKHR") == 0 ? (void *)platform_ids
           : strcmp(name, "clGetPlatformInfo") == 0    ? (void *)platform_info
                                                       : NULL;
}
