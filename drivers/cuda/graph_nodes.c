/* The parameters of CUDA's nodes. Its driver API has only the 3D form of a copy. */
#include "drivers/cuda/cuda.h"

bool cuda_encode_node(const HipDevice *device, const MemoryOperation *op, HipArguments *arguments,
                      Problem **problem)
{
    if (op->kind == OP_COPY) {
        arguments->cuda_copy = cuda_copy_of(op);
        return true;
    }
    if (op->kind == OP_FILL) {
        arguments->cuda_fill = (CudaFillNode){place_address(&op->to),
                                              op->to.row_pitch,
                                              hip_fill_value(op),
                                              op->pattern_size,
                                              op->extent[0] / op->pattern_size,
                                              op->extent[1]};
        return true;
    }
    const HipKernel *kernel = (HipKernel *)op->kernel;
    CudaKernelNode *node = &arguments->cuda_kernel;
    node->function = kernel->function;
    node->parameters = arguments->parameters;
    node->shared_bytes = launch_local_memory(op->launch);
    return (kernel->function || HIP_CALL(device, KIND_API, problem, function_of_symbol,
                                         &node->function, kernel->host_function)) &&
           hip_launch_shape(&device->base, op->launch, &node->grid, &node->block, problem);
}

static size_t first_byte(const CudaCopySide *side)
{
    return (size_t)(side->type == ABI_CUDA_HOST_MEMORY ? side->host : side->device) +
           side->origin.x + (side->origin.y + side->origin.z * side->rows) * side->pitch;
}

HipNodeValues cuda_decode_node(const MemoryOperation *op, HipArguments *arguments)
{
    const CudaCopy *copy = &arguments->cuda_copy;
    const CudaFillNode *fill = &arguments->cuda_fill;
    const CudaKernelNode *kernel = &arguments->cuda_kernel;
    if (op->kind == OP_COPY)
        return (HipNodeValues){first_byte(&copy->to), first_byte(&copy->from), copy->to.pitch,
                               copy->from.pitch,      copy->to.rows,           copy->from.rows,
                               copy->extent.x,        copy->extent.y,          copy->extent.z};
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

/* As HIP_EDIT_NODE, but adding and updating also take the context. */
#define EDIT_NODE(kind)                                                                            \
    (edit->action == EDIT_ADD ? HIP_CALL(device, KIND_API, problem, add_##kind##_in_context,       \
                                         HIP_NEW_NODE(edit), edit->arguments, device->context)     \
     : edit->action == EDIT_SET                                                                    \
         ? HIP_CALL(device, KIND_API, problem, set_##kind, *edit->node, edit->arguments)           \
         : HIP_CALL(device, KIND_API, problem, update_##kind##_in_context, edit->owner,            \
                    *edit->node, edit->arguments, device->context))

bool cuda_edit_node(const HipNodeEdit *edit, const MemoryOperation *op, Problem **problem)
{
    const HipDevice *device = edit->device;
    return op->kind == OP_COPY ? EDIT_NODE(copy) : EDIT_NODE(fill);
}
