#include "runner/capture.h"

enum { KEPT_AT_EACH_END = 16 << 10 };

void capture_init(CapturedOutput *capture)
{
    *capture = (CapturedOutput){g_string_new(NULL), g_string_new(NULL)};
}

void capture_clear(CapturedOutput *capture)
{
    g_string_free(capture->head, TRUE);
    g_string_free(capture->tail, TRUE);
}

void capture_add(CapturedOutput *capture, char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (!bytes[i])
            bytes[i] = ' ';
    size_t for_head = MIN(size, KEPT_AT_EACH_END - capture->head->len);
    g_string_append_len(capture->head, bytes, (gssize)for_head);
    g_string_append_len(capture->tail, bytes + for_head, (gssize)(size - for_head));
    if (capture->tail->len > KEPT_AT_EACH_END) {
        size_t excess = capture->tail->len - KEPT_AT_EACH_END;
        g_string_erase(capture->tail, 0, (gssize)excess);
        capture->dropped += excess;
    }
}

char *capture_take(CapturedOutput *capture)
{
    if (capture->dropped)
        g_string_append_printf(capture->head, "\n[%" G_GUINT64_FORMAT " bytes left out]\n",
                               capture->dropped);
    char *text = g_strconcat(capture->head->str, capture->tail->str, NULL);
    g_string_truncate(capture->head, 0);
    g_string_truncate(capture->tail, 0);
    capture->dropped = 0;
    return text;
}
