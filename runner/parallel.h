/* Threads for work that gets done with fewer of them, where the host allows no more. */
#pragma once

#include <glib.h>

/* Runs `work` on up to `count` threads, the caller's among them, and waits for them all. */
void parallel_run(unsigned count, GThreadFunc work, void *data);
/* Calls `step` once with each item, on up to `count` threads. */
void parallel_each(unsigned count, GFunc step, const GPtrArray *items);

/* How many more threads can run at once just now, counted up to `wanted`. */
unsigned parallel_spare_threads(unsigned wanted);
