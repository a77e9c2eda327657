/* Plants faults in command buffers, with the signatures of cl_khr_command_buffer before 0.9.5. */
#include "tests/support/layer.h"

#include <glib.h>

static cl_int (*real_copy)(void *, void *, cl_mem, cl_mem, size_t, size_t, size_t, cl_uint,
                           const cl_uint *, cl_uint *, void *);
static cl_int (*real_fill)(void *, void *, cl_mem, const void *, size_t, size_t, size_t, cl_uint,
                           const cl_uint *, cl_uint *, void *);
static void *(*real_create)(cl_uint, const cl_command_queue *, const void *, cl_int *);
static cl_int (*real_enqueue)(cl_uint, void *, void *, cl_uint, const cl_event *, cl_event *);

/* Of the newest command buffer. */
static cl_command_queue queue;
static unsigned copies, launches;

static void *create(cl_uint count, const cl_command_queue *queues, const void *properties,
                    cl_int *code)
{
    queue = queues[0];
    copies = launches = 0;
    return real_create(count, queues, properties, code);
}

static cl_int copy(void *buffer, void *on, cl_mem from, cl_mem to, size_t from_offset,
                   size_t to_offset, size_t size, cl_uint count, const cl_uint *waits,
                   cl_uint *point, void *handle)
{
    copies++;
    if ((fault_is("short-copy") || (fault_is("short-third-copy") && copies == 3)) && size > 1)
        size--;
    if (fault_is("ignored-offset"))
        to_offset -= to_offset % 4;
    if (fault_is("dropped-dependency") && count > 1)
        count--;
    return real_copy(buffer, on, from, to, from_offset, to_offset, size, count, waits, point,
                     handle);
}

static cl_int fill(void *buffer, void *on, cl_mem to, const void *pattern, size_t unit,
                   size_t offset, size_t size, cl_uint count, const cl_uint *waits, cl_uint *point,
                   void *handle)
{
    if (fault_is("fill-overrun") && offset)
        size += unit;
    return real_fill(buffer, on, to, pattern, unit, offset, size, count, waits, point, handle);
}

static cl_event new_user_event(void)
{
    cl_context context;
    next.clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof context, &context, NULL);
    return next.clCreateUserEvent(context, NULL);
}

/* Holds all commands back until the last is queued, and has the device's own thread release them.
 * Otherwise, on a busy machine, one branch could end before the next begins and hide the fault. */
static cl_int enqueue_at_once(void *buffer, cl_event *event)
{
    cl_event gate = new_user_event(), opened;
    next.clEnqueueMarkerWithWaitList(queue, 1, &gate, &opened);
    cl_int code = real_enqueue(0, NULL, buffer, 1, &opened, event);
    next.clReleaseEvent(opened);
    next.clSetUserEventStatus(gate, CL_COMPLETE);
    next.clReleaseEvent(gate);
    return code;
}

/* Gives an event that is already complete, and holds the work back until the next clFinish. */
static cl_event held;

static cl_int enqueue_late(void *buffer, cl_event *event)
{
    held = new_user_event();
    *event = new_user_event();
    next.clSetUserEventStatus(*event, CL_COMPLETE);
    return real_enqueue(0, NULL, buffer, 1, &held, NULL);
}

static cl_int finish(cl_command_queue waited_for)
{
    if (held) {
        next.clSetUserEventStatus(held, CL_COMPLETE);
        g_clear_pointer(&held, next.clReleaseEvent);
        next.clFinish(queue);
    }
    return next.clFinish(waited_for);
}

static cl_int enqueue(cl_uint queue_count, void *queues, void *buffer, cl_uint count,
                      const cl_event *waits, cl_event *event)
{
    launches++;
    if (fault_is("early-event"))
        return enqueue_late(buffer, event);
    if (fault_is("dropped-dependency"))
        return enqueue_at_once(buffer, event);
    if (fault_is("refused-replay") && launches == 3)
        return CL_INVALID_OPERATION;
    if ((fault_is("stale-replay") && launches > 1) || (fault_is("lost-replay") && launches == 3))
        return next.clEnqueueMarkerWithWaitList(queue, count, waits, event);
    if (fault_is("ignored-event") && count) {
        cl_int code = real_enqueue(queue_count, queues, buffer, 0, NULL, event);
        next.clFinish(queue);
        return code;
    }
    return real_enqueue(queue_count, queues, buffer, count, waits, event);
}

static cl_int finalize_nothing(G_GNUC_UNUSED void *buffer)
{
    return CL_SUCCESS;
}

static void *find(cl_platform_id platform, const char *name)
{
    const struct {
        const char *name;
        void *real, *ours;
    } rows[] = {
        {"clCreateCommandBufferKHR", &real_create, create},
        {"clCommandCopyBufferKHR", &real_copy, copy},
        {"clCommandFillBufferKHR", &real_fill, fill},
        {"clEnqueueCommandBufferKHR", &real_enqueue, enqueue},
    };
    void *function = next.clGetExtensionFunctionAddressForPlatform(platform, name);
    if (fault_is("missing-function") && g_str_equal(name, "clCommandFillBufferKHR"))
        return NULL;
    if (fault_is("never-finalized") && g_str_equal(name, "clFinalizeCommandBufferKHR"))
        return finalize_nothing;
    for (size_t i = 0; function && i < G_N_ELEMENTS(rows); i++) {
        if (g_str_equal(name, rows[i].name)) {
            *(void **)rows[i].real = function;
            return rows[i].ours;
        }
    }
    return function;
}

void layer_install(cl_icd_dispatch *dispatch)
{
    dispatch->clGetExtensionFunctionAddressForPlatform = find;
    dispatch->clFinish = finish;
}
