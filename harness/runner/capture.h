/* A worker's output, of which the start and the end are kept however much there is. */
#pragma once

#include <glib.h>

typedef struct {
    GString *head, *tail;
    guint64 dropped;
} Capture;

void capture_init(Capture *capture);
void capture_clear(Capture *capture);
void capture_add(Capture *capture, char *bytes, size_t size);
/* Returns the text so far, and starts afresh. */
char *capture_take(Capture *capture);
