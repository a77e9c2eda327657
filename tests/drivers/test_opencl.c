/* The OpenCL driver, on PoCL. */
#include "tests/drivers/checks.h"

#include "drivers/opencl/opencl.h"

static QueueEvent *gate_new(Device *base)
{
    const OpenclDevice *opencl = (OpenclDevice *)base;
    OpenclEvent event = {{base}, opencl->cl->clCreateUserEvent(opencl->context, NULL)};
    g_assert_nonnull(event.handle);
    return g_memdup2(&event, sizeof event);
}

static void gate_open(QueueEvent *gate)
{
    g_assert_cmpint(((OpenclDevice *)device)
                        ->cl->clSetUserEventStatus(((OpenclEvent *)gate)->handle, CL_COMPLETE),
                    ==, CL_SUCCESS);
}

static Image *image_new(Test *t, ImageLayout layout)
{
    Image *image = NULL;
    CALL_DRIVER(t, "creating an image", image = opencl_image.create(device, &layout, &problem));
    return test_own_handle(t, image, (GDestroyNotify)opencl_image.release);
}

/* The host writes all of one image and then a pixel of it, and a kernel doubles it into another. */
static void image_through_a_kernel(Test *t)
{
    static const char source[] =
        "kernel void twice(read_only image2d_t from, write_only image2d_t to)\n"
        "{\n"
        "    int2 at = (int2)(get_global_id(0), get_global_id(1));\n"
        "    write_imageui(to, at, 2 * read_imageui(from, at));\n"
        "}\n";
    const ImageLayout layout = {IMAGE_RGBA, IMAGE_UINT8, {3, 2}};
    const ImageRegion all = {.extent = {3, 2, 1}}, last = {{2, 1}, {1, 1, 1}};
    const ImageRegion right = {{1, 0}, {2, 2, 1}};
    const uint32_t pixels[] = {1, 0x203, 0x40506, 7, 8, 9}, pixel = 0x0a0b0c0d;
    const uint32_t expected[] = {0x406, 0x80a0c, 16, 0x1416181a};
    uint32_t seen[4] = {0};
    Image *from = image_new(t, layout), *to = image_new(t, layout);
    CALL_DRIVER(t, "writing", opencl_image.write(device->queue, from, &all, pixels, &problem));
    CALL_DRIVER(t, "writing", opencl_image.write(device->queue, from, &last, &pixel, &problem));
    test_launch(t, test_kernel(t, test_build_source(t, source, NULL), "twice"),
                &(Launch){{3, 2}, ARGS({.image = from}, {.image = to})});
    CALL_DRIVER(t, "reading", opencl_image.read(device->queue, to, &right, seen, &problem));
    for (size_t i = 0; i < G_N_ELEMENTS(seen); i++)
        expect_true(t, seen[i] == expected[i], KIND_WRONG_RESULT, "pixel %zu is %x", i, seen[i]);
}

static void image_in_one_and_three_dimensions(Test *t)
{
    const float pixels[2][4] = {{1, 2, 3, 4}, {5, 6, 7, 8}};
    const ImageRegion whole[] = {{.extent = {2, 1, 1}}, {.extent = {1, 1, 2}}};
    const ImageRegion second[] = {{{1}, {1, 1, 1}}, {{0, 0, 1}, {1, 1, 1}}};
    Image *both[] = {image_new(t, (ImageLayout){IMAGE_RGBA, IMAGE_FLOAT32, {2}}),
                     image_new(t, (ImageLayout){IMAGE_RGBA, IMAGE_FLOAT32, {1, 1, 2}})};
    for (size_t i = 0; i < G_N_ELEMENTS(both); i++) {
        float seen[4] = {0};
        CALL_DRIVER(t, "writing",
                    opencl_image.write(device->queue, both[i], &whole[i], pixels, &problem));
        CALL_DRIVER(t, "reading",
                    opencl_image.read(device->queue, both[i], &second[i], seen, &problem));
        expect_true(t, seen[0] == 5 && seen[3] == 8, KIND_WRONG_RESULT, "read %g", seen[0]);
    }
}

static void image_too_wide(Test *t)
{
    image_new(t, (ImageLayout){IMAGE_RGBA, IMAGE_UINT8, {1 << 30, 1}});
}

static void image_of_two_channels(Test *t)
{
    image_new(t, (ImageLayout){IMAGE_RG, IMAGE_FLOAT16, {1, 1}});
    test_checked(t);
}

static cl_int list_one_format(G_GNUC_UNUSED cl_context context, G_GNUC_UNUSED cl_mem_flags flags,
                              G_GNUC_UNUSED cl_mem_object_type type, G_GNUC_UNUSED cl_uint room,
                              cl_image_format *formats, cl_uint *count)
{
    if (formats)
        *formats = (cl_image_format){CL_RGBA, CL_HALF_FLOAT};
    if (count)
        *count = 1;
    return CL_SUCCESS;
}

static void images(void)
{
    assert_case(image_through_a_kernel, NULL);
    assert_case(image_in_one_and_three_dimensions, NULL);
    assert_case(image_too_wide, "pixels in dimension 0");

    cl_icd_dispatch *cl = &((OpenclRuntime *)device->runtime)->cl, real = *cl;
    cl->clGetSupportedImageFormats = list_one_format;
    assert_case(image_of_two_channels, "does not advertise this format");
    *cl = real;
}

int main(int argc, char **argv)
{
    static const Gate gate = {gate_new, gate_open};
    support_init(&argc, &argv);
    open_device(BACKEND_OPENCL, "libpocl.so.2", NULL);
    add_launch_checks();
    add_queue_checks(&gate);
    g_test_add_func("/images", images);
    return g_test_run();
}
