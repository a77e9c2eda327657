/* HIP and CUDA: an entry point is an export of the runtime's library or of its compiler's. */
#include "suites/symbols/symbols.h"

#include "drivers/hip_family/family.h"

static bool is_in_compiler(const SymbolEntry *entry)
{
    return entry->where
               ? g_str_equal(entry->where, "compiler")
               : g_str_has_prefix(entry->name, "hiprtc") || g_str_has_prefix(entry->name, "nvrtc");
}

static void look(Test *t, const HipRuntime *runtime, const SymbolEntry *entry, SymbolProbe *probe)
{
    bool compiler = is_in_compiler(entry);
    void *library = compiler ? runtime->compiler_library : runtime->api_library;
    void *neighbour = compiler ? runtime->api_library : runtime->compiler_library;
    if (library)
        probe->absence = symbols_absence(t, library, neighbour, entry->name);
    else
        probe->unknown = !compiler ? "this target has no libcuda"
                         : runtime->base.driver->backend == BACKEND_HIP
                             ? "this target has no libhiprtc"
                             : "this target has no NVRTC";
}

void symbols_probe_hip(Test *t, const SymbolEntry *entry, SymbolProbe *probe)
{
    const HipRuntime *runtime = (HipRuntime *)test_device(t)->runtime;
    const Facts *facts = runtime->base.facts;
    /* Only ROCm's version is HIP's. Another runtime is held to the first release of its layout. */
    bool rocm = facts_equal(facts, "runtime", "rocm");
    const char *version = rocm            ? facts_get(facts, "runtime_version")
                          : runtime->hip5 ? "5.0"
                                          : "6.0";
    if (!rocm && g_strcmp0(entry->where, "rocm") == 0)
        probe->unpromised = "only ROCm's headers declare it";
    else
        symbols_weigh_promise(t, entry, "HIP", version, probe);
    look(t, runtime, entry, probe);
}

void symbols_probe_cuda(Test *t, const SymbolEntry *entry, SymbolProbe *probe)
{
    const HipRuntime *runtime = (HipRuntime *)test_device(t)->runtime;
    bool compiler = is_in_compiler(entry);
    const char *version =
        facts_get(runtime->base.facts, compiler ? "nvrtc_version" : "runtime_version");
    symbols_weigh_promise(t, entry, compiler ? "NVRTC" : "CUDA", version, probe);
    look(t, runtime, entry, probe);
}
