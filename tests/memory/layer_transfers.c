/* Plants faults in the copies, fills and maps of a queue. */
#include "tests/support/layer.h"

#include <glib.h>

static size_t size_of(cl_mem buffer)
{
    size_t size = 0;
    next.clGetMemObjectInfo(buffer, CL_MEM_SIZE, sizeof size, &size, NULL);
    return size;
}

static cl_int copy(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset,
                   size_t to_offset, size_t size, cl_uint count, const cl_event *waits,
                   cl_event *event)
{
    if (fault_is("short-copy") && size > 4096)
        size--;
    if (fault_is("ignored-offset"))
        from_offset -= from_offset % 4;
    cl_int code = next.clEnqueueCopyBuffer(queue, from, to, from_offset, to_offset, size, count,
                                           waits, event);
    if (code == CL_MEM_COPY_OVERLAP && fault_is("lax-checks"))
        return CL_INVALID_VALUE;
    return fault_is("lax-checks") ? CL_SUCCESS : code;
}

static cl_int copy_box(cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin,
                       const size_t *to_origin, const size_t *region, size_t from_row,
                       size_t from_slice, size_t to_row, size_t to_slice, cl_uint count,
                       const cl_event *waits, cl_event *event)
{
    return next.clEnqueueCopyBufferRect(queue, from, to, from_origin, to_origin, region, from_row,
                                        fault_is("ignored-offset") ? 0 : from_slice, to_row,
                                        to_slice, count, waits, event);
}

static cl_int fill(cl_command_queue queue, cl_mem buffer, const void *pattern, size_t unit,
                   size_t offset, size_t size, cl_uint count, const cl_event *waits,
                   cl_event *event)
{
    if (fault_is("fill-overrun") && offset + size + unit <= size_of(buffer))
        size += unit;
    return next.clEnqueueFillBuffer(queue, buffer, pattern, unit, offset, size, count, waits,
                                    event);
}

/* A blocking transfer that is really done only at the next clFinish. Those at offset 0, with which
 * the model sets and checks memory, are left alone. */
static struct {
    cl_mem buffer;
    size_t offset, size;
    void *host;
    bool is_read;
} late;

static cl_int read_buffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                          size_t size, void *host, cl_uint count, const cl_event *waits,
                          cl_event *event)
{
    if (!fault_is("early-return") || !offset)
        return next.clEnqueueReadBuffer(queue, buffer, blocking, offset, size, host, count, waits,
                                        event);
    late = (__typeof__(late)){buffer, offset, size, host, true};
    return CL_SUCCESS;
}

static cl_int write_buffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                           size_t size, const void *host, cl_uint count, const cl_event *waits,
                           cl_event *event)
{
    if (!fault_is("early-return") || !offset)
        return next.clEnqueueWriteBuffer(queue, buffer, blocking, offset, size, host, count, waits,
                                         event);
    late = (__typeof__(late)){buffer, offset, size, (void *)host, false};
    return CL_SUCCESS;
}

static cl_int finish(cl_command_queue queue)
{
    if (late.buffer && late.is_read)
        next.clEnqueueReadBuffer(queue, late.buffer, CL_TRUE, late.offset, late.size, late.host, 0,
                                 NULL, NULL);
    else if (late.buffer)
        next.clEnqueueWriteBuffer(queue, late.buffer, CL_TRUE, late.offset, late.size, late.host, 0,
                                  NULL, NULL);
    late.buffer = NULL;
    return next.clFinish(queue);
}

static void *map(cl_command_queue queue, cl_mem buffer, cl_bool blocking, cl_map_flags flags,
                 size_t offset, size_t size, cl_uint count, const cl_event *waits, cl_event *event,
                 cl_int *code)
{
    return next.clEnqueueMapBuffer(queue, buffer, blocking, flags,
                                   fault_is("ignored-offset") ? 0 : offset, size, count, waits,
                                   event, code);
}

static cl_mem sub_buffer(cl_mem parent, cl_mem_flags flags, cl_buffer_create_type type,
                         const void *info, cl_int *code)
{
    cl_buffer_region region = *(const cl_buffer_region *)info;
    if (fault_is("ignored-offset"))
        region.origin = 0;
    return next.clCreateSubBuffer(parent, flags, type, &region, code);
}

void layer_install(cl_icd_dispatch *dispatch)
{
    dispatch->clEnqueueCopyBuffer = copy;
    dispatch->clEnqueueCopyBufferRect = copy_box;
    dispatch->clEnqueueFillBuffer = fill;
    dispatch->clEnqueueReadBuffer = read_buffer;
    dispatch->clEnqueueWriteBuffer = write_buffer;
    dispatch->clFinish = finish;
    dispatch->clEnqueueMapBuffer = map;
    dispatch->clCreateSubBuffer = sub_buffer;
}
