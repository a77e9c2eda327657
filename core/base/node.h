/* Reading a document's values. Every error starts with the file and line. */
#pragma once

#include "core/base/document.h"

/* Both return false. node_locate puts the node's place before an error that is already set. */
bool node_error(const Node *node, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool node_locate(const Node *node, GError **error);

/* Requires a map with no repeated key and, unless `keys` is NULL, no key outside them. */
bool node_check_map(const Node *node, const char *what, const char *const keys[], GError **error);
/* Requires `version`, where the map has it, to be 1. */
bool node_check_version(const Node *map, GError **error);

guint node_pair_count(const Node *map);
const Node *node_key(const Node *map, guint index);
const Node *node_value(const Node *map, guint index);
/* NULL if the key is absent. */
const Node *node_get(const Node *map, const char *key);

/* One value stands for a list of one, and an absent or empty value for a list of none. */
guint node_item_count(const Node *node);
const Node *node_item(const Node *node, guint index);

/* A scalar's text, which must not be blank; otherwise NULL. */
const char *node_text(const Node *node, const char *what, GError **error);
/* These leave their output alone if the key is absent. */
bool node_get_text(const Node *map, const char *key, char **text, GError **error);
bool node_get_choice(const Node *map, const char *key, const char *const names[], int *choice,
                     GError **error);
/* One text or a list of at least one. */
bool node_get_texts(const Node *map, const char *key, char ***texts, GError **error);
