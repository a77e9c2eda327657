/* The CUDA backend. Its types, and all that mirrors HIP, are those of drivers/hip. */
#pragma once

#include "drivers/hip/hip.h"

/* dialect.c */
extern const HipDialect cuda_dialect;

/* runtime.c */
void cuda_find(GPtrArray *candidates);
Runtime *cuda_load(const RuntimeConfig *config, Problem **problem);
Device *cuda_open(Runtime *runtime, int index, Depth depth, Problem **problem);
bool cuda_identify(Device *device, Problem **problem);
