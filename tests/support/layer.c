#include "tests/support/layer.h"

#include <CL/cl_layer.h>
#include <glib.h>
#include <string.h>

cl_icd_dispatch next;

cl_int clGetLayerInfo(cl_layer_info name, size_t size, void *value, size_t *size_ret)
{
    cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    if (name != CL_LAYER_API_VERSION || (value && size < sizeof version))
        return CL_INVALID_VALUE;
    if (value)
        memcpy(value, &version, sizeof version);
    if (size_ret)
        *size_ret = sizeof version;
    return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint num_entries, const cl_icd_dispatch *target_dispatch,
                   cl_uint *num_entries_ret, const cl_icd_dispatch **layer_dispatch)
{
    static cl_icd_dispatch own;
    *num_entries_ret = MIN(num_entries, sizeof own / sizeof(void *));
    memcpy(&next, target_dispatch, *num_entries_ret * sizeof(void *));
    own = next;
    layer_install(&own);
    *layer_dispatch = &own;
    return CL_SUCCESS;
}

bool fault_is(const char *name)
{
    return g_strcmp0(g_getenv("FAULT"), name) == 0;
}

bool fault_hits(cl_kernel kernel)
{
    char name[256] = "";
    next.clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, sizeof name, name, NULL);
    const char *glob = g_getenv("FAULT_KERNEL");
    return glob ? g_pattern_match_simple(glob, name) : !g_str_equal(name, "canary");
}
