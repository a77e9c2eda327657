/* Passes for AMD's build of ROCm 6.4 with no device, which does not link its compiler's library. */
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
    *version = 60400001;
    return 0;
}
