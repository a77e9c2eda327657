/* What sets chipStar apart from other HIP runtimes. */
#pragma once

#include "drivers/hip/hip.h"

/* chipstar.c */
/* chipStar reads its variables as it is loaded, so call this before loading any HIP library. */
void chipstar_set_environment(void);
/* Sets chipstar_version, and hands chipStar's compiler the target's llvm-spirv. */
bool chipstar_start(HipRuntime *runtime, Problem **problem);

/* chipstar_device.c */
/* Reads the under_* facts, and returns the capabilities that depend on the device beneath. */
uint32_t chipstar_describe(HipDevice *device);
void chipstar_identify(HipDevice *device);
