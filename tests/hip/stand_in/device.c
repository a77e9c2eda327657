/* The stand-in's one device, its memory and its stream. */
#include "tests/hip/stand_in/stand_in.h"

#include <stdlib.h>
#include <string.h>

bool fault_is(const char *name)
{
    return g_strcmp0(g_getenv("FAULT"), name) == 0;
}

char *folder_new(void)
{
    /* Not g_get_tmp_dir, which remembers its first answer. */
    const char *parent = g_getenv("TMPDIR");
    return g_mkdtemp(g_build_filename(parent ? parent : "/tmp", "stand-in-XXXXXX", NULL));
}

const char *hipGetErrorName(int code)
{
    return code == LAUNCH_FAILURE ? "hipErrorLaunchFailure"
           : code == NOT_FOUND    ? "hipErrorNotFound"
                                  : "hipErrorUnknown";
}

int hipGetDeviceCount(int *count)
{
    if (fault_is("old-driver"))
        return ABI_INSUFFICIENT_DRIVER;
    *count = fault_is("twin-devices") ? 2 : !fault_is("no-device");
    return *count ? SUCCESS : ABI_NO_DEVICE;
}

int hipSetDevice(int ordinal)
{
    return ordinal == 0 || (ordinal == 1 && fault_is("twin-devices")) ? SUCCESS
                                                                      : ABI_INVALID_DEVICE;
}

int hipDeviceGet(int *device, int ordinal)
{
    *device = ordinal;
    return hipSetDevice(ordinal);
}

int hipDeviceGetName(char *name, int size, int device)
{
    g_strlcpy(name, "stand-in", size);
    return hipSetDevice(device);
}

int hipDeviceGetUuid(unsigned char *uuid, int device)
{
    for (int i = 0; i < 16; i++)
        uuid[i] = 0x11 * i;
    return hipSetDevice(device);
}

int hipDeviceTotalMem(size_t *size, int device)
{
    *size = 1 << 30;
    return hipSetDevice(device);
}

int hipGetDevicePropertiesR0600(void *properties, int device)
{
    G_STRUCT_MEMBER(int, properties, ABI_HIP6_MAX_THREADS) = MAX_THREADS;
    return hipSetDevice(device);
}

/* Copies happen as late as they may, so that a caller which forgets to wait reads stale data. */
typedef struct {
    void *to;
    const void *from;
    size_t size;
} Copy;

static struct {
    GQueue copies;
    int error;
} stream;

void stream_drain(void)
{
    for (Copy *copy; (copy = g_queue_pop_head(&stream.copies)); g_free(copy))
        memcpy(copy->to, copy->from, copy->size);
}

void stream_fail(int code)
{
    stream.error = code;
}

int hipStreamCreateWithFlags(void **handle, G_GNUC_UNUSED unsigned flags)
{
    *handle = &stream;
    return SUCCESS;
}

int hipStreamSynchronize(void *handle)
{
    stream_drain();
    return handle == &stream ? stream.error : INVALID_VALUE;
}

int hipMemcpyHtoDAsync(void *to, const void *from, size_t size, void *handle)
{
    g_queue_push_tail(&stream.copies, g_memdup2(&(Copy){to, from, size}, sizeof(Copy)));
    return handle == &stream ? SUCCESS : INVALID_VALUE;
}

int hipMemcpyDtoHAsync(void *to, void *from, size_t size, void *handle)
{
    return hipMemcpyHtoDAsync(to, from, size, handle);
}

int hipMemGetInfo(size_t *available, size_t *total)
{
    hipDeviceTotalMem(total, 0);
    *available = fault_is("device-is-full") ? 0 : *total;
    return SUCCESS;
}

int hipMalloc(void **address, size_t size)
{
    if (fault_is("device-is-full") || fault_is("allocation-fails"))
        return ABI_OUT_OF_MEMORY;
    return posix_memalign(address, 256, size) == 0 ? SUCCESS : INVALID_VALUE;
}

int hipFree(void *address)
{
    stream_drain();
    free(address);
    return SUCCESS;
}
