/* Adding nodes, and setting and reading their parameters. */
#include "drivers/hip/graph.h"

#include <string.h>

static bool hip_encode(const HipDevice *device, const MemoryOperation *op, HipArguments *arguments,
                       Problem **problem)
{
    if (op->kind == OP_COPY) {
        arguments->hip_copy = hip_copy_of(op);
        return true;
    }
    if (op->kind == OP_FILL) {
        arguments->hip_fill = (HipFillNode){
            place_address(&op->to), op->pattern_size,   op->extent[1],
            op->to.row_pitch,       hip_fill_value(op), op->extent[0] / op->pattern_size};
        return true;
    }
    HipKernelNode *node = &arguments->hip_kernel;
    node->function = (void *)((HipKernel *)op->kernel)->host_function;
    node->parameters = arguments->parameters;
    node->shared_bytes = launch_local_memory(op->launch);
    if (!node->function)
        return problem_ours(problem, "a HIP kernel node needs a kernel built ahead of time");
    return hip_launch_shape(&device->base, op->launch, &node->grid, &node->block, problem);
}

static size_t first_byte(const HipCopySide *side)
{
    return (size_t)side->memory.address + side->origin.x +
           (side->origin.y + side->origin.z * side->memory.rows) * side->memory.pitch;
}

static HipNodeValues hip_decode(const MemoryOperation *op, HipArguments *arguments)
{
    const HipCopy *copy = &arguments->hip_copy;
    const HipFillNode *fill = &arguments->hip_fill;
    const HipKernelNode *kernel = &arguments->hip_kernel;
    if (op->kind == OP_COPY)
        return (HipNodeValues){
            first_byte(&copy->to),   first_byte(&copy->from), copy->to.memory.pitch,
            copy->from.memory.pitch, copy->to.memory.rows,    copy->from.memory.rows,
            copy->extent.x,          copy->extent.y,          copy->extent.z};
    if (op->kind == OP_FILL)
        return (HipNodeValues){.to = (size_t)fill->address,
                               .to_pitch = fill->pitch,
                               .width = fill->width,
                               .height = fill->height,
                               .element_size = fill->element_size,
                               .value = fill->value};
    arguments->parameters = kernel->parameters;
    return (HipNodeValues){
        .function = (size_t)kernel->function, .blocks = kernel->grid.x, .threads = kernel->block.x};
}

static bool hip_edit(const HipNodeEdit *edit, const MemoryOperation *op, Problem **problem)
{
    if (op->kind == OP_FILL)
        return HIP_EDIT_NODE(edit, NULL, problem, fill, &edit->arguments->hip_fill);
    if (operation_dimensions(op) > 1)
        return HIP_EDIT_NODE(edit, NULL, problem, copy, &edit->arguments->hip_copy);
    return HIP_EDIT_NODE(edit, NULL, problem, copy_1d, place_address(&op->to),
                         place_address(&op->from), op->extent[0], hip_direction(op));
}

const HipNodeDialect hip_nodes = {hip_encode, hip_decode, hip_edit};

static const HipNodeDialect *dialect_of(const HipDevice *device)
{
    return hip_is_cuda(device) ? &cuda_nodes : &hip_nodes;
}

static HipNodeEdit begin_edit(HipGraph *graph, unsigned node)
{
    HipArguments *arguments = g_new0(HipArguments, 1);
    g_ptr_array_add(graph->arguments, arguments);
    return (HipNodeEdit){EDIT_SET, (HipDevice *)graph->base.device, graph->handle,
                         &graph->nodes[node], .arguments = arguments};
}

static bool edit_node(const HipNodeEdit *edit, const MemoryOperation *op, Problem **problem)
{
    if (op->kind == OP_COPY && operation_uses(op, MEMORY_SYMBOL)) {
        HipSymbolCopy copy = hip_symbol_copy_of(op);
        return copy.to_symbol ? HIP_EDIT_NODE(edit, copy.module, problem, to_symbol,
                                              HIP_SYMBOL_ARGUMENTS(copy))
                              : HIP_EDIT_NODE(edit, copy.module, problem, from_symbol,
                                              HIP_SYMBOL_ARGUMENTS(copy));
    }
    const HipNodeDialect *dialect = dialect_of(edit->device);
    if (op->kind == OP_KERNEL)
        edit->arguments->parameters = hip_launch_parameters(op->launch);
    if (!dialect->encode(edit->device, op, edit->arguments, problem))
        return false;
    return op->kind == OP_KERNEL ? HIP_EDIT_NODE(edit, NULL, problem, kernel, edit->arguments)
                                 : dialect->edit(edit, op, problem);
}

