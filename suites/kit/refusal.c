#include "suites/kit/refusal.h"

#include "drivers/level_zero/level_zero.h"
#include "drivers/opencl/opencl.h"
#include "suites/kit/recorder.h"

#include <string.h>

const Problem *take_required_refusal(Test *t, int code)
{
    const Problem *refusal = test_take_refusal(t);
    if (test_running(t)) {
        recorder_add(STEP_RIGHT_REFUSAL, "*", code == ANY_ERROR ? 0 : code);
        recorder_add(STEP_REFUSAL, true);
    }
    return refusal;
}

bool expect_refusal(Test *t, const char *what, int code, const char *code_name)
{
    const Problem *refusal = take_required_refusal(t, code);
    if (!refusal)
        return expect_true(t, false, KIND_API, "%s was accepted, expected %s", what, code_name);
    bool right = refusal->call && (code == ANY_ERROR || refusal->code == code);
    test_checked(t);
    if (!right)
        finding_from_problem(test_fail(t, refusal->call ? KIND_API : refusal->kind,
                                       "%s: %s, expected %s", what, refusal->message, code_name),
                             refusal);
    return right;
}

/* How the units come together. */
enum { IN_ONE_BUILD = 1, BY_A_LINKER = 2, AFTER_LOADING = 4, ANYHOW = 7 };
enum { ANY_CODE = 0 };

typedef struct {
    Backend backend;
    unsigned joinings;
    const char *call; /* a glob */
    int code;
    bool has_log;
} RefusalStep;

/* The first row that applies is the one that a finding cites. HIP and CUDA name no step, so any
 * before the launch will do, except the compilation of a unit that is still to be linked. */
static const RefusalStep steps[] = {
    {BACKEND_OPENCL, IN_ONE_BUILD, "clBuildProgram", CL_BUILD_PROGRAM_FAILURE, true},
    {BACKEND_OPENCL, BY_A_LINKER, "clLinkProgram", CL_LINK_PROGRAM_FAILURE, true},
    {BACKEND_LEVEL_ZERO, AFTER_LOADING, "zeModuleDynamicLink", ZE_RESULT_ERROR_MODULE_LINK_FAILURE,
     true},
    {BACKEND_LEVEL_ZERO, IN_ONE_BUILD | BY_A_LINKER, "zeKernelCreate",
     ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED},
    {BACKEND_LEVEL_ZERO, IN_ONE_BUILD | BY_A_LINKER, "zeModuleCreate",
     ZE_RESULT_ERROR_MODULE_BUILD_FAILURE, true},
    {BACKEND_LEVEL_ZERO, IN_ONE_BUILD | BY_A_LINKER, "zeModuleCreate",
     ZE_RESULT_ERROR_MODULE_LINK_FAILURE, true},
    {BACKEND_HIP, ANYHOW, "hipModule*"},
    {BACKEND_HIP, ANYHOW, "hipFuncGetAttributes"},
    {BACKEND_HIP, ANYHOW, "hipcc*", ANY_CODE, true},
    {BACKEND_HIP, IN_ONE_BUILD, "hiprtcCompileProgram", ANY_CODE, true},
    {BACKEND_HIP, BY_A_LINKER, "hiprtcLink*"},
    {BACKEND_CUDA, ANYHOW, "cuModule*"},
    {BACKEND_CUDA, ANYHOW, "cudaFuncGetAttributes"},
    {BACKEND_CUDA, ANYHOW, "nvcc*", ANY_CODE, true},
    {BACKEND_CUDA, IN_ONE_BUILD, "nvrtcCompileProgram", ANY_CODE, true},
    {BACKEND_CUDA, BY_A_LINKER, "cuLink*", ANY_CODE, true},
};

static unsigned joining_of(Backend backend, Route route, const char *const *units)
{
    if (route == ROUTE_DYNAMIC_LINK || (route == ROUTE_LIBRARY && backend == BACKEND_LEVEL_ZERO))
        return AFTER_LOADING;
    bool whole = route == ROUTE_DIRECT || route == ROUTE_BINARY || route == ROUTE_AHEAD_OF_TIME ||
                 (route == ROUTE_SPIRV && !units[1]);
    return whole ? IN_ONE_BUILD : BY_A_LINKER;
}

