/* cl_khr_command_buffer. Its signatures changed between versions and a header has only one of them,
 * so the part in use is declared here. */
#pragma once

#include "drivers/graph.h"
#include "drivers/opencl/memory.h"

enum {
    COMMANDS_DEVICE_CAPABILITIES = 0x12A9,
    COMMANDS_DEVICE_REQUIRED_QUEUE_PROPERTIES = 0x12AA,
    COMMANDS_DEVICE_SUPPORTED_QUEUE_PROPERTIES = 0x129A,
    COMMANDS_DEVICE_MUTABLE_FIELDS = 0x12B0,
    COMMANDS_CAN_BE_SIMULTANEOUS = 1 << 2,
    COMMANDS_CAN_BE_OUT_OF_ORDER = 1 << 3,
    COMMANDS_FLAGS = 0x1293,
    COMMANDS_FLAG_SIMULTANEOUS = 1 << 0,
    COMMANDS_FLAG_MUTABLE = 1 << 1,
    COMMANDS_MUTABLE_GLOBAL_SIZE = 1 << 1,
    COMMANDS_MUTABLE_ARGUMENTS = 1 << 3,
};

typedef struct {
    Graph base;
    void *handle;
    cl_command_queue queue;
    cl_properties properties[3]; /* as passed at creation */
    cl_uint version;
    bool updatable;
    cl_uint sync_points[MAX_NODES];
    void *commands[MAX_NODES]; /* the mutable handles of kernels */
    GraphNodeSet with_offset;  /* the kernels that were recorded with one */
    cl_event launched;         /* of the last launch */
    cl_int (*enqueue)(cl_uint, cl_command_queue *, void *, cl_uint, const cl_event *, cl_event *);
} OpenclGraph;

/* The version that the device reports for the extension, or 0. */
cl_uint opencl_extension_version(const OpenclDevice *device, const char *name);
/* It is a finding if the function is missing. */
void *opencl_extension_function(const OpenclDevice *device, const char *name, Problem **problem);
/* Calls an extension function whose only argument is the command buffer. */
bool opencl_graph_call(const OpenclGraph *graph, const char *name, Problem **problem);
bool opencl_graph_enqueue(OpenclGraph *graph, cl_command_queue other_queue, cl_event after,
                          Problem **problem);

/* graph_commands.c */
bool opencl_graph_record(OpenclGraph *graph, const MemoryOperation *op, const cl_uint *waits,
                         cl_uint wait_count, Problem **problem);
bool opencl_graph_update(OpenclGraph *graph, unsigned node, const MemoryOperation *op,
                         Problem **problem);
