/* Refuses groups of more than 8 work-items. FAULT says which limit the runtime then owns up to:
 * "group-size", "local-memory" or none. */
#include "tests/support/layer.h"

#include <string.h>

enum { LIMIT = 8 };

typedef cl_int Record(void *, void *, void *, cl_kernel, cl_uint, const size_t *, const size_t *,
                      const size_t *, cl_uint, const cl_uint *, cl_uint *, void **);
static Record *next_record;

static cl_int describe(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info name,
                       size_t size, void *value, size_t *written)
{
    cl_int code = next.clGetKernelWorkGroupInfo(kernel, device, name, size, value, written);
    if (value && name == CL_KERNEL_WORK_GROUP_SIZE && fault_is("group-size"))
        *(size_t *)value = LIMIT;
    if (value && name == CL_KERNEL_LOCAL_MEM_SIZE && fault_is("local-memory") && fault_hits(kernel))
        *(cl_ulong *)value = (cl_ulong)1 << 40;
    return code;
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                     const size_t *offset, const size_t *global, const size_t *local,
                     cl_uint wait_count, const cl_event *waits, cl_event *event)
{
    if (local && local[0] > LIMIT && fault_hits(kernel))
        return CL_OUT_OF_RESOURCES;
    return next.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, wait_count,
                                       waits, event);
}

static cl_int record(void *buffer, void *queue, void *properties, cl_kernel kernel,
                     cl_uint dimensions, const size_t *offset, const size_t *global,
                     const size_t *local, cl_uint wait_count, const cl_uint *waits, cl_uint *point,
                     void **command)
{
    if (local && local[0] > LIMIT)
        return CL_OUT_OF_RESOURCES;
    return next_record(buffer, queue, properties, kernel, dimensions, offset, global, local,
                       wait_count, waits, point, command);
}

static void *find_function(cl_platform_id platform, const char *name)
{
    void *function = next.clGetExtensionFunctionAddressForPlatform(platform, name);
    if (strcmp(name, "clCommandNDRangeKernelKHR") != 0)
        return function;
    next_record = function;
    return record;
}

void layer_install(cl_icd_dispatch *dispatch)
{
    dispatch->clGetKernelWorkGroupInfo = describe;
    dispatch->clEnqueueNDRangeKernel = launch;
    dispatch->clGetExtensionFunctionAddressForPlatform = find_function;
}