bool hip_graph_add(Graph *base, const MemoryOperation *op, GraphNodeSet after, Problem **problem)
{
    HipGraph *graph = (HipGraph *)base;
    HipNodeEdit edit = begin_edit(graph, base->node_count);
    edit.action = EDIT_ADD;
    for (unsigned i = 0; i < base->node_count; i++)
        if (after & NODE(i))
            edit.arguments->dependencies[edit.dependency_count++] = graph->nodes[i];
    bool ok;
    if (op->kind == OP_EMPTY)
        ok = HIP_INVOKE(edit.device, problem, add_empty, HIP_NEW_NODE(&edit));
    else if (op->kind == OP_CHILD)
        ok = HIP_INVOKE(edit.device, problem, add_child, HIP_NEW_NODE(&edit),
                        ((HipGraph *)op->child)->handle);
    else
        ok = edit_node(&edit, op, problem);
    base->node_count += ok;
    return ok;
}

bool hip_graph_set_node(Graph *base, unsigned node, const MemoryOperation *op, Problem **problem)
{
    HipNodeEdit edit = begin_edit((HipGraph *)base, node);
    return edit_node(&edit, op, problem);
}

bool hip_graph_update_node(GraphExecutable *base, unsigned node, const MemoryOperation *op,
                           Problem **problem)
{
    const HipExecutable *executable = (HipExecutable *)base;
    HipNodeEdit edit = begin_edit((HipGraph *)base->graph, node);
    edit.action = EDIT_UPDATE;
    edit.owner = executable->handle;
    return edit_node(&edit, op, problem);
}

/* A runtime may store any pitch that the operation's shape does not use. */
static HipNodeValues decode(const HipDevice *device, const MemoryOperation *op,
                            HipArguments *arguments)
{
    HipNodeValues values = dialect_of(device)->decode(op, arguments);
    if (operation_dimensions(op) < 3)
        values.to_rows = values.from_rows = 0;
    if (operation_dimensions(op) < 2)
        values.to_pitch = values.from_pitch = 0;
    return values;
}

static bool compare_values(const char *call, const HipNodeValues *seen,
                           const HipNodeValues *expected, Problem **problem)
{
    static const char *const names[] = {"destination",
                                        "source",
                                        "destination pitch",
                                        "source pitch",
                                        "destination height",
                                        "source height",
                                        "width",
                                        "height",
                                        "depth",
                                        "element size",
                                        "value",
                                        "function",
                                        "grid size",
                                        "block size"};
    G_STATIC_ASSERT(G_N_ELEMENTS(names) * sizeof(size_t) == sizeof(HipNodeValues));
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        size_t got = G_STRUCT_MEMBER(size_t, seen, i * sizeof got);
        size_t wanted = G_STRUCT_MEMBER(size_t, expected, i * sizeof wanted);
        if (got != wanted)
            return problem_finding(problem, KIND_API, "%s gives the %s %#zx, expected %#zx", call,
                                   names[i], got, wanted);
    }
    return true;
}

static bool compare_parameters(const char *call, const Launch *launch, void *const *seen,
                               Problem **problem)
{
    g_autofree void **expected = hip_launch_parameters(launch);
    for (size_t a = 0, i = 0; a < launch->arg_count; a++) {
        const Arg *arg = &launch->args[a];
        if (arg->local)
            continue;
        if (!seen || !seen[i] ||
            memcmp(seen[i], expected[i], arg->buffer ? sizeof(void *) : arg->size) != 0)
            return problem_finding(problem, KIND_API, "%s gives another value for argument %zu",
                                   call, i);
        i++;
    }
    return true;
}

bool hip_graph_verify_node(Graph *base, unsigned node, const MemoryOperation *op, Problem **problem)
{
    const HipDevice *device = (HipDevice *)base->device;
    void *handle = ((HipGraph *)base)->nodes[node];
    /* HIP has no call that reads a copy in its linear or symbol form. */
    if (op->kind == OP_COPY && operation_dimensions(op) == 1 && !hip_is_cuda(device))
        return true;
    HipArguments seen = {0}, expected = {0};
    HipEntry entry = op->kind == OP_COPY   ? ENTRY_get_copy
                     : op->kind == OP_FILL ? ENTRY_get_fill
                                           : ENTRY_get_kernel;
    const char *call = hip_entry_name(device, entry);
    HipEntry_get_copy get = hip_find_entry(device, NULL, entry);
    if (!get)
        return hip_missing(call, problem);
    if (!dialect_of(device)->encode(device, op, &expected, problem) ||
        !hip_check(device->runtime, get(handle, &seen), call, KIND_API, problem))
        return false;
    HipNodeValues got = decode(device, op, &seen), wanted = decode(device, op, &expected);
    return compare_values(call, &got, &wanted, problem) &&
           (op->kind != OP_KERNEL ||
            compare_parameters(call, op->launch, seen.parameters, problem));
}
