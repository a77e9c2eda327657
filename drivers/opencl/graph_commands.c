/* Recording and updating commands, in the signature of each version. */
#include "drivers/opencl/graph.h"

#define UNWRAP(...) __VA_ARGS__
#define WAIT_TYPES cl_uint, const cl_uint *, cl_uint *, void **

/* Version 0.9.5 put `properties` third in every command; kernels always had it. */
#define RECORD(types, ...)                                                                         \
    (graph->version >= CL_MAKE_VERSION(0, 9, 5) || op->kind == OP_KERNEL                           \
         ? ((cl_int(*)(void *, void *, void *, UNWRAP types))function)(graph->handle, NULL, NULL,  \
                                                                       __VA_ARGS__)                \
         : ((cl_int(*)(void *, void *, UNWRAP types))function)(graph->handle, NULL, __VA_ARGS__))

static const char *command_name(const MemoryOperation *op)
{
    switch (op->kind) {
    case OP_COPY:
        return opencl_is_svm_operation(op)     ? "clCommandSVMMemcpyKHR"
               : operation_dimensions(op) == 1 ? "clCommandCopyBufferKHR"
                                               : "clCommandCopyBufferRectKHR";
    case OP_FILL:
        return opencl_is_svm_operation(op) ? "clCommandSVMMemFillKHR" : "clCommandFillBufferKHR";
    case OP_KERNEL:
        return "clCommandNDRangeKernelKHR";
    default:
        return "clCommandBarrierWithWaitListKHR";
    }
}

static cl_int record(OpenclGraph *graph, void *function, const MemoryOperation *op,
                     const cl_uint *waits, cl_uint count)
{
    const MemoryPlace *to = &op->to, *from = &op->from;
    cl_uint *point = &graph->sync_points[graph->base.node_count];
    if (op->kind == OP_EMPTY)
        return RECORD((WAIT_TYPES), count, waits, point, NULL);
    if (op->kind == OP_KERNEL)
        return RECORD(
            (cl_kernel, cl_uint, const size_t *, const size_t *, const size_t *, WAIT_TYPES),
            ((OpenclKernel *)op->kernel)->kernel, launch_dimensions(op->launch),
            launch_has_offset(op->launch) ? op->launch->offset : NULL, op->launch->global,
            op->launch->local, count, waits, point,
            graph->updatable ? &graph->commands[graph->base.node_count] : NULL);
    if (op->kind == OP_FILL && opencl_is_svm_operation(op))
        return RECORD((void *, const void *, size_t, size_t, WAIT_TYPES), place_address(to),
                      op->pattern, op->pattern_size, op->extent[0], count, waits, point, NULL);
    if (op->kind == OP_FILL)
        return RECORD((cl_mem, const void *, size_t, size_t, size_t, WAIT_TYPES),
                      opencl_place_buffer(to), op->pattern, op->pattern_size, to->origin[0],
                      op->extent[0], count, waits, point, NULL);
    if (opencl_is_svm_operation(op))
        return RECORD((void *, const void *, size_t, WAIT_TYPES), place_address(to),
                      place_address(from), op->extent[0], count, waits, point, NULL);
    if (operation_dimensions(op) == 1)
        return RECORD((cl_mem, cl_mem, size_t, size_t, size_t, WAIT_TYPES),
                      opencl_place_buffer(from), opencl_place_buffer(to), from->origin[0],
                      to->origin[0], op->extent[0], count, waits, point, NULL);
    return RECORD((cl_mem, cl_mem, const size_t *, const size_t *, const size_t *, size_t, size_t,
                   size_t, size_t, WAIT_TYPES),
                  opencl_place_buffer(from), opencl_place_buffer(to), from->origin, to->origin,
                  op->extent, from->row_pitch, from->slice_pitch, to->row_pitch, to->slice_pitch,
                  count, waits, point, NULL);
}

bool opencl_graph_record(OpenclGraph *graph, const MemoryOperation *op, const cl_uint *waits,
                         cl_uint wait_count, Problem **problem)
{
    const char *name = command_name(op);
    void *function = opencl_extension_function((OpenclDevice *)graph->base.device, name, problem);
    if (!function || (op->kind == OP_KERNEL && !opencl_set_operation_args(op, problem)))
        return false;
    cl_int code = record(graph, function, op, wait_count ? waits : NULL, wait_count);
    if (op->kind == OP_KERNEL
            ? !opencl_check_launch(code, name, KIND_API, op->kernel, op->launch, problem)
            : !opencl_check(code, name, KIND_API, problem))
        return false;
    if (op->kind == OP_KERNEL && launch_has_offset(op->launch))
        graph->with_offset |= NODE(graph->base.node_count);
    graph->base.node_count++;
    return true;
}

/* The layouts of cl_khr_command_buffer_mutable_dispatch from version 0.9.2. */
typedef struct {
    cl_uint index;
    size_t size;
    const void *value;
} OpenclMutableArg;

typedef struct {
    void *command;
    cl_uint arg_count, svm_arg_count, exec_info_count, dimensions;
    const OpenclMutableArg *args, *svm_args;
    const void *exec_infos;
    const size_t *global_offset, *global_size, *local_size;
} OpenclMutableDispatch;

bool opencl_graph_update(OpenclGraph *graph, unsigned node, const MemoryOperation *op,
                         Problem **problem)
{
    const char *name = "clUpdateMutableCommandsKHR";
    if (op->kind != OP_KERNEL)
        return problem_unsupported(problem, "an OpenCL command buffer can update only kernels");
    if (launch_has_offset(op->launch) || graph->with_offset & NODE(node))
        return problem_ours(problem,
                            "an updatable command buffer is not asked for mutable offsets");
    cl_int (*update)(void *, cl_uint, const cl_uint *, const void **) =
        opencl_extension_function((OpenclDevice *)graph->base.device, name, problem);
    if (!update)
        return false;
    const Launch *launch = op->launch;
    g_autofree OpenclMutableArg *args = g_new(OpenclMutableArg, launch->arg_count);
    for (cl_uint i = 0; i < launch->arg_count; i++) {
        args[i].index = i;
        args[i].value = opencl_argument(&launch->args[i], &args[i].size);
    }
    OpenclMutableDispatch dispatch = {.command = graph->commands[node],
                                      .arg_count = launch->arg_count,
                                      .dimensions = launch_dimensions(launch),
                                      .args = args,
                                      .global_size = launch->global};
    const cl_uint dispatch_type = 0;
    cl_int code = update(graph->handle, 1, &dispatch_type, (const void *[]){&dispatch});
    return opencl_check(code, name, KIND_API, problem);
}
