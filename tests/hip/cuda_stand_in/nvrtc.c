#include "tests/hip/cuda_stand_in/stand_in.h"

/* clang-format off */
FORWARD(nvrtcCreateProgram, hiprtcCreateProgram)
FORWARD(nvrtcDestroyProgram, hiprtcDestroyProgram)
FORWARD(nvrtcGetProgramLogSize, hiprtcGetProgramLogSize)
FORWARD(nvrtcGetProgramLog, hiprtcGetProgramLog)
FORWARD(nvrtcGetCUBINSize, hiprtcGetCodeSize)
FORWARD(nvrtcGetCUBIN, hiprtcGetCode)
FORWARD(nvrtcGetPTXSize, hiprtcGetBitcodeSize)
FORWARD(nvrtcGetPTX, hiprtcGetBitcode)
FORWARD(nvrtcGetErrorString, hiprtcGetErrorString)
/* clang-format on */

int nvrtcVersion(int *major, int *minor)
{
    *major = 12;
    *minor = 0;
    return SUCCESS;
}

int nvrtcCompileProgram(void *program, int count, const char **options)
{
    g_autofree const char **translated = g_new(const char *, count);
    for (int i = 0; i < count; i++)
        translated[i] =
            g_str_equal(options[i], "--relocatable-device-code=true") ? "-fgpu-rdc" : options[i];
    return hiprtcCompileProgram(program, count, translated);
}
