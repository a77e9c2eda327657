#include "suites/integer/domain.h"

#include "core/numeric/random.h"

static void add_edge(IntegerDomain *domain, uint64_t bits)
{
    IntegerValue value = integer_wrap(domain->range, bits);
    for (unsigned i = 0; i < domain->edge_count; i++)
        if (domain->edges[i] == value)
            return;
    g_assert(domain->edge_count < INTEGER_MAX_EDGES);
    domain->edges[domain->edge_count++] = value;
}

#define ADD_EDGES(domain, ...)                                                                     \
    do {                                                                                           \
        const uint64_t list[] = {__VA_ARGS__};                                                     \
        for (size_t at = 0; at < G_N_ELEMENTS(list); at++)                                         \
            add_edge(domain, list[at]);                                                            \
    } while (0)

void integer_domain_init(IntegerDomain *domain, const IntegerCall *call, unsigned operand)
{
    IntegerOperand kind = call->operation->operands[operand];
    IntegerRange range = integer_range_of(call->operand_types[operand]);
    if (kind == OPERAND_24_BITS)
        range.bits = 24;
    *domain = (IntegerDomain){kind, range, integer_lowest(range), integer_highest(range)};
    uint64_t top = UINT64_C(1) << (range.bits - 1), half = UINT64_C(1) << range.bits / 2;
    unsigned bits = call->context.range.bits;
    switch (kind) {
    case OPERAND_FIELD:
        domain->highest = bits;
        ADD_EDGES(domain, 0, 1, bits / 2, bits - 1, bits);
        break;
    case OPERAND_PACKED:
        ADD_EDGES(domain, 0, 0x01010101, 0x7f7f7f7f, 0x80808080, 0xffffffff, 0xff, 0x8000, 0x7f0000,
                  0xff000000, 0x807f01ff, 0x01ff807f);
        break;
    case OPERAND_COUNT:
        for (unsigned count = 0; count <= bits + 1; count++)
            add_edge(domain, count);
        ADD_EDGES(domain, 16, 31, 32, 33, 63, 64, 65, top - 1, top, -(uint64_t)bits, -1);
        break;
    default:
        ADD_EDGES(domain, 0, 1, 2, half - 1, half, 0x5555555555555555, top - 2, top - 1, top,
                  top + 1, -half, -2, -1);
        for (unsigned bit = 0; call->operand_count == 1 && bit < range.bits; bit++)
            ADD_EDGES(domain, UINT64_C(1) << bit, (UINT64_C(1) << bit) - 1);
    }
}

/* Uniform values alone would nearly always overflow a product, and have a quotient of 0 or 1. */
IntegerValue integer_domain_draw(const IntegerDomain *domain, uint64_t *random)
{
    if (domain->kind == OPERAND_FIELD)
        return random_below(random, domain->highest + 1);
    unsigned way = random_below(random, 8);
    if (way < 2)
        return domain->edges[random_below(random, domain->edge_count)];
    if (way < 3)
        return 3 + random_below(random, 14);
    IntegerValue value = integer_wrap(domain->range, random_next(random));
    return way < 6 ? value : value >> random_below(random, domain->range.bits);
}
