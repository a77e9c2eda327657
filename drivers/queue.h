/* Queues beside a device's own, and the events that order work between them. What an API lacks is
 * BLAME_NOBODY.
 *
 * One thread at a time may use a queue. Finish it before releasing anything that its commands use,
 * events included. */
#pragma once

#include "drivers/driver.h"

typedef struct {
    Device *device;
} QueueEvent;

struct QueueDriver {
    /* Out of order, only `record` and `follow` order the commands, reads and writes included. */
    Queue *(*create)(Device *device, bool out_of_order, Problem **problem);
    /* Waits for it first. */
    void (*release)(Queue *queue);

    /* An event that completes once all the queue's commands so far have. They are submitted. */
    QueueEvent *(*record)(Queue *queue, Problem **problem);
    void (*release_event)(QueueEvent *event);
    /* The queue's later commands wait for the event, which may be another queue's. */
    bool (*follow)(Queue *queue, QueueEvent *event, Problem **problem);
    /* The host waits for the event. */
    bool (*wait)(QueueEvent *event, Problem **problem);
    /* Does not wait. */
    bool (*query)(QueueEvent *event, bool *complete, Problem **problem);
};
