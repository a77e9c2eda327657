/* Images, which a kernel takes through Arg.image. A format or size that the device does not
 * advertise is BLAME_NOBODY. */
#pragma once

#include "drivers/driver.h"

typedef enum {
    IMAGE_UNORM8,
    IMAGE_UNORM16,
    IMAGE_SNORM8,
    IMAGE_SNORM16,
    IMAGE_UINT8,
    IMAGE_UINT16,
    IMAGE_UINT32,
    IMAGE_SINT8,
    IMAGE_SINT16,
    IMAGE_SINT32,
    IMAGE_FLOAT16,
    IMAGE_FLOAT32,
} ImageChannelType;

typedef enum { IMAGE_R, IMAGE_RG, IMAGE_RGBA } ImageChannelOrder;

typedef struct {
    ImageChannelOrder order;
    ImageChannelType type;
    size_t size[3]; /* in pixels; unused dimensions are 0 */
} ImageLayout;

struct Image {
    Device *device;
    ImageLayout layout;
};

/* In pixels. An unused dimension has the origin 0 and the extent 1. */
typedef struct {
    size_t origin[3], extent[3];
} ImageRegion;

struct ImageDriver {
    Image *(*create)(Device *device, const ImageLayout *layout, Problem **problem);
    void (*release)(Image *image);
    /* Both block. The host's pixels have no gaps between rows or slices. */
    bool (*write)(Queue *queue, Image *image, const ImageRegion *region, const void *pixels,
                  Problem **problem);
    bool (*read)(Queue *queue, Image *image, const ImageRegion *region, void *pixels,
                 Problem **problem);
};
