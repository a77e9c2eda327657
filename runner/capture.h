/* A worker's output, of which the start and the end are kept however much there is. */
#pragma once

#include <glib.h>

typedef struct {
    GString *head, *tail;
    guint64 dropped;
} CapturedOutput;

void capture_init(CapturedOutput *capture);
void capture_clear(CapturedOutput *capture);
void capture_add(CapturedOutput *capture, char *bytes, size_t size);
/* Returns the text so far, and starts afresh. */
char *capture_take(CapturedOutput *capture);
