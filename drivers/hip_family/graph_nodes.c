/* Adding nodes, and setting and reading their parameters. */
#include "drivers/hip_family/graph.h"

#include <string.h>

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
        return copy.to_symbol
                   ? HIP_EDIT_NODE(edit, problem, to_symbol, HIP_SYMBOL_ARGUMENTS(copy))
                   : HIP_EDIT_NODE(edit, problem, from_symbol, HIP_SYMBOL_ARGUMENTS(copy));
    }
    const HipDialect *dialect = edit->device->runtime->dialect;
    if (op->kind == OP_KERNEL)
        edit->arguments->parameters = hip_launch_parameters(op->launch);
    if (!dialect->encode_node(edit->device, op, edit->arguments, problem))
        return false;
    return op->kind == OP_KERNEL ? HIP_EDIT_NODE(edit, problem, kernel, edit->arguments)
                                 : dialect->edit_node(edit, op, problem);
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
        ok = HIP_CALL(edit.device, KIND_API, problem, add_empty, HIP_NEW_NODE(&edit));
    else if (op->kind == OP_CHILD)
        ok = HIP_CALL(edit.device, KIND_API, problem, add_child, HIP_NEW_NODE(&edit),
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
    HipNodeValues values = device->runtime->dialect->decode_node(op, arguments);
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
    if (op->kind == OP_COPY && operation_dimensions(op) == 1 &&
        !device->runtime->dialect->reads_linear_copies)
        return true;
    HipArguments seen = {0}, expected = {0};
    const HipApi *api = device->api;
    const char *call = op->kind == OP_COPY   ? api->get_copy.name
                       : op->kind == OP_FILL ? api->get_fill.name
                                             : api->get_kernel.name;
    int (*get)(void *, void *) = op->kind == OP_COPY   ? api->get_copy.call
                                 : op->kind == OP_FILL ? api->get_fill.call
                                                       : api->get_kernel.call;
    if (!get)
        return hip_missing(call, problem);
    if (!device->runtime->dialect->encode_node(device, op, &expected, problem) ||
        !hip_check(device->runtime, get(handle, &seen), call, KIND_API, problem))
        return false;
    HipNodeValues got = decode(device, op, &seen), wanted = decode(device, op, &expected);
    return compare_values(call, &got, &wanted, problem) &&
           (op->kind != OP_KERNEL ||
            compare_parameters(call, op->launch, seen.parameters, problem));
}
