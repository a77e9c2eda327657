/* Looking up entry points, and naming what they return. */
#include "drivers/hip_family/family.h"

#include <dlfcn.h>

#define BIND(member, hip_name, cuda_name, parameters)                                              \
    api->member.name = runtime->dialect->names == CUDA_NAMES ? #cuda_name : #hip_name;             \
    api->member.call = look_up(library, api->member.name);

static void *look_up(void *library, const char *name)
{
    return library && !g_str_equal(name, "none") ? dlsym(library, name) : NULL;
}

void hip_bind(HipRuntime *runtime, HipCalls group, void *library)
{
    HipApi *api = &runtime->api;
    switch (group) {
    case CALLS_RUNTIME:
        HIP_RUNTIME_CALLS(BIND)
        HIP_LATER_CALLS(BIND)
        HIP_RUNTIME_TEXT_CALLS(BIND)
        break;
    case CALLS_COMPILER:
        HIP_COMPILER_CALLS(BIND)
        HIP_COMPILER_TEXT_CALLS(BIND)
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
}

void *hip_entry(const HipRuntime *runtime, const char *name)
{
    return runtime->api_library ? dlsym(runtime->api_library, name) : NULL;
}

/* Why the machine keeps the runtime from working, or NULL if the code does not say that. */
static const char *machine_fault(const HipDialect *dialect, int code)
{
    if (code == ABI_INSUFFICIENT_DRIVER)
        return "the installed driver is older than this runtime needs";
    return dialect->machine_fault ? dialect->machine_fault(code) : NULL;
}

bool hip_check(const HipRuntime *runtime, int code, const char *call, FindingKind kind,
               Problem **problem)
{
    if (code == 0)
        return true;
    const char *name = runtime->dialect->error_name(runtime, code);
    const char *fault = machine_fault(runtime->dialect, code);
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
    const char *(*name_of)(int) = runtime->api.compiler_error_text.call;
    const char *name = name_of ? name_of(code) : NULL;
    return problem_call(problem, kind, call, name ? name : "an unknown error", code);
}

bool hip_missing(const char *name, Problem **problem)
{
    return problem_finding(problem, KIND_MISSING_SYMBOL, "%s is not exported", name);
}
