/* Writing rules as YAML. Values are held as JSON: strings, arrays and objects. */
#pragma once

#include "core/base/json.h"
#include "core/base/node.h"

json_t *node_to_json(const Node *node);
/* Always an array: of the list's items, of the one value, or empty. */
json_t *node_items_to_json(const Node *node);

/* On one line. */
void yaml_append_flow(GString *out, json_t *value);
/* "key: value" for a block map whose keys start at that column, without the margin or the last
 * newline. A list that is too long for one line gets a line for each item. */
void yaml_append_pair(GString *out, const char *key, json_t *value, guint column);
/* A whole line for each member of a block map whose keys start at that column. */
void yaml_append_members(GString *out, json_t *object, guint column);
/* Whole lines for the items of a block list whose dashes stand at that column. */
void yaml_append_items(GString *out, json_t *items, guint column);

/* The rule with its keys in the usual order, and without those whose lists are empty. */
json_t *rule_json_tidy(json_t *rule);

/* The object's array of that name, which is added if it is absent. */
json_t *json_member_array(json_t *object, const char *key);
/* Takes the value. */
void json_array_add_once(json_t *array, json_t *value);
