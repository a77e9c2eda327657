/* A command buffer's life. */
#include "drivers/opencl/graph.h"

#include <string.h>

cl_uint opencl_extension_version(const OpenclDevice *device, const char *name)
{
    size_t size = 0;
    device->cl->clGetDeviceInfo(device->id, CL_DEVICE_EXTENSIONS_WITH_VERSION, 0, NULL, &size);
    g_autofree cl_name_version *rows = g_malloc0(size + 1);
    device->cl->clGetDeviceInfo(device->id, CL_DEVICE_EXTENSIONS_WITH_VERSION, size, rows, NULL);
    for (size_t i = 0; i < size / sizeof *rows; i++)
        if (strncmp(rows[i].name, name, sizeof rows[i].name) == 0)
            return rows[i].version;
    return 0;
}

void *opencl_extension_function(const OpenclDevice *device, const char *name, Problem **problem)
{
    void *function = device->cl->clGetExtensionFunctionAddressForPlatform(device->platform, name);
    if (!function)
        problem_finding(problem, KIND_MISSING_SYMBOL, "%s is advertised but missing", name);
    return function;
}

bool opencl_graph_call(const OpenclGraph *graph, const char *name, Problem **problem)
{
    cl_int (*call)(void *) =
        opencl_extension_function((OpenclDevice *)graph->base.device, name, problem);
    return call && opencl_check(call(graph->handle), name, KIND_API, problem);
}

static cl_bitfield device_bits(const OpenclDevice *device, cl_device_info name)
{
    cl_bitfield bits = 0;
    device->cl->clGetDeviceInfo(device->id, name, sizeof bits, &bits, NULL);
    return bits;
}

static bool accepts(Device *base, const MemoryOperation *op, Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)base;
    if (op->kind == OP_CHILD)
        return problem_unsupported(problem, "an OpenCL command buffer cannot hold another");
    if (op->kind != OP_COPY && op->kind != OP_FILL)
        return true;
    if (!opencl_has_command(device, op, problem))
        return false;
    if (opencl_is_svm_operation(op))
        return opencl_extension_version(device, "cl_khr_command_buffer") >=
                   CL_MAKE_VERSION(0, 9, 4) ||
               problem_unsupported(problem, "cl_khr_command_buffer has no SVM before 0.9.4");
    return !(operation_uses(op, MEMORY_PAGEABLE) || operation_uses(op, MEMORY_PINNED)) ||
           problem_unsupported(problem, "an OpenCL command buffer has no reads or writes");
}

/* Only on an out-of-order queue do the sync points alone order the commands. */
static cl_bitfield queue_properties(const OpenclDevice *device, cl_uint version, bool in_order)
{
    const cl_bitfield unordered = CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
    bool supported =
        version >= CL_MAKE_VERSION(0, 9, 6)
            ? device_bits(device, COMMANDS_DEVICE_SUPPORTED_QUEUE_PROPERTIES) & unordered
            : device_bits(device, COMMANDS_DEVICE_CAPABILITIES) & COMMANDS_CAN_BE_OUT_OF_ORDER;
    cl_bitfield wanted = supported && !in_order ? unordered : 0;
    return device_bits(device, COMMANDS_DEVICE_REQUIRED_QUEUE_PROPERTIES) |
           (wanted & device_bits(device, CL_DEVICE_QUEUE_PROPERTIES));
}

static bool choose_flags(OpenclGraph *graph, const GraphOptions *options, Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)graph->base.device;
    const cl_bitfield fields = COMMANDS_MUTABLE_ARGUMENTS | COMMANDS_MUTABLE_GLOBAL_SIZE;
    cl_properties *flags = &graph->properties[1];
    graph->properties[0] = COMMANDS_FLAGS;
    if (options->updatable) {
        if (opencl_extension_version(device, "cl_khr_command_buffer_mutable_dispatch") <
                CL_MAKE_VERSION(0, 9, 2) ||
            (device_bits(device, COMMANDS_DEVICE_MUTABLE_FIELDS) & fields) != fields)
            return problem_unsupported(problem, "an update needs mutable arguments and sizes, from "
                                                "cl_khr_command_buffer_mutable_dispatch 0.9.2");
        *flags |= COMMANDS_FLAG_MUTABLE;
    }
    /* From 0.9.8, launches that wait for each other are no longer simultaneous use. */
    bool can = device_bits(device, COMMANDS_DEVICE_CAPABILITIES) & COMMANDS_CAN_BE_SIMULTANEOUS;
    if (options->queued_launches && can)
        *flags |= COMMANDS_FLAG_SIMULTANEOUS;
    return !options->queued_launches || can || graph->version >= CL_MAKE_VERSION(0, 9, 8) ||
           problem_unsupported(problem, "the device does not advertise simultaneous use");
}

