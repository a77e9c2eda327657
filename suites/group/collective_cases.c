/* Which types, shapes and flows each collective function gets, and at which level. */
#include "suites/group/collective.h"

enum {
    SMALL_TYPES = 1 << SCALAR_I8 | 1 << SCALAR_U8 | 1 << SCALAR_I16 | 1 << SCALAR_U16,
    /* Every device has these. */
    PLAIN_TYPES = 1 << SCALAR_I32 | 1 << SCALAR_U32 | 1 << SCALAR_F32,
};

/* Functions of one kind share programs. A missing function fails a whole program, and they go
 * missing by extension. And in chipStar, a shuffle anywhere in a program hides a fault in votes. */
static const char *program_kind(const GroupFunction *function)
{
    if (function->needs)
        return function->needs;
    if (function->traits & GROUP_WHOLE)
        return "block";
    return group_function_moves(function) ? "shuffle" : "vote";
}

static const Sharing *sharing_for(Catalog *catalog, GHashTable *sharings, const char *key)
{
    static const Sharing model = {group_collective_header, group_collective_source, .max_cases = 32,
                                  .flags = group_function_flags};
    if (!g_hash_table_contains(sharings, key))
        g_hash_table_insert(sharings, (char *)key, catalog_copy(catalog, &model, sizeof model));
    return g_hash_table_lookup(sharings, key);
}

typedef struct {
    Catalog *catalog;
    GHashTable *sharings;
} CollectiveList;

static void add(const CollectiveList *list, GroupCollective collective, Level level,
                const char *variant)
{
    const GroupFunction *function = collective.function;
    bool extended = function->traits & GROUP_EXTENDED &&
                    (collective.width > 1 || SMALL_TYPES & 1 << collective.type);
    const char *needs = function->needs ? function->needs : "";
    g_autofree char *all_needs =
        g_strconcat(needs, extended ? " cl_khr_subgroup_extended_types" : "", NULL);
    g_autofree char *type = group_type_name(collective.type, collective.width);
    Case model = {.run = group_collective_run,
                  .data = catalog_copy(list->catalog, &collective, sizeof collective),
                  .requires = requirements_of(scalar_types[collective.type].capability, all_needs),
                  .needs = NEEDS_COMPILER,
                  .level = function->traits & GROUP_RARE ? LEVEL_FULL : level,
                  .sharing = sharing_for(list->catalog, list->sharings, program_kind(function))};
    catalog_add(list->catalog, &model, "group/%s/%s%s%s", function->name, type, variant ? "-" : "",
                variant ? variant : "");
}

/* The bit of one of the types, a different one at each turn; 0 if there are none. */
static unsigned type_at_turn(unsigned types, unsigned turn)
{
    if (!types)
        return 0;
    for (turn %= __builtin_popcount(types); turn; turn--)
        types &= types - 1;
    return types & -types;
}

/* The function at its first type, as its plainest case calls it. */
static GroupCollective plainest(const GroupFunction *function)
{
    return (GroupCollective){
        function, function->types & 1 << SCALAR_I32 ? SCALAR_I32 : SCALAR_U32,
        group_function_takes_mask(function) ? 4 : 1,
        &group_flows[function->traits & GROUP_DIVERGES ? FLOW_DIVERGENT : FLOW_STRAIGHT],
        &group_shapes[SHAPE_PLANE]};
}

static void add_types(const CollectiveList *list, const GroupFunction *function, unsigned turn)
{
    static const unsigned widths[] = {2, 3, 4, 8, 16};
    unsigned plain = type_at_turn(function->types & PLAIN_TYPES, turn + turn / 3);
    unsigned quick = plain | type_at_turn(function->types & ~PLAIN_TYPES, turn);
    for (unsigned order = 0; order < SCALAR_COUNT; order++) {
        GroupCollective collective = plainest(function);
        collective.type = scalar_integers_first[order];
        unsigned bit = 1U << collective.type;
        if (!(function->types & bit))
            continue;
        collective.shape = &group_shapes[(turn + order) % (SHAPE_EVEN + 1)];
        add(list, collective, quick & bit ? LEVEL_QUICK : LEVEL_FULL, NULL);
        for (size_t i = 0; function->traits & GROUP_VECTORS && i < G_N_ELEMENTS(widths); i++) {
            collective.width = widths[i];
            bool is_quick = bit == plain && i == turn % G_N_ELEMENTS(widths);
            add(list, collective, is_quick ? LEVEL_QUICK : LEVEL_FULL, NULL);
        }
    }
}

static void add_shapes(const CollectiveList *list, const GroupFunction *function)
{
    /* It has an overload for each number of dimensions. */
    bool by_dimensions = function->action == GROUP_BROADCAST && function->traits & GROUP_WHOLE;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        GroupCollective collective = plainest(function);
        collective.shape = &group_shapes[shape];
        if (shape != SHAPE_LARGEST || !(function->traits & GROUP_BARRIER))
            add(list, collective, by_dimensions && shape <= SHAPE_BOX ? LEVEL_QUICK : LEVEL_FULL,
                collective.shape->name);
    }
}

static void add_flows(const CollectiveList *list, const GroupFunction *function)
{
    for (int flow = FLOW_DIVERGENT; flow < FLOW_COUNT; flow++) {
        GroupCollective collective = plainest(function);
        bool wanted = function->traits & GROUP_IN_FLOWS ||
                      (flow == FLOW_DIVERGENT && !(function->traits & GROUP_DIVERGES));
        collective.flow = &group_flows[flow];
        /* A fault in partial sub-groups should not hide one in control flow. */
        collective.shape = &group_shapes[SHAPE_EVEN];
        bool quick = catalog_language(list->catalog) == LANGUAGE_HIP
                         ? !(function->traits & GROUP_WHOLE)
                         : function->traits & GROUP_IN_FLOWS && !collective.flow->rare;
        if (wanted && group_flow_is_legal(collective.flow, function))
            add(list, collective, quick ? LEVEL_QUICK : LEVEL_FULL, collective.flow->name);
    }
}

void group_add_collective_cases(Catalog *catalog)
{
    g_autoptr(GHashTable) sharings = g_hash_table_new(g_str_hash, g_str_equal);
    CollectiveList list = {catalog, sharings};
    const GArray *functions = group_functions(catalog);
    for (guint i = 0; i < functions->len; i++) {
        const GroupFunction *function = &g_array_index(functions, GroupFunction, i);
        add_types(&list, function, i);
        add_shapes(&list, function);
        add_flows(&list, function);
    }
}
