/* Jansson, with GLib's clean-up and with strings that may hold any bytes. */
#pragma once

#include <glib.h>
#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Invalid UTF-8 becomes U+FFFD; NULL gives NULL, which Jansson's setters ignore. */
json_t *json_text(const char *text);

/* JSON has no infinity or NaN, so those are the strings "inf", "-inf" and "nan". */
json_t *json_double(double value);
/* NaN if the value is absent. */
double json_double_value(const json_t *value);

/* NULL if the member is absent or no string. */
const char *json_get_text(const json_t *object, const char *key);

json_t *json_from_strv(char *const *strings);
char **json_to_strv(const json_t *array);

/* One line, with its newline. */
char *json_to_line(const json_t *value);
