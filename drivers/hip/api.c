/* Looking up entry points, and naming what they return. */
#include "drivers/hip/hip.h"

#include <dlfcn.h>

#define BIND(member, hip_name, cuda_name, parameters)                                              \
    api->member.name = cuda ? #cuda_name : #hip_name;                                              \
    api->member.call = look_up(library, api->member.name, &missing);

static void *look_up(void *library, const char *name, const char **first_missing)
{
    void *address = library ? dlsym(library, name) : NULL;
    if (!address && !*first_missing)
        *first_missing = name;
    return address;
}

const char *hip_bind(HipRuntime *runtime, HipCalls group, void *library)
{
    HipApi *api = &runtime->api;
    bool cuda = runtime->base.driver->backend == BACKEND_CUDA;
    const char *missing = NULL;
    switch (group) {
    case CALLS_RUNTIME:
        HIP_RUNTIME_CALLS(BIND)
        break;
    case CALLS_COMPILER:
        HIP_COMPILER_CALLS(BIND)
        break;
    case CALLS_LINK_INPUT:
        HIP_LINK_INPUT_CALLS(BIND)
        break;
    case CALLS_LINKER:
        HIP_LINKER_CALLS(BIND)
        break;
    case CALLS_HOST:
        HIP_HOST_SYMBOL_CALLS(BIND)
        break;
    }
    return missing;
}

void *hip_entry(const HipRuntime *runtime, const char *name)
{
    return runtime->api_library ? dlsym(runtime->api_library, name) : NULL;
}

/* Why the machine keeps the runtime from working, or NULL if the code does not say that. */
static const char *machine_fault(const HipRuntime *runtime, int code)
{
    if (code == ABI_INSUFFICIENT_DRIVER)
        return "the installed driver is older than this runtime needs";
    if (runtime->base.driver->backend != BACKEND_CUDA)
        return NULL;
    switch (code) {
    case ABI_CUDA_DEVICE_UNAVAILABLE:
        return "another process holds the device, or its compute mode forbids work";
    case ABI_CUDA_NOT_LICENSED:
        return "the virtual GPU has no licence";
    case ABI_CUDA_SYSTEM_NOT_READY:
        return "a service that the driver needs is not running";
    case ABI_CUDA_DRIVER_MISMATCH:
    case ABI_CUDA_COMPAT_NOT_SUPPORTED:
        return "libcuda does not fit the kernel module that is loaded";
    default:
        return NULL;
    }
}

bool hip_check(const HipRuntime *runtime, int code, const char *call, FindingKind kind,
               Problem **problem)
{
    if (code == 0)
        return true;
    const char *name = runtime->dialect->error_name(runtime, code);
    const char *fault = machine_fault(runtime, code);
    if (fault)
        return problem_ours(problem, "%s returned %s (%d): %s", call,
                            name ? name : "an unknown error", code, fault);
    return problem_call(problem, kind, call, name ? name : "an unknown error", code);
}

bool hip_check_compiler(const HipRuntime *runtime, int code, const char *call, FindingKind kind,
                        Problem **problem)
{
    if (code == 0)
        return true;
    const char *(*name_of)(int) =
        dlsym(runtime->compiler_library, runtime->dialect->compiler_error_function);
    const char *name = name_of ? name_of(code) : NULL;
    return problem_call(problem, kind, call, name ? name : "an unknown error", code);
}

bool hip_missing(const char *name, Problem **problem)
{
    return problem_finding(problem, KIND_MISSING_SYMBOL, "%s is not exported", name);
}
