#include "drivers/opencl/opencl.h"

static cl_image_format format_of(const ImageLayout *layout)
{
    static const cl_channel_order orders[] = {
        [IMAGE_R] = CL_R, [IMAGE_RG] = CL_RG, [IMAGE_RGBA] = CL_RGBA};
    static const cl_channel_type types[] = {
        [IMAGE_UNORM8] = CL_UNORM_INT8,     [IMAGE_UNORM16] = CL_UNORM_INT16,
        [IMAGE_SNORM8] = CL_SNORM_INT8,     [IMAGE_SNORM16] = CL_SNORM_INT16,
        [IMAGE_UINT8] = CL_UNSIGNED_INT8,   [IMAGE_UINT16] = CL_UNSIGNED_INT16,
        [IMAGE_UINT32] = CL_UNSIGNED_INT32, [IMAGE_SINT8] = CL_SIGNED_INT8,
        [IMAGE_SINT16] = CL_SIGNED_INT16,   [IMAGE_SINT32] = CL_SIGNED_INT32,
        [IMAGE_FLOAT16] = CL_HALF_FLOAT,    [IMAGE_FLOAT32] = CL_FLOAT,
    };
    return (cl_image_format){orders[layout->order], types[layout->type]};
}

static cl_mem_object_type type_of(const ImageLayout *layout)
{
    return layout->size[2]   ? CL_MEM_OBJECT_IMAGE3D
           : layout->size[1] ? CL_MEM_OBJECT_IMAGE2D
                             : CL_MEM_OBJECT_IMAGE1D;
}

static bool has_images(const OpenclDevice *device, Problem **problem)
{
    if (!opencl_device_number(device, CL_DEVICE_IMAGE_SUPPORT, sizeof(cl_bool)))
        return problem_unsupported(problem, "the device does not advertise images");
    return opencl_is_at_least(device, 1, 2) ||
           problem_unsupported(problem, "OpenCL has no clCreateImage before version 1.2");
}

static bool has_size(const OpenclDevice *device, const ImageLayout *layout, Problem **problem)
{
    static const cl_device_info flat[] = {CL_DEVICE_IMAGE2D_MAX_WIDTH,
                                          CL_DEVICE_IMAGE2D_MAX_HEIGHT};
    static const cl_device_info solid[] = {
        CL_DEVICE_IMAGE3D_MAX_WIDTH, CL_DEVICE_IMAGE3D_MAX_HEIGHT, CL_DEVICE_IMAGE3D_MAX_DEPTH};
    for (int d = 0; d < (layout->size[2] ? 3 : 2); d++) {
        size_t limit =
            opencl_device_number(device, layout->size[2] ? solid[d] : flat[d], sizeof limit);
        if (layout->size[d] > limit)
            return problem_unsupported(
                problem, "the device's images span at most %zu pixels in dimension %d, not %zu",
                limit, d, layout->size[d]);
    }
    return true;
}

static bool has_format(const OpenclDevice *device, const ImageLayout *layout, Problem **problem)
{
    cl_uint count = 0;
    cl_int code = device->cl->clGetSupportedImageFormats(device->context, CL_MEM_READ_WRITE,
                                                         type_of(layout), 0, NULL, &count);
    g_autofree cl_image_format *formats = g_new0(cl_image_format, count);
    if (code == CL_SUCCESS && count)
        code = device->cl->clGetSupportedImageFormats(device->context, CL_MEM_READ_WRITE,
                                                      type_of(layout), count, formats, NULL);
    if (!opencl_check(code, "clGetSupportedImageFormats", KIND_API, problem))
        return false;
    cl_image_format wanted = format_of(layout);
    for (cl_uint i = 0; i < count; i++)
        if (formats[i].image_channel_order == wanted.image_channel_order &&
            formats[i].image_channel_data_type == wanted.image_channel_data_type)
            return true;
    return problem_unsupported(problem, "the device does not advertise this format of image");
}

static Image *create(Device *base, const ImageLayout *layout, Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)base;
    if (!has_images(device, problem) || !has_size(device, layout, problem) ||
        !has_format(device, layout, problem))
        return NULL;
    cl_image_format format = format_of(layout);
    cl_image_desc shape = {type_of(layout), layout->size[0], layout->size[1], layout->size[2]};
    cl_int code;
    OpenclImage image = {{base, *layout},
                         device->cl->clCreateImage(device->context, CL_MEM_READ_WRITE, &format,
                                                   &shape, NULL, &code)};
    return opencl_check(code, "clCreateImage", KIND_API, problem) ? g_memdup2(&image, sizeof image)
                                                                  : NULL;
}

static void release(Image *image)
{
    ((OpenclDevice *)image->device)->cl->clReleaseMemObject(((OpenclImage *)image)->memory);
    g_free(image);
}

#define TRANSFER(call)                                                                             \
    opencl_check(((OpenclDevice *)image->device)                                                   \
                     ->cl->call(opencl_queue_handle(queue), ((OpenclImage *)image)->memory,        \
                                CL_TRUE, region->origin, region->extent, 0, 0, pixels, 0, NULL,    \
                                NULL),                                                             \
                 #call, KIND_API, problem)

static bool write_pixels(Queue *queue, Image *image, const ImageRegion *region, const void *pixels,
                         Problem **problem)
{
    return TRANSFER(clEnqueueWriteImage);
}

static bool read_pixels(Queue *queue, Image *image, const ImageRegion *region, void *pixels,
                        Problem **problem)
{
    return TRANSFER(clEnqueueReadImage);
}

const ImageDriver opencl_image = {
    .create = create,
    .release = release,
    .write = write_pixels,
    .read = read_pixels,
};
