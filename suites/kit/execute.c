/* Buffers and launches. A mistake in a case's own arguments is an error, never a finding. */
#include "suites/kit/test_private.h"

#include "drivers/memory.h"
#include "suites/kit/recorder.h"

#include <string.h>

static bool enter_device(Test *t, const char *step)
{
    if (test_device(t)->depth != DEPTH_EXECUTE)
        test_error(t, "the case needs a device, which a %s target lacks",
                   depth_names[test_device(t)->depth]);
    return test_enter(t, step);
}

bool test_can_launch(Test *t)
{
    if (test_device(t)->depth == DEPTH_EXECUTE)
        return test_running(t);
    test_checked(t);
    return false;
}

bool test_is_simulated(const Test *t)
{
    return facts_equal(test_device(t)->facts, "runtime", "oclgrind");
}

bool device_is_llvmpipe(const Device *device)
{
    const char *name = facts_get(device->facts, "device");
    return name && strstr(name, "llvmpipe");
}

static bool enter_transfer(Test *t, const Buffer *buffer, size_t offset, size_t size,
                           const char *step)
{
    if (test_running(t) && (offset > buffer->size || size > buffer->size - offset))
        test_error(t, "%zu bytes at %zu lie outside a buffer of %zu", size, offset, buffer->size);
    return enter_device(t, step);
}

Buffer *test_buffer_from(Test *t, const void *data, size_t size)
{
    Device *device = t->session->device;
    if (device->max_buffer_size && size > device->max_buffer_size)
        test_skip(t, "the device's buffers hold at most %" G_GUINT64_FORMAT " bytes, not %zu",
                  device->max_buffer_size, size);
    if (!enter_device(t, "allocating a buffer"))
        return NULL;
    Problem *problem = NULL;
    Buffer *buffer = device->driver->allocate(device, size, &problem);
    test_leave(t, problem);
    test_own_handle(t, buffer, (GDestroyNotify)device->driver->release_buffer);
    return test_write(t, buffer, 0, data, size) ? buffer : NULL;
}

bool bytes_are_poison(const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (((const uint8_t *)bytes)[i] != POISON_BYTE)
            return false;
    return true;
}

Buffer *test_buffer(Test *t, size_t size)
{
    g_autofree void *poison = memset(g_malloc(size + 1), POISON_BYTE, size);
    return test_buffer_from(t, poison, size);
}

static void pinned_free(void *pointer)
{
    Memory *memory = pointer;
    memory->device->driver->memory->release(memory);
    g_free(memory);
}

static void *try_to_pin(Test *t, size_t size)
{
    Device *device = t->session->device;
    if (!test_enter(t, "allocating pinned memory"))
        return NULL;
    Memory *memory = g_memdup2(&(Memory){device, MEMORY_PINNED, size}, sizeof *memory);
    g_autoptr(Problem) refusal = NULL;
    bool pinned = device->driver->memory->allocate(memory, &refusal) && memory->address;
    test_leave(t, NULL);
    test_own_handle(t, memory, pinned_free);
    return pinned ? memory->address : NULL;
}

void *test_alloc_pinned(Test *t, size_t size)
{
    const Device *device = test_device(t);
    void *pinned = NULL;
    if (!device->host_threads && device->driver->memory &&
        recorder_begin_probe("allocating pinned memory")) {
        pinned = try_to_pin(t, size);
        recorder_end_probe();
    }
    return pinned ? pinned : test_alloc(t, size);
}

bool test_write(Test *t, Buffer *buffer, size_t offset, const void *data, size_t size)
{
    if (!enter_transfer(t, buffer, offset, size, "writing a buffer"))
        return false;
    Problem *problem = NULL;
    test_device(t)->driver->write(buffer->device->queue, buffer, offset, data, size, &problem);
    return test_leave(t, problem);
}

bool test_read(Test *t, Buffer *buffer, size_t offset, void *data, size_t size)
{
    const char *step = t->device_busy ? "waiting for the device's results" : "reading a buffer";
    if (!enter_transfer(t, buffer, offset, size, step))
        return false;
    Problem *problem = NULL;
    if (test_device(t)->driver->read(buffer->device->queue, buffer, offset, data, size, &problem))
        t->device_busy = false;
    return test_leave(t, problem);
}

bool test_launch(Test *t, Kernel *kernel, const Launch *launch)
{
    size_t group = MAX(launch->local[0], 1) * MAX(launch->local[1], 1) * MAX(launch->local[2], 1);
    size_t limit = test_device(t)->max_group_size;
    if (limit && group > limit)
        test_skip(t, "the device's groups hold at most %zu work-items, not %zu", limit, group);
    g_autofree char *step = g_strconcat("launching ", kernel ? kernel->name : "", NULL);
    if (!enter_device(t, step))
        return false;
    Problem *problem = NULL;
    test_use_module(t, kernel->module);
    t->device_busy = true;
    t->spoiled = kernel->module->spoiled;
    test_device(t)->driver->launch(test_device(t)->queue, kernel, launch, &problem);
    return test_leave(t, problem);
}

bool test_finish(Test *t)
{
    if (!enter_device(t, "waiting for the device"))
        return false;
    Problem *problem = NULL;
    test_device(t)->driver->finish(test_device(t)->queue, &problem);
    t->device_busy = false;
    return test_leave(t, problem);
}
