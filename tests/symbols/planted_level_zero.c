/* Intel's driver, which this library links, with one slot of its tables emptied. */
#include <dlfcn.h>
#include <level_zero/ze_ddi.h>
#include <stddef.h>

ze_result_t zeGetSamplerProcAddrTable(ze_api_version_t version, ze_sampler_dditable_t *table)
{
    ze_pfnGetSamplerProcAddrTable_t fill = dlsym(RTLD_NEXT, "zeGetSamplerProcAddrTable");
    ze_result_t code = fill(version, table);
    table->pfnCreate = NULL;
    return code;
}
