/* Queries that need no context. */
#include "drivers/opencl/opencl.h"

#include <string.h>

char *opencl_platform_text(const cl_icd_dispatch *cl, cl_platform_id platform,
                           cl_platform_info name)
{
    size_t size = 0;
    if (!platform || cl->clGetPlatformInfo(platform, name, 0, NULL, &size) != CL_SUCCESS)
        return g_strdup("");
    char *text = g_malloc0(size + 1);
    cl->clGetPlatformInfo(platform, name, size, text, NULL);
    return text;
}

char *opencl_device_text(const cl_icd_dispatch *cl, cl_device_id id, cl_device_info name)
{
    size_t size = 0;
    if (cl->clGetDeviceInfo(id, name, 0, NULL, &size) != CL_SUCCESS)
        return g_strdup("");
    char *text = g_malloc0(size + 1);
    cl->clGetDeviceInfo(id, name, size, text, NULL);
    return text;
}

char *opencl_device_uuid(const cl_icd_dispatch *cl, cl_device_id id)
{
    g_autofree char *extensions = opencl_device_text(cl, id, CL_DEVICE_EXTENSIONS);
    unsigned char uuid[CL_UUID_SIZE_KHR] = {0};
    if (strstr(extensions, "cl_khr_device_uuid"))
        cl->clGetDeviceInfo(id, CL_DEVICE_UUID_KHR, sizeof uuid, uuid, NULL);
    return uuid_format(uuid);
}

bool opencl_spirv_version(const cl_icd_dispatch *cl, cl_device_id id, Version *latest)
{
    g_autofree char *languages = opencl_device_text(cl, id, CL_DEVICE_IL_VERSION);
    *latest = (Version){0};
    for (const char *at = languages; (at = strstr(at, "SPIR-V_"));) {
        Version version;
        at += strlen("SPIR-V_");
        if (version_scan(at, &version) && (!latest->count || version_compare(&version, latest) > 0))
            *latest = version;
    }
    return latest->count > 0;
}

static const struct {
    const char *platform_name; /* a glob; the first match wins */
    const char *runtime;
    const char *version_marker; /* what precedes its version in CL_PLATFORM_VERSION */
} known_platforms[] = {
    {"Portable Computing Language*", "pocl", "PoCL "},
    {"rusticl*", "rusticl", NULL},
    {"Clover*", "clover", "Mesa "},
    {"Oclgrind*", "oclgrind", "Oclgrind "},
    {"Intel(R) OpenCL*Graphics*", "intel-gpu", NULL},
    {"Intel(R) OpenCL", "intel-cpu", NULL},
    {"NVIDIA CUDA*", "nvidia", NULL},
    {"AMD Accelerated Parallel Processing*", "rocm", NULL},
};

void opencl_name_platform(const char *name, const char *version, Facts *facts)
{
    g_autofree char *llvm = version_after(version, "LLVM ");
    g_autofree char *own_name =
        g_strcanon(g_ascii_strdown(name, -1), G_CSET_a_2_z G_CSET_DIGITS, '-');
    facts_set(facts, "runtime", own_name);
    for (size_t i = 0; i < G_N_ELEMENTS(known_platforms); i++) {
        if (!g_pattern_match_simple(known_platforms[i].platform_name, name))
            continue;
        const char *marker = known_platforms[i].version_marker;
        g_autofree char *release = marker ? version_after(version, marker) : NULL;
        facts_set(facts, "runtime", known_platforms[i].runtime);
        facts_set(facts, "runtime_version", release);
        break;
    }
    facts_set(facts, "llvm", llvm);
}

void opencl_platform_facts(const OpenclRuntime *runtime, cl_platform_id platform, Facts *facts)
{
    g_autofree char *name = opencl_platform_text(&runtime->cl, platform, CL_PLATFORM_NAME);
    g_autofree char *version = opencl_platform_text(&runtime->cl, platform, CL_PLATFORM_VERSION);
    opencl_name_platform(name, version, facts);
}
