/* Passes for AMD's build of ROCm 6.4 with no device, which does not link its compiler's library.
 * PLANTED_VERSION makes it another release. */
#include <stdlib.h>

void hipApiName(void)
{
}

int hipGetDeviceCount(int *count)
{
    *count = 0;
    return 0;
}

int hipRuntimeGetVersion(int *version)
{
    const char *planted = getenv("PLANTED_VERSION");
    *version = planted ? (int)strtol(planted, NULL, 10) : 60400001;
    return 0;
}
