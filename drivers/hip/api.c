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

bool hip_check(const HipRuntime *runtime, int code, const char *call, FindingKind kind,
               Problem **problem)
{
    if (code == 0)
        return true;
    const char *name = runtime->dialect->error_name(runtime, code);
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
