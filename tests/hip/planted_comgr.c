/* The compiler's library of planted_rocm.c, with an architecture that no real one has. */
#include <stddef.h>

int amd_comgr_get_isa_name(size_t index, const char **name)
{
    *name = "amdgcn-amd-amdhsa--gfxplanted";
    return index > 0;
}
