/* Take a cell's values as the nodes of a graph, and each step as an edge from the value that it got
 * back to the value that it left. A history uses every edge once. It exists if the edges are all
 * connected to the first value, and each value is entered as often as it is left, counting the
 * first as entered and the last as left. */
#include "suites/atomic/atomic.h"

#include "core/numeric/random.h"

typedef struct HistoryNode HistoryNode;
struct HistoryNode {
    uint64_t value;
    uint32_t cell;
    int balance;
    HistoryNode *joined; /* towards the node that stands for all those connected to it */
};

static guint hash_node(const void *pointer)
{
    const HistoryNode *node = pointer;
    return random_at(node->value, node->cell);
}

static gboolean is_same_node(const void *one, const void *other)
{
    const HistoryNode *a = one, *b = other;
    return a->value == b->value && a->cell == b->cell;
}

/* `pool` has room for another. */
static HistoryNode *node_of(GHashTable *nodes, HistoryNode *pool, uint32_t cell, uint64_t value)
{
    HistoryNode *fresh = &pool[g_hash_table_size(nodes)];
    *fresh = (HistoryNode){value, cell, 0, fresh};
    HistoryNode *known = g_hash_table_lookup(nodes, fresh);
    if (!known)
        g_hash_table_add(nodes, fresh);
    return known ? known : fresh;
}

static HistoryNode *root_of(HistoryNode *node)
{
    for (; node->joined != node; node = node->joined)
        node->joined = node->joined->joined;
    return node;
}

void atomic_find_histories(const AtomicStep *steps, size_t count, const uint64_t *first,
                           const uint64_t *last, size_t cell_count, bool *possible)
{
    g_autoptr(GHashTable) nodes = g_hash_table_new(hash_node, is_same_node);
    g_autofree HistoryNode *pool = g_new(HistoryNode, 2 * (count + cell_count));
    /* So the node of a cell's first value has the cell's index. */
    for (uint32_t cell = 0; cell < cell_count; cell++) {
        node_of(nodes, pool, cell, first[cell])->balance++;
        possible[cell] = true;
    }
    for (uint32_t cell = 0; cell < cell_count; cell++)
        node_of(nodes, pool, cell, last[cell])->balance--;
    for (const AtomicStep *step = steps; step < steps + count; step++) {
        HistoryNode *from = node_of(nodes, pool, step->cell, step->before);
        HistoryNode *to = node_of(nodes, pool, step->cell, step->after);
        from->balance--;
        to->balance++;
        root_of(to)->joined = root_of(from);
    }
    for (HistoryNode *node = pool; node < pool + g_hash_table_size(nodes); node++)
        if (node->balance || root_of(node) != root_of(&pool[node->cell]))
            possible[node->cell] = false;
}
