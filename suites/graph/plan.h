/* A graph as a case describes it, with the model that says what a launch must leave behind.
 *
 * As in test.h, the test owns a plan, and once it has stopped these calls do nothing. */
#pragma once

#include "drivers/graph.h"
#include "suites/memory/model.h"

typedef struct Plan Plan;
struct Plan {
    Test *t;
    Model *model;
    const GraphDriver *driver;
    GraphOptions options;

    unsigned count;
    MemoryOperation ops[MAX_NODES];
    GraphNodeSet after[MAX_NODES]; /* earlier nodes only */
    const Plan *children[MAX_NODES];
    GraphNodeSet inactive; /* disabled or removed, so that a launch passes them by */

    Graph *graph;
    GraphExecutable *executable;
};

Plan *plan_new(Test *t, Model *model);
/* The same nodes, not yet recorded. */
Plan *plan_copy(const Plan *plan);
/* Skips the test unless the API can edit graphs; `what` is such as "clones". */
const GraphEditor *plan_editor(Plan *plan, const char *what);

/* Each returns the set of the new node. */
GraphNodeSet plan_add(Plan *plan, MemoryOperation op, GraphNodeSet after);
GraphNodeSet plan_add_child(Plan *plan, Plan *child, GraphNodeSet after);
/* All the nodes that finish before this one starts. */
GraphNodeSet plan_ancestors(const Plan *plan, unsigned node);

/* Makes `graph`. */
void plan_record(Plan *plan);
/* Makes `executable` anew, and first `graph` if there is none. */
void plan_instantiate(Plan *plan);
/* Mirrors a launch on the model and starts one, instantiating first if need be. It is our error if
 * two nodes that conflict have no order. */
void plan_launch(Plan *plan);
/* For a plan with an executable. It mirrors afterwards, so that nothing delays the launch. */
void plan_relaunch(Plan *plan);
void plan_wait(Plan *plan);
/* Launches, waits and checks the model. */
bool plan_run(Plan *plan, const char *when);
/* For a graph of copies: first looks at the end of each, the moment that the wait returns. */
bool plan_run_promptly(Plan *plan);

/* A line for each node. */
char *plan_describe(const Plan *plan);
