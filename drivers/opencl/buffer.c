#include "drivers/opencl/opencl.h"

Buffer *opencl_allocate(Device *base, size_t size, Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)base;
    cl_int code;
    cl_mem memory =
        device->cl->clCreateBuffer(device->context, CL_MEM_READ_WRITE, size, NULL, &code);
    if (!opencl_check(code, "clCreateBuffer", KIND_API, problem))
        return NULL;
    OpenclBuffer *buffer = g_new(OpenclBuffer, 1);
    *buffer = (OpenclBuffer){{base, size}, memory};
    return &buffer->base;
}

void opencl_release_buffer(Buffer *buffer)
{
    ((OpenclDevice *)buffer->device)->cl->clReleaseMemObject(((OpenclBuffer *)buffer)->memory);
    g_free(buffer);
}

/* A blocking write may return before it completes, but has by then taken the caller's bytes. */
bool opencl_write(Queue *queue, Buffer *buffer, size_t offset, const void *data, size_t size,
                  Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)buffer->device;
    cl_int code = device->cl->clEnqueueWriteBuffer(opencl_queue_handle(queue),
                                                   ((OpenclBuffer *)buffer)->memory, CL_TRUE,
                                                   offset, size, data, 0, NULL, NULL);
    return opencl_check(code, "clEnqueueWriteBuffer", KIND_API, problem);
}

bool opencl_read(Queue *queue, Buffer *buffer, size_t offset, void *data, size_t size,
                 Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)buffer->device;
    cl_int code = device->cl->clEnqueueReadBuffer(opencl_queue_handle(queue),
                                                  ((OpenclBuffer *)buffer)->memory, CL_TRUE, offset,
                                                  size, data, 0, NULL, NULL);
    return opencl_check(code, "clEnqueueReadBuffer", KIND_API, problem);
}
