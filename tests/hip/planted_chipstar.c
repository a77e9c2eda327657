/* Makes the stand-in pass for chipStar over Level Zero. RELEASE is 11, 12, 130 or 139, and decides
 * the entry points. FAULT=no-doubles is a device without them. */
#include "tests/hip/stand_in/stand_in.h"

#include <level_zero/ze_api.h>

static int device_handle;

int hipRuntimeGetVersion(int *version)
{
    *version = 10100000;
    return SUCCESS;
}

#if RELEASE == 11
const char *hipGetBackendName(void)
{
    return "level0";
}

int hipGetBackendNativeHandles(G_GNUC_UNUSED void *stream, void **handles, int *count)
{
    if (*count < 4)
        return INVALID_VALUE;
    *count = 4;
    handles[1] = &device_handle;
    return SUCCESS;
}
#else
int hipGetBackendNativeHandles(G_GNUC_UNUSED void *stream, void **handles, int *count)
{
    if (!handles == !count)
        return INVALID_VALUE;
    if (count) {
        *count = 6;
        return SUCCESS;
    }
    handles[0] = RELEASE == 12 ? "default" : "level0";
    handles[2] = &device_handle;
    return SUCCESS;
}

const char hipDrvGetErrorName;
#endif

#if RELEASE >= 130
const char marker_of_130 __asm__("__hipRegisterManagedVar");

/* As if each build that succeeds came from the cache. */
int hiprtcGetCodeSize(const void *program, size_t *size);
int hiprtcGetProgramLogSize(const void *program, size_t *size)
{
    hiprtcGetCodeSize(program, size);
    *size = *size ? 0 : 1 << 16;
    return SUCCESS;
}
#endif

#if RELEASE >= 139
const char marker_of_139 __asm__("_Z25chipUnrestrictedAllocSizev");
#endif

int hipGetDevicePropertiesR0600(void *properties, G_GNUC_UNUSED int device)
{
    G_STRUCT_MEMBER(int, properties, ABI_HIP6_MAX_THREADS) = MAX_THREADS;
    G_STRUCT_MEMBER(int, properties, ABI_HIP6_FEATURES) =
        fault_is("no-doubles") ? ~ABI_HIP_HAS_DOUBLES : ABI_HIP_HAS_DOUBLES;
    return SUCCESS;
}

ze_result_t zeDeviceGetProperties(ze_device_handle_t device, ze_device_properties_t *properties)
{
    properties->type = ZE_DEVICE_TYPE_GPU;
    properties->vendorId = 0x8086;
    properties->maxMemAllocSize = 1 << 28;
    return (void *)device == &device_handle ? ZE_RESULT_SUCCESS : ZE_RESULT_ERROR_INVALID_ARGUMENT;
}

ze_result_t zeDeviceGetModuleProperties(G_GNUC_UNUSED ze_device_handle_t device,
                                        ze_device_module_properties_t *properties)
{
    properties->fp32flags = ZE_DEVICE_FP_FLAG_DENORM;
    return ZE_RESULT_SUCCESS;
}
