/* What every driver must do, checked on a runtime that is loaded into the test program. */
#pragma once

#include "drivers/queue.h"
#include "suites/kit/test.h"
#include "tests/support/support.h"

/* Holds a queue's later commands back until it is opened. */
typedef struct {
    QueueEvent *(*create)(Device *device);
    void (*open)(QueueEvent *gate);
} Gate;

extern Device *device;

void open_device(Backend backend, const char *library, const json_t *tools);
void assert_no_problem(const Problem *problem);
/* Runs the function as a case. It must pass or, if a reason is given, be skipped for that. */
void assert_case(void (*run)(Test *t), const char *skip_reason);

void add_launch_checks(void);
/* With no gate, the runtime must put copies off until something waits for them. */
void add_queue_checks(const Gate *gate);
