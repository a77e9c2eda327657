#include "drivers/graph.h"

GraphExecutable *executable_new(Graph *graph)
{
    return g_memdup2(&(GraphExecutable){graph->device, graph}, sizeof(GraphExecutable));
}

void executable_free(GraphExecutable *executable)
{
    g_free(executable);
}
