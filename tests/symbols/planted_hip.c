/* Passes for ROCm 5.2 with no device, and has each sort of gap in its exports. */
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
    *version = 50200001;
    return 0;
}

void mangled(void) __asm__("_Z9hipMallocPPvm");
void mangled(void)
{
}

void hipChooseDeviceR0600(void)
{
}