/* With no refusal, the first step that applies. */
static const RefusalStep *find_step(Backend backend, unsigned joining, const Problem *refusal)
{
    for (const RefusalStep *step = steps; step < steps + G_N_ELEMENTS(steps); step++)
        if (step->backend == backend && (step->joinings & joining) &&
            (!refusal || (g_pattern_match_simple(step->call, refusal->call) &&
                          (step->code == ANY_CODE || step->code == refusal->code))))
            return step;
    return NULL;
}

static const char *demand(Test *t, Backend backend, unsigned joining)
{
    const RefusalStep *step = find_step(backend, joining, NULL);
    if (step->code == ANY_CODE)
        return "the program must be refused when it is linked or loaded";
    return test_format(t, "%s must refuse the program with %s", step->call,
                       backend == BACKEND_OPENCL ? opencl_error_name(step->code)
                                                 : zero_error_name((ze_result_t)step->code));
}

static Finding *report_silent_log(Test *t, const Problem *refusal, const char *symbol)
{
    Finding *finding = test_fail(t, KIND_API, "%s refused the program, but no log names %s",
                                 refusal->call, symbol);
    finding->detail = json_pack("{s:s}", DETAIL_SYMBOL, symbol);
    return finding;
}

static void judge_refusal(Test *t, const Problem *refusal, unsigned joining, const char *symbol)
{
    Backend backend = test_device(t)->driver->backend;
    /* With no call, the runtime accepted the program, and the driver then found the open import. */
    const RefusalStep *step = refusal->call ? find_step(backend, joining, refusal) : NULL;
    bool named = symbol && refusal->log && strstr(refusal->log, symbol);
    Finding *finding = NULL;
    test_checked(t);
    /* A failed build may be a failed link; with a symbol to look for, its log decides. */
    if (refusal->kind != KIND_LINK && !(refusal->kind == KIND_BUILD && step && symbol))
        finding = test_fail(t, refusal->kind, "%s", refusal->message);
    else if (!step)
        finding = test_fail(t, KIND_LINK, "%s\n%s", demand(t, backend, joining), refusal->message);
    else if (symbol && step->has_log && !named && !zero_loses_logs(test_device(t)))
        finding = report_silent_log(t, refusal, symbol);
    if (finding)
        finding_from_problem(finding, refusal);
}

static void record_right_refusals(const Device *device, unsigned joining, const char *symbol)
{
    for (const RefusalStep *step = steps; step < steps + G_N_ELEMENTS(steps); step++)
        if (step->backend == device->driver->backend && (step->joinings & joining))
            recorder_add(symbol && step->has_log && !zero_loses_logs(device)
                             ? STEP_RIGHT_LOGGED_REFUSAL
                             : STEP_RIGHT_REFUSAL,
                         step->call, step->code, symbol);
}

static Kernel *try_to_link(Test *t, const char *const *units, const BuildOptions *options,
                           const char *kernel, const char *symbol, bool must_be_refused)
{
    unsigned joining = joining_of(test_device(t)->driver->backend, options->route, units);
    Kernel *created = test_kernel(t, test_build_units(t, units, options), kernel);
    const Problem *refusal = test_take_refusal(t);
    if (test_running(t)) {
        record_right_refusals(test_device(t), joining, symbol);
        recorder_add(STEP_REFUSAL, must_be_refused);
    }
    if (refusal)
        judge_refusal(t, refusal, joining, symbol);
    return created;
}

Kernel *link_or_refuse(Test *t, const char *const *units, const BuildOptions *options,
                       const char *kernel, const char *symbol)
{
    return try_to_link(t, units, options, kernel, symbol, false);
}

void expect_link_refusal(Test *t, const char *const *units, const BuildOptions *options,
                         const char *kernel, const char *symbol)
{
    const Device *device = test_device(t);
    Backend backend = device->driver->backend;
    bool lacks_loader = device->driver->language == LANGUAGE_HIP && device->depth != DEPTH_EXECUTE;
    if (!try_to_link(t, units, options, kernel, symbol, !lacks_loader))
        return;
    if (lacks_loader)
        test_skip(t, "the compiler leaves the refusal to the loader, which needs a device");
    expect_true(t, false, KIND_LINK,
                "%s\nit was built and its kernel created, with no definition of %s",
                demand(t, backend, joining_of(backend, options->route, units)),
                symbol ? symbol : "a symbol that it uses");
}
