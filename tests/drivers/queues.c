/* Queues and events. A value is copied from stop to stop, so each stop shows what had run. */
#include "tests/drivers/checks.h"

#include "drivers/memory.h"

enum { SOURCE, MIDDLE, FOLLOWER, RUNAWAY, SPARE, STOP_COUNT, VALUE_SENT = 41 };

static const Gate *gate;
static Problem *problem;
static Memory stops[STOP_COUNT];

static void allocate_stops(void)
{
    for (int i = 0; i < STOP_COUNT; i++) {
        int value = i == SOURCE ? VALUE_SENT : i;
        stops[i] = (Memory){device, MEMORY_DEVICE, sizeof value};
        g_assert_true(device->driver->memory->allocate(&stops[i], &problem));
        device->driver->write(device->queue, stops[i].buffer, 0, &value, sizeof value, &problem);
    }
    device->driver->finish(device->queue, &problem);
    assert_no_problem(problem);
}

static void copy(Queue *queue, int to, int from)
{
    MemoryOperation op = {OP_COPY, {&stops[to]}, {&stops[from]}, {sizeof(int), 1, 1}};
    device->driver->memory->enqueue(queue, &op, false, &problem);
    assert_no_problem(problem);
}

static int value_at(int stop)
{
    int value = -1;
    device->driver->read(device->queue, stops[stop].buffer, 0, &value, sizeof value, &problem);
    assert_no_problem(problem);
    return value;
}

static Queue *queue_new(bool out_of_order)
{
    Queue *queue = device->driver->queue->create(device, out_of_order, &problem);
    assert_no_problem(problem);
    return queue;
}

static QueueEvent *record(Queue *queue)
{
    QueueEvent *event = device->driver->queue->record(queue, &problem);
    assert_no_problem(problem);
    return event;
}

static bool is_complete(QueueEvent *event)
{
    bool complete = false;
    device->driver->queue->query(event, &complete, &problem);
    assert_no_problem(problem);
    return complete;
}

/* One queue follows the first queue's event. Another does not, which shows what a lost wait would
 * leave behind. */
static void assert_order(bool out_of_order)
{
    const QueueDriver *queues = device->driver->queue;
    allocate_stops();
    Queue *first = queue_new(out_of_order), *follower = queue_new(out_of_order);
    Queue *runaway = queue_new(out_of_order);
    QueueEvent *held = gate ? gate->create(device) : NULL;
    g_assert_true(!held || queues->follow(first, held, &problem));
    copy(first, MIDDLE, SOURCE);
    QueueEvent *sent = record(first);
    g_assert_true(queues->follow(follower, sent, &problem));
    copy(follower, FOLLOWER, MIDDLE);
    QueueEvent *arrived = record(follower);

    copy(runaway, RUNAWAY, MIDDLE);
    QueueEvent *ran = record(runaway);
    g_assert_true(queues->wait(ran, &problem));
    g_assert_true(is_complete(ran));
    g_assert_cmpint(value_at(RUNAWAY), ==, MIDDLE);
    g_assert_false(is_complete(arrived));

    if (held)
        gate->open(held);
    g_assert_true(queues->wait(arrived, &problem));
    g_assert_true(is_complete(arrived));
    g_assert_true(is_complete(sent));
    g_assert_cmpint(value_at(FOLLOWER), ==, VALUE_SENT);

    /* Polling alone ends, and releasing a queue waits for it. */
    copy(runaway, RUNAWAY, MIDDLE);
    QueueEvent *polled = record(runaway);
    while (!is_complete(polled))
        g_thread_yield();
    g_assert_cmpint(value_at(RUNAWAY), ==, VALUE_SENT);
    copy(first, SPARE, SOURCE);
    queues->release(first);
    queues->release(follower);
    queues->release(runaway);
    g_assert_cmpint(value_at(SPARE), ==, VALUE_SENT);
    QueueEvent *events[] = {held, sent, arrived, ran, polled};
    for (size_t i = 0; i < G_N_ELEMENTS(events); i++)
        g_clear_pointer(&events[i], queues->release_event);
    for (int i = 0; i < STOP_COUNT; i++)
        device->driver->memory->release(&stops[i]);
    assert_no_problem(device->unreported);
}

static void in_order(void)
{
    assert_order(false);
}

static void out_of_order(void)
{
    if (device->driver->language != LANGUAGE_HIP) {
        assert_order(true);
        return;
    }
    g_autoptr(Problem) refusal = NULL;
    g_assert_null(device->driver->queue->create(device, true, &refusal));
    g_assert_cmpint(refusal->blame, ==, BLAME_NOBODY);
}

/* The launch and the read go to the queue that they are given, and not to the device's own. */
static void launch_on_another_queue(Test *t)
{
    const Driver *driver = device->driver;
    Kernel *kernel = test_kernel(
        t, test_build_source(t, "KERNEL void twice(GLOBAL i32 *p) { *p *= 2; }", NULL), "twice");
    g_assert_nonnull(kernel);
    allocate_stops();
    Queue *queue = queue_new(false);
    QueueEvent *held = gate ? gate->create(device) : NULL;
    g_assert_true(!held || driver->queue->follow(queue, held, &problem));
    copy(queue, MIDDLE, SOURCE);
    g_assert_true(
        driver->launch(queue, kernel, &(Launch){{1}, ARGS({stops[MIDDLE].buffer})}, &problem));
    g_assert_true(driver->finish(device->queue, &problem));
    if (held)
        gate->open(held);
    int value = 0;
    g_assert_true(driver->read(queue, stops[MIDDLE].buffer, 0, &value, sizeof value, &problem));
    expect_true(t, value == 2 * VALUE_SENT, KIND_WRONG_RESULT, "read %d", value);
    driver->queue->release(queue);
    g_clear_pointer(&held, driver->queue->release_event);
    for (int i = 0; i < STOP_COUNT; i++)
        driver->memory->release(&stops[i]);
}

static void launch(void)
{
    assert_case(launch_on_another_queue, NULL);
}

void add_queue_checks(const Gate *given)
{
    gate = given;
    g_test_add_func("/queue/in-order", in_order);
    g_test_add_func("/queue/out-of-order", out_of_order);
    g_test_add_func("/queue/launch", launch);
}
