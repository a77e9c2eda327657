#include "drivers/staging.h"

#include "drivers/hip/hip.h"
#include "drivers/opencl/opencl.h"

#include <dlfcn.h>

static void pin_opencl(Staging *staging, size_t size)
{
    const OpenclDevice *device = (const OpenclDevice *)staging->device;
    cl_mem buffer =
        device->cl->clCreateBuffer(device->context, CL_MEM_ALLOC_HOST_PTR, size, NULL, NULL);
    if (!buffer)
        return;
    staging->memory = device->cl->clEnqueueMapBuffer(
        device->queue, buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, size, 0, NULL, NULL, NULL);
    if (staging->memory)
        staging->handle = buffer;
    else
        device->cl->clReleaseMemObject(buffer);
}

static void unpin_opencl(Staging *staging)
{
    const OpenclDevice *device = (const OpenclDevice *)staging->device;
    device->cl->clEnqueueUnmapMemObject(device->queue, staging->handle, staging->memory, 0, NULL,
                                        NULL);
    device->cl->clFinish(device->queue);
    device->cl->clReleaseMemObject(staging->handle);
}

/* HIP and CUDA differ only in the names. The handle is the function that frees the memory. */
static void pin_by_name(Staging *staging, size_t size, const char *allocate_name,
                        const char *free_name)
{
    void *library = ((const HipRuntime *)staging->device->runtime)->api_library;
    int (*allocate)(void **, size_t, unsigned) = dlsym(library, allocate_name);
    void *release = dlsym(library, free_name);
    if (allocate && release && allocate(&staging->memory, size, 0) == 0)
        staging->handle = release;
}

Staging *staging_new(const Device *device, size_t size)
{
    Staging *staging = g_new0(Staging, 1);
    staging->device = device;
    const Driver *driver = device->host_threads ? NULL : device->driver;
    if (driver == &opencl_driver)
        pin_opencl(staging, size);
    else if (driver == &cuda_driver)
        pin_by_name(staging, size, "cuMemHostAlloc", "cuMemFreeHost");
    else if (driver == &hip_driver)
        pin_by_name(staging, size, "hipHostMalloc", "hipHostFree");
    if (!staging->handle)
        staging->memory = g_malloc0(size);
    return staging;
}

void staging_free(Staging *staging)
{
    if (!staging->handle)
        g_free(staging->memory);
    else if (staging->device->driver == &opencl_driver)
        unpin_opencl(staging);
    else
        ((int (*)(void *))staging->handle)(staging->memory);
    g_free(staging);
}
