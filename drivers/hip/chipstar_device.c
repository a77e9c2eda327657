/* What chipStar runs on, read from the handles that it hands out. */
#include "drivers/hip/chipstar.h"
#include "drivers/opencl/opencl.h"

#include "core/base/resource.h"

#include <level_zero/ze_api.h>
#include <string.h>

enum { HANDLE_BACKEND, HANDLE_PLATFORM, HANDLE_DEVICE, HANDLE_CONTEXT, HANDLE_ROOM = 16 };
enum { OPENCL_HANDLE_COUNT = 5, LEVEL_ZERO_HANDLE_COUNT = 6, INTEL_VENDOR = 0x8086 };

typedef struct {
    void *handles[HANDLE_ROOM];
    OpenclRuntime opencl; /* only the calls used here, from the loader that chipStar links */
} ChipstarBeneath;

/* Returns the backend, or -1 if chipStar does not tell. */
static int read_handles(const HipRuntime *runtime, void *handles[HANDLE_ROOM])
{
    int (*get)(void *, void **, int *) = hip_entry(runtime, "hipGetBackendNativeHandles");
    const char *(*get_name)(void) = hip_entry(runtime, "hipGetBackendName");
    int count = HANDLE_ROOM - 1;
    /* Release 1.1 must be told the room, and has a call of its own for the name. */
    if (get_name)
        return get(NULL, handles + HANDLE_PLATFORM, &count) == 0 ? backend_parse(get_name(), NULL)
                                                                 : -1;
    if (get(NULL, handles, NULL) != 0 || !handles[HANDLE_BACKEND])
        return -1;
    int backend = backend_parse(handles[HANDLE_BACKEND], NULL);
    /* Without CHIP_BE, release 1.2 calls its backend "default". */
    if (backend >= 0 || get(NULL, NULL, &count) != 0)
        return backend;
    return count == OPENCL_HANDLE_COUNT       ? BACKEND_OPENCL
           : count == LEVEL_ZERO_HANDLE_COUNT ? BACKEND_LEVEL_ZERO
                                              : -1;
}

/* Sets under_backend, and returns whether that is OpenCL. */
static bool look_beneath(HipDevice *device, ChipstarBeneath *beneath)
{
    const HipRuntime *runtime = device->runtime;
    int backend = read_handles(runtime, beneath->handles);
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

static cl_bitfield device_bits(const ChipstarBeneath *beneath, cl_device_info name)
{
    cl_bitfield bits = 0;
    beneath->opencl.cl.clGetDeviceInfo(beneath->handles[HANDLE_DEVICE], name, sizeof bits, &bits,
                                       NULL);
    return bits;
}

static void read_facts(HipDevice *device, const ChipstarBeneath *beneath)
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

/* Through the loader that chipStar links. */
static uint32_t describe_level_zero(HipDevice *device, ze_device_handle_t handle)
{
    __typeof__(zeDeviceGetProperties) *get = hip_entry(device->runtime, "zeDeviceGetProperties");
    __typeof__(zeDeviceGetModuleProperties) *get_module =
        hip_entry(device->runtime, "zeDeviceGetModuleProperties");
    ze_device_properties_t own = {ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES};
    ze_device_module_properties_t module = {ZE_STRUCTURE_TYPE_DEVICE_MODULE_PROPERTIES};
    if (!get || !get_module || get(handle, &own) != ZE_RESULT_SUCCESS ||
        get_module(handle, &module) != ZE_RESULT_SUCCESS)
        return 0;
    bool gpu = own.type == ZE_DEVICE_TYPE_GPU, cpu = own.type == ZE_DEVICE_TYPE_CPU;
    facts_set(device->base.facts, "device_type", gpu ? "gpu" : cpu ? "cpu" : "accelerator");
    if (gpu && own.vendorId == INTEL_VENDOR)
        facts_set(device->base.facts, "under_runtime", "intel-gpu");
    device->base.host_threads = cpu ? g_get_num_processors() : 0;
    device->base.max_buffer_size = own.maxMemAllocSize;
    return (module.fp32flags & ZE_DEVICE_FP_FLAG_DENORM ? CAP_FP32_SUBNORMALS : 0) |
           (module.fp16flags & ZE_DEVICE_FP_FLAG_DENORM ? CAP_FP16_SUBNORMALS : 0);
}

uint32_t chipstar_describe(HipDevice *device)
{
    ChipstarBeneath beneath = {0};
    if (!look_beneath(device, &beneath)) {
        bool level_zero =
            facts_equal(device->base.facts, "under_backend", backend_names[BACKEND_LEVEL_ZERO]);
        return (device->has_doubles ? CAP_FP64 : 0) |
               (level_zero ? describe_level_zero(device, beneath.handles[HANDLE_DEVICE]) : 0);
    }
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
    ChipstarBeneath beneath = {0};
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
