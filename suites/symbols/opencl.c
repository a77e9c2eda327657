/* OpenCL: a driver exports next to nothing. The loader calls through its dispatch table, and
 * programs ask it for the functions of extensions. */
#include "suites/symbols/symbols.h"

#include "drivers/opencl/opencl.h"

#include <dlfcn.h>
#include <string.h>

/* With cl_khr_icd 2.0 this stands in the first slot, and the other slots may be empty. */
#define ICD2_TAG ((void *)0x4F50454E434C3331)

typedef void *Lookup(cl_platform_id platform, const char *name);

static void *const *dispatch_table(const OpenclDevice *device)
{
    return *(void *const *const *)device->platform;
}

static void *ask_library(const OpenclDevice *device, const char *name)
{
    void *(*ask)(const char *) =
        dlsym(device->base.runtime->library, "clGetExtensionFunctionAddress");
    return ask(name);
}

/* The driver itself is asked, since the loader answers for some extensions on its own. */
static void *dispatched(const OpenclDevice *device, const char *name, size_t slot)
{
    if (dispatch_table(device)[0] != ICD2_TAG || dispatch_table(device)[slot])
        return dispatch_table(device)[slot];
    Lookup *lookup = ask_library(device, "clIcdGetFunctionAddressForPlatformKHR");
    return lookup ? lookup(device->platform, name) : NULL;
}

static bool offers_extension_function(const OpenclDevice *device, const char *name, bool has_1_2)
{
    size_t slot =
        offsetof(cl_icd_dispatch, clGetExtensionFunctionAddressForPlatform) / sizeof(void *);
    Lookup *lookup =
        has_1_2 ? dispatched(device, "clGetExtensionFunctionAddressForPlatform", slot) : NULL;
    /* The loader's own functions are asked for before there is a platform. */
    if (!lookup || g_str_has_prefix(name, "clIcd"))
        return ask_library(device, name);
    return lookup(device->platform, name);
}

static bool lists_word(const char *list, const char *word)
{
    g_auto(GStrv) words = g_strsplit_set(list, " \t\n", -1);
    return g_strv_contains((const char *const *)words, word);
}

static const char *find_version(Test *t, const cl_name_version *list, size_t size, const char *name)
{
    for (size_t i = 0; i < size / sizeof *list; i++)
        if (strncmp(list[i].name, name, sizeof list[i].name) == 0)
            return test_format(t, "%u.%u.%u", CL_VERSION_MAJOR(list[i].version),
                               CL_VERSION_MINOR(list[i].version),
                               CL_VERSION_PATCH(list[i].version));
    return NULL;
}

/* NULL before OpenCL 3.0. */
static const char *extension_version(Test *t, const OpenclDevice *device, const char *name)
{
    const size_t room = 1024 * sizeof(cl_name_version);
    cl_name_version *list = test_alloc(t, room);
    if (device->id)
        device->cl->clGetDeviceInfo(device->id, CL_DEVICE_EXTENSIONS_WITH_VERSION, room, list,
                                    NULL);
    const char *version = find_version(t, list, room, name);
    device->cl->clGetPlatformInfo(device->platform, CL_PLATFORM_EXTENSIONS_WITH_VERSION, room, list,
                                  NULL);
    return version ? version : find_version(t, list, room, name);
}

static void probe_extension(Test *t, const OpenclDevice *device, const SymbolEntry *entry,
                            bool has_1_2, SymbolProbe *probe)
{
    g_autofree char *of_platform =
        opencl_platform_text(device->cl, device->platform, CL_PLATFORM_EXTENSIONS);
    if (entry->where && !capabilities_have_name(device->base.capabilities, entry->where) &&
        !lists_word(of_platform, entry->where)) {
        if (!device->id) {
            probe->unknown =
                test_format(t, "only a device can tell whether it has %s", entry->where);
        } else {
            probe->unpromised = test_format(t, "%s is not advertised", entry->where);
            probe->absence = test_format(t, "part of %s, which is not advertised", entry->where);
        }
        return;
    }
    symbols_weigh_promise(t, entry, entry->where,
                          entry->since ? extension_version(t, device, entry->where) : NULL, probe);
    /* The tables of older drivers end before some extensions' slots. */
    if (entry->slot >= 0 && has_1_2) {
        if (!dispatched(device, entry->name, entry->slot))
            probe->absence = "absent from the driver's dispatch table";
    } else if (!offers_extension_function(device, entry->name, has_1_2)) {
        probe->absence = "absent from the extension functions that the driver hands out";
    }
}

static void probe_core(Test *t, const OpenclDevice *device, const SymbolEntry *entry,
                       const char *version, SymbolProbe *probe)
{
    void *loader = ((OpenclRuntime *)device->base.runtime)->loader;
    symbols_weigh_promise(t, entry, "OpenCL", version, probe);
    /* A driver's table need not reach as far as the slots of later versions. */
    if (entry->slot >= 0 && !probe->promised && !entry->until)
        probe->absence = test_format(t, "absent from OpenCL %s", version);
    else if (entry->slot >= 0 && !dispatched(device, entry->name, entry->slot))
        probe->absence = "absent from the driver's dispatch table";
    /* An old loader stops an application, but it is no fault of the driver. */
    else if (entry->slot < 0 || entry->required)
        probe->absence = symbols_absence(t, loader, NULL, entry->name);
}

void symbols_probe_opencl(Test *t, const SymbolEntry *entry, SymbolProbe *probe)
{
    const OpenclDevice *device = (const OpenclDevice *)test_device(t);
    if (!device->platform) {
        probe->unknown = "the library offers no platform";
        return;
    }
    g_autofree char *text = opencl_platform_text(device->cl, device->platform, CL_PLATFORM_VERSION);
    const char *version = test_own(t, version_after(text, "OpenCL "), g_free);
    Version number;
    if (!version || !version_scan(version, &number))
        probe->unknown = test_format(t, "the platform's version is '%s'", text);
    else if (entry->where && !g_str_has_prefix(entry->where, "cl_"))
        probe_core(t, device, entry, version, probe);
    else
        probe_extension(t, device, entry, version_compare(&number, &(Version){{1, 2}, 2}) >= 0,
                        probe);
}
