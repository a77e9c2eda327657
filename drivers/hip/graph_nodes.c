/* The parameters of HIP's nodes. */
#include "drivers/hip/hip.h"

bool hip_encode_node(const HipDevice *device, const MemoryOperation *op, HipArguments *arguments,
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

HipNodeValues hip_decode_node(const MemoryOperation *op, HipArguments *arguments)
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

bool hip_edit_node(const HipNodeEdit *edit, const MemoryOperation *op, Problem **problem)
{
    if (op->kind == OP_FILL)
        return HIP_EDIT_NODE(edit, problem, fill, &edit->arguments->hip_fill);
    if (operation_dimensions(op) > 1)
        return HIP_EDIT_NODE(edit, problem, copy, &edit->arguments->hip_copy);
    return HIP_EDIT_NODE(edit, problem, copy_1d, place_address(&op->to), place_address(&op->from),
                         op->extent[0], hip_direction(op));
}
