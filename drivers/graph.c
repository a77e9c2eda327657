#include "drivers/graph.h"

extern const GraphDriver opencl_graph, hip_graph, level_zero_graph;

const GraphDriver *graph_driver_for(Backend backend)
{
    static const GraphDriver *const drivers[BACKEND_COUNT] = {
        [BACKEND_OPENCL] = &opencl_graph,
        [BACKEND_HIP] = &hip_graph,
        [BACKEND_CUDA] = &hip_graph,
        [BACKEND_LEVEL_ZERO] = &level_zero_graph,
    };
    return drivers[backend];
}

Executable *executable_new(Graph *graph)
{
    return g_memdup2(&(Executable){graph->device, graph}, sizeof(Executable));
}

void executable_free(Executable *executable)
{
    g_free(executable);
}
