/* All three kinds of memory are fine-grained shared memory of the device beneath. */
#include "tests/stand_in/stand_in.h"

typedef struct {
    char *base;
    size_t size;
    ze_memory_type_t type;
} Allocation;

static GMutex lock;
static GSList *allocations;

static Allocation *find(const void *pointer)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&lock);
    for (const GSList *item = allocations; item; item = item->next) {
        Allocation *allocation = item->data;
        if ((uintptr_t)pointer - (uintptr_t)allocation->base < allocation->size)
            return allocation;
    }
    return NULL;
}

bool memory_holds(const void *pointer)
{
    return find(pointer) != NULL;
}

static ze_result_t allocate(ze_memory_type_t type, size_t size, size_t alignment, void **pointer)
{
    cl_ulong limit = 0;
    clGetDeviceInfo(host.device, CL_DEVICE_MAX_MEM_ALLOC_SIZE, sizeof limit, &limit, NULL);
    if (size == 0 || size > limit)
        return ZE_RESULT_ERROR_UNSUPPORTED_SIZE;
    if (alignment & (alignment - 1) || alignment > 128)
        return ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT;
    *pointer = clSVMAlloc(host.context, CL_MEM_READ_WRITE | CL_MEM_SVM_FINE_GRAIN_BUFFER, size, 0);
    if (!*pointer)
        return ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY;
    Allocation allocation = {*pointer, size, type};
    g_mutex_lock(&lock);
    allocations = g_slist_prepend(allocations, g_memdup2(&allocation, sizeof allocation));
    g_mutex_unlock(&lock);
    return ZE_RESULT_SUCCESS;
}

static ze_result_t allocate_device(G_GNUC_UNUSED ze_context_handle_t context,
                                   G_GNUC_UNUSED const ze_device_mem_alloc_desc_t *desc,
                                   size_t size, size_t alignment,
                                   G_GNUC_UNUSED ze_device_handle_t device, void **pointer)
{
    return allocate(ZE_MEMORY_TYPE_DEVICE, size, alignment, pointer);
}

static ze_result_t allocate_host(G_GNUC_UNUSED ze_context_handle_t context,
                                 G_GNUC_UNUSED const ze_host_mem_alloc_desc_t *desc, size_t size,
                                 size_t alignment, void **pointer)
{
    return allocate(ZE_MEMORY_TYPE_HOST, size, alignment, pointer);
}

static ze_result_t allocate_shared(G_GNUC_UNUSED ze_context_handle_t context,
                                   G_GNUC_UNUSED const ze_device_mem_alloc_desc_t *device_desc,
                                   G_GNUC_UNUSED const ze_host_mem_alloc_desc_t *host_desc,
                                   size_t size, size_t alignment,
                                   G_GNUC_UNUSED ze_device_handle_t device, void **pointer)
{
    return allocate(ZE_MEMORY_TYPE_SHARED, size, alignment, pointer);
}

static ze_result_t release(G_GNUC_UNUSED ze_context_handle_t context, void *pointer)
{
    Allocation *allocation = find(pointer);
    if (!allocation || allocation->base != pointer)
        return ZE_RESULT_ERROR_INVALID_ARGUMENT;
    g_mutex_lock(&lock);
    allocations = g_slist_remove(allocations, allocation);
    g_mutex_unlock(&lock);
    clSVMFree(host.context, pointer);
    g_free(allocation);
    return ZE_RESULT_SUCCESS;
}

static ze_result_t get_properties(G_GNUC_UNUSED ze_context_handle_t context, const void *pointer,
                                  ze_memory_allocation_properties_t *properties,
                                  ze_device_handle_t *device)
{
    const Allocation *allocation = find(pointer);
    properties->type = allocation ? allocation->type : ZE_MEMORY_TYPE_UNKNOWN;
    if (device)
        *device = NULL;
    return ZE_RESULT_SUCCESS;
}

static ze_result_t get_range(G_GNUC_UNUSED ze_context_handle_t context, const void *pointer,
                             void **base, size_t *size)
{
    const Allocation *allocation = find(pointer);
    if (!allocation)
        return ZE_RESULT_ERROR_INVALID_ARGUMENT;
    if (base)
        *base = allocation->base;
    if (size)
        *size = allocation->size;
    return ZE_RESULT_SUCCESS;
}

DEFINE_TABLE(Mem, mem, .pfnAllocDevice = allocate_device, .pfnAllocHost = allocate_host,
             .pfnAllocShared = allocate_shared, .pfnFree = release,
             .pfnGetAllocProperties = get_properties, .pfnGetAddressRange = get_range)