static bool open_graph(OpenclGraph *graph, const GraphOptions *options, Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)graph->base.device;
    const char *name = "clCreateCommandBufferKHR";
    graph->version = opencl_extension_version(device, "cl_khr_command_buffer");
    if (!graph->version)
        return problem_unsupported(problem, "the device gives no version for "
                                            "cl_khr_command_buffer, so its signatures are unknown");
    void *(*create_buffer)(cl_uint, const cl_command_queue *, const cl_properties *, cl_int *) =
        opencl_extension_function(device, name, problem);
    if (!create_buffer || !choose_flags(graph, options, problem))
        return false;
    cl_int code;
    graph->queue = device->cl->clCreateCommandQueue(
        device->context, device->id, queue_properties(device, graph->version, options->in_order),
        &code);
    if (!opencl_check(code, "clCreateCommandQueue", KIND_API, problem))
        return false;
    graph->handle =
        create_buffer(1, &graph->queue, graph->properties[1] ? graph->properties : NULL, &code);
    return opencl_check(code, name, KIND_API, problem);
}

static void release(Graph *base)
{
    OpenclGraph *graph = (OpenclGraph *)base;
    const cl_icd_dispatch *cl = ((OpenclDevice *)base->device)->cl;
    g_autoptr(Problem) ignored = NULL;
    if (graph->queue)
        cl->clFinish(graph->queue);
    g_clear_pointer(&graph->launched, cl->clReleaseEvent);
    if (graph->handle)
        opencl_graph_call(graph, "clReleaseCommandBufferKHR", &ignored);
    g_clear_pointer(&graph->queue, cl->clReleaseCommandQueue);
    g_free(graph);
}

static Graph *create(Device *device, const GraphOptions *options, Problem **problem)
{
    OpenclGraph *graph = g_new0(OpenclGraph, 1);
    graph->base.device = device;
    graph->updatable = options->updatable;
    if (open_graph(graph, options, problem))
        return &graph->base;
    release(&graph->base);
    return NULL;
}

static bool add(Graph *base, const MemoryOperation *op, GraphNodeSet after, Problem **problem)
{
    OpenclGraph *graph = (OpenclGraph *)base;
    cl_uint waits[MAX_NODES], count = 0;
    for (unsigned i = 0; i < base->node_count; i++)
        if (after & NODE(i))
            waits[count++] = graph->sync_points[i];
    return opencl_graph_record(graph, op, waits, count, problem);
}

static GraphExecutable *instantiate(Graph *graph, Problem **problem)
{
    bool ok = opencl_graph_call((OpenclGraph *)graph, "clFinalizeCommandBufferKHR", problem);
    return ok ? executable_new(graph) : NULL;
}

bool opencl_graph_enqueue(OpenclGraph *graph, cl_command_queue other_queue, cl_event after,
                          Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)graph->base.device;
    const char *name = "clEnqueueCommandBufferKHR";
    if (!graph->enqueue)
        graph->enqueue = opencl_extension_function(device, name, problem);
    if (!graph->enqueue)
        return false;
    cl_event event = NULL;
    cl_int code = graph->enqueue(other_queue ? 1 : 0, other_queue ? &other_queue : NULL,
                                 graph->handle, after ? 1 : 0, after ? &after : NULL, &event);
    if (!opencl_check(code, name, KIND_LAUNCH, problem))
        return false;
    g_clear_pointer(&graph->launched, device->cl->clReleaseEvent);
    graph->launched = event;
    return true;
}

static bool launch(GraphExecutable *executable, Problem **problem)
{
    OpenclGraph *graph = (OpenclGraph *)executable->graph;
    return opencl_graph_enqueue(graph, NULL, graph->launched, problem);
}

/* The event alone says that the buffer has finished and may be enqueued again. */
static bool wait_for(GraphExecutable *executable, Problem **problem)
{
    OpenclGraph *graph = (OpenclGraph *)executable->graph;
    const cl_icd_dispatch *cl = ((OpenclDevice *)executable->device)->cl;
    cl_int code = cl->clWaitForEvents(1, &graph->launched);
    g_clear_pointer(&graph->launched, cl->clReleaseEvent);
    return opencl_check(code, "clWaitForEvents", KIND_LAUNCH, problem);
}

static bool update_node(GraphExecutable *executable, unsigned node, const MemoryOperation *op,
                        Problem **problem)
{
    return opencl_graph_update((OpenclGraph *)executable->graph, node, op, problem);
}

const GraphDriver opencl_graph = {
    .noun = "an OpenCL command buffer",
    .captures_patterns = true,
    .accepts = accepts,
    .create = create,
    .release = release,
    .add = add,
    .instantiate = instantiate,
    .release_executable = executable_free,
    .launch = launch,
    .wait = wait_for,
    .update_node = update_node,
};
