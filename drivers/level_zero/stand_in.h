/* How the stand-in driver of the project's tests makes itself known, so that no report takes it for
 * a real one. It offers this function through zeDriverGetExtensionFunctionAddress. */
#pragma once

#define STAND_IN_EXTENSION "ZE_gpuconform_stand_in"

/* What the OpenCL device beneath says of itself. */
typedef struct {
    char platform_name[256], platform_version[256], driver_version[256];
} StandInBeneath;

typedef const StandInBeneath *StandInQuery(void);
