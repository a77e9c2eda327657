/* What chipStar runs on, read from the handles that it hands out. */
#include "drivers/hip/hip.h"
#include "drivers/opencl/opencl.h"

#include "harness/core/resource.h"

#include <string.h>

enum { HANDLE_BACKEND, HANDLE_PLATFORM, HANDLE_DEVICE, HANDLE_CONTEXT, HANDLE_ROOM = 16 };

typedef struct {
    void *handles[HANDLE_ROOM];
    OpenclRuntime opencl; /* only the calls used here, from the loader that chipStar links */
} Beneath;

/* Sets under_backend, and returns whether that is OpenCL. */
static bool look_beneath(HipDevice *device, Beneath *beneath)
{
    const HipRuntime *runtime = device->runtime;
    int (*get)(void *, void **, int *) = hip_entry(runtime, "hipGetBackendNativeHandles");
    if (get(NULL, beneath->handles, NULL) != 0 || !beneath->handles[HANDLE_BACKEND])
        return false;
    int backend = backend_parse(beneath->handles[HANDLE_BACKEND], NULL);
    if (backend >= 0)
        facts_set(device->base.facts, "under_backend", backend_names[backend]);
    cl_icd_dispatch *cl = &beneath->opencl.cl;
    cl->clGetPlatformInfo = hip_entry(runtime, "clGetPlatformInfo");
    cl->clGetDeviceInfo = hip_entry(runtime, "clGetDeviceInfo");
    cl->clCreateProgramWithSource = hip_entry(runtime, "clCreateProgramWithSource");
    cl->clBuildProgram = hip_entry(runtime, "clBuildProgram");
    cl->clGetProgramBuildInfo = hip_entry(runtime, "clGetProgramBuildInfo");
    cl->clReleaseProgram = hip_entry(runtime, "clReleaseProgram");
    return backend == BACKEND_OPENCL && cl->clGetDeviceInfo;
}

static cl_bitfield device_bits(const Beneath *beneath, cl_device_info name)
{
    cl_bitfield bits = 0;
    beneath->opencl.cl.clGetDeviceInfo(beneath->handles[HANDLE_DEVICE], name, sizeof bits, &bits,
                                       NULL);
    return bits;
}

static void read_facts(HipDevice *device, const Beneath *beneath)
{
    Facts *facts = device->base.facts;
    g_autoptr(Facts) under = json_object();
    opencl_platform_facts(&beneath->opencl, beneath->handles[HANDLE_PLATFORM], under);
    g_autofree char *driver =
        opencl_device_text(&beneath->opencl.cl, beneath->handles[HANDLE_DEVICE], CL_DRIVER_VERSION);
    g_autofree char *release = version_after(driver, "");
    facts_set(facts, "under_runtime", facts_get(under, "runtime"));
    facts_set(facts, "under_version", release);
    facts_set(facts, "under_version", facts_get(under, "runtime_version"));
    facts_set(facts, "under_llvm", facts_get(under, "llvm"));
    bool cpu = device_bits(beneath, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU;
    facts_set(facts, "device_type", cpu ? "cpu" : "gpu");
    device->base.host_threads = cpu ? g_get_num_processors() : 0;
}

uint32_t chipstar_describe(HipDevice *device)
{
    Beneath beneath = {0};
    /* HIP's language has doubles, and nothing else can be asked of another backend. */
    if (!look_beneath(device, &beneath))
        return CAP_FP64;
    read_facts(device, &beneath);
    device->base.max_buffer_size = device_bits(&beneath, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
    return (device_bits(&beneath, CL_DEVICE_DOUBLE_FP_CONFIG) ? CAP_FP64 : 0) |
           (device_bits(&beneath, CL_DEVICE_SINGLE_FP_CONFIG) & CL_FP_DENORM ? CAP_FP32_SUBNORMALS
                                                                             : 0) |
           (device_bits(&beneath, CL_DEVICE_HALF_FP_CONFIG) & CL_FP_DENORM ? CAP_FP16_SUBNORMALS
                                                                           : 0);
}

/* Only a build's log tells the LLVM of some runtimes. If it does not, the fact stays unknown. */
void chipstar_identify(HipDevice *device)
{
    Beneath beneath = {0};
    if (facts_get(device->base.facts, "under_llvm") || !look_beneath(device, &beneath))
        return;
    const cl_icd_dispatch *cl = &beneath.opencl.cl;
    cl_device_id id = beneath.handles[HANDLE_DEVICE];
    const char *source = resource_text("drivers/opencl/compiler_version.cl");
    cl_program program =
        cl->clCreateProgramWithSource(beneath.handles[HANDLE_CONTEXT], 1, &source, NULL, NULL);
    if (!program)
        return;
    char log[ABI_STRUCT_ROOM] = "";
    cl->clBuildProgram(program, 1, &id, "", NULL, NULL);
    cl->clGetProgramBuildInfo(program, id, CL_PROGRAM_BUILD_LOG, sizeof log - 1, log, NULL);
    cl->clReleaseProgram(program);
    g_autofree char *llvm = version_after(log, "clang is ");
    facts_set(device->base.facts, "under_llvm", llvm);
}
