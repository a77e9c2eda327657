#include "core/base/json.h"

#include <math.h>

json_t *json_text(const char *text)
{
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return json_string(valid);
}

json_t *json_double(double value)
{
    if (isfinite(value))
        return json_real(value);
    return json_string(isnan(value) ? "nan" : value > 0 ? "inf" : "-inf");
}

double json_double_value(const json_t *value)
{
    if (json_is_string(value))
        return g_ascii_strtod(json_string_value(value), NULL);
    return json_is_number(value) ? json_number_value(value) : NAN;
}

const char *json_get_text(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

json_t *json_from_strv(char *const *strings)
{
    json_t *array = json_array();
    for (size_t i = 0; strings && strings[i]; i++)
        json_array_append_new(array, json_text(strings[i]));
    return array;
}

char **json_to_strv(const json_t *array)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (size_t i = 0; i < json_array_size(array); i++)
        if (json_is_string(json_array_get(array, i)))
            g_strv_builder_add(builder, json_string_value(json_array_get(array, i)));
    return g_strv_builder_end(builder);
}

char *json_to_line(const json_t *value)
{
    g_autofree char *text = json_dumps(value, JSON_COMPACT);
    return g_strconcat(text, "\n", NULL);
}
