#include "drivers/level_zero/level_zero.h"

#define NAMED(code)                                                                                \
    case code:                                                                                     \
        return #code

const char *zero_error_name(ze_result_t code)
{
    switch (code) {
        NAMED(ZE_RESULT_SUCCESS);
        NAMED(ZE_RESULT_NOT_READY);
        NAMED(ZE_RESULT_ERROR_DEVICE_LOST);
        NAMED(ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY);
        NAMED(ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY);
        NAMED(ZE_RESULT_ERROR_MODULE_BUILD_FAILURE);
        NAMED(ZE_RESULT_ERROR_MODULE_LINK_FAILURE);
        NAMED(ZE_RESULT_ERROR_DEVICE_REQUIRES_RESET);
        NAMED(ZE_RESULT_ERROR_DEVICE_IN_LOW_POWER_STATE);
        NAMED(ZE_RESULT_ERROR_INSUFFICIENT_PERMISSIONS);
        NAMED(ZE_RESULT_ERROR_NOT_AVAILABLE);
        NAMED(ZE_RESULT_ERROR_DEPENDENCY_UNAVAILABLE);
        NAMED(ZE_RESULT_ERROR_UNINITIALIZED);
        NAMED(ZE_RESULT_ERROR_UNSUPPORTED_VERSION);
        NAMED(ZE_RESULT_ERROR_UNSUPPORTED_FEATURE);
        NAMED(ZE_RESULT_ERROR_INVALID_ARGUMENT);
        NAMED(ZE_RESULT_ERROR_INVALID_NULL_HANDLE);
        NAMED(ZE_RESULT_ERROR_HANDLE_OBJECT_IN_USE);
        NAMED(ZE_RESULT_ERROR_INVALID_NULL_POINTER);
        NAMED(ZE_RESULT_ERROR_INVALID_SIZE);
        NAMED(ZE_RESULT_ERROR_UNSUPPORTED_SIZE);
        NAMED(ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT);
        NAMED(ZE_RESULT_ERROR_INVALID_SYNCHRONIZATION_OBJECT);
        NAMED(ZE_RESULT_ERROR_INVALID_ENUMERATION);
        NAMED(ZE_RESULT_ERROR_UNSUPPORTED_ENUMERATION);
        NAMED(ZE_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT);
        NAMED(ZE_RESULT_ERROR_INVALID_NATIVE_BINARY);
        NAMED(ZE_RESULT_ERROR_INVALID_GLOBAL_NAME);
        NAMED(ZE_RESULT_ERROR_INVALID_KERNEL_NAME);
        NAMED(ZE_RESULT_ERROR_INVALID_FUNCTION_NAME);
        NAMED(ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION);
        NAMED(ZE_RESULT_ERROR_INVALID_GLOBAL_WIDTH_DIMENSION);
        NAMED(ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX);
        NAMED(ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE);
        NAMED(ZE_RESULT_ERROR_INVALID_KERNEL_ATTRIBUTE_VALUE);
        NAMED(ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED);
        NAMED(ZE_RESULT_ERROR_INVALID_COMMAND_LIST_TYPE);
        NAMED(ZE_RESULT_ERROR_OVERLAPPING_REGIONS);
        NAMED(ZE_RESULT_ERROR_UNKNOWN);
    default:
        return "an unknown result";
    }
}

bool zero_check(ze_result_t code, const char *call, FindingKind kind, Problem **problem)
{
    if (code == ZE_RESULT_ERROR_INSUFFICIENT_PERMISSIONS ||
        code == ZE_RESULT_ERROR_DEPENDENCY_UNAVAILABLE)
        return problem_ours(
            problem,
            "%s returned %s: this machine lacks a permission or a library that the driver needs",
            call, zero_error_name(code));
    return code == ZE_RESULT_SUCCESS ||
           problem_call(problem, kind, call, zero_error_name(code), (int)code);
}

void zero_note(const ZeroDevice *device, ze_result_t code, const char *call)
{
    /* The call that lost the device has reported that. */
    if (code != ZE_RESULT_SUCCESS && code != ZE_RESULT_ERROR_DEVICE_LOST)
        problem_call(&((Device *)device)->unreported, KIND_API, call, zero_error_name(code),
                     (int)code);
}
