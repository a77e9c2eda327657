/* Plants wrong values in kernels of one float operand. FAULT is one of:
 *   replace  the result for the input FAULT_INPUT becomes FAULT_RESULT (both are bits);
 *   lane     likewise, but only if the value beside that input differs from it;
 *   once     as replace, but only in the first launch;
 *   idle     the launch does nothing. */
#include "tests/support/layer.h"

#include <glib.h>
#include <stdlib.h>
#include <wchar.h>

enum { RESULTS, OPERANDS };
static cl_mem buffers[2];

static cl_int set_argument(cl_kernel kernel, cl_uint index, size_t size, const void *value)
{
    if (index < G_N_ELEMENTS(buffers) && size == sizeof(cl_mem))
        buffers[index] = *(const cl_mem *)value;
    return next.clSetKernelArg(kernel, index, size, value);
}

static cl_uint bits_from(const char *variable)
{
    return strtoul(g_getenv(variable), NULL, 0);
}

static void plant(cl_command_queue queue)
{
    size_t size;
    next.clGetMemObjectInfo(buffers[OPERANDS], CL_MEM_SIZE, sizeof size, &size, NULL);
    cl_uint *words[2];
    for (size_t i = 0; i < 2; i++)
        words[i] = next.clEnqueueMapBuffer(queue, buffers[i], CL_TRUE, CL_MAP_READ | CL_MAP_WRITE,
                                           0, size, 0, NULL, NULL, NULL);
    cl_uint input = bits_from("FAULT_INPUT");
    cl_uint result = bits_from("FAULT_RESULT");
    bool always = !fault_is("lane");
    /* wmemchr keeps a search of 2^32 words short. */
    const wchar_t *operands = (wchar_t *)words[OPERANDS], *end = operands + size / sizeof input;
    for (const wchar_t *at = operands; (at = wmemchr(at, (wchar_t)input, end - at)); at++)
        if (always || operands[(at - operands) ^ 1] != *at)
            words[RESULTS][at - operands] = result;
    for (size_t i = 0; i < 2; i++)
        next.clEnqueueUnmapMemObject(queue, buffers[i], words[i], 0, NULL, NULL);
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                     const size_t *offset, const size_t *global, const size_t *local,
                     cl_uint wait_count, const cl_event *waits, cl_event *event)
{
    static unsigned hits;
    bool hit = fault_hits(kernel) && !(fault_is("once") && hits++);
    if (hit && fault_is("idle"))
        return CL_SUCCESS;
    cl_int code = next.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local,
                                              wait_count, waits, event);
    if (hit && code == CL_SUCCESS)
        plant(queue);
    return code;
}

void layer_install(cl_icd_dispatch *dispatch)
{
    dispatch->clSetKernelArg = set_argument;
    dispatch->clEnqueueNDRangeKernel = launch;
}
