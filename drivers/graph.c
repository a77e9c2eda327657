#include "drivers/graph.h"

extern const GraphDriver opencl_graph;

const GraphDriver *graph_driver_for(Backend backend)
{
    static const GraphDriver *const drivers[BACKEND_COUNT] = {
        [BACKEND_OPENCL] = &opencl_graph,
    };
    return drivers[backend];
}
