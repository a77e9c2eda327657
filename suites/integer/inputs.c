#include "suites/integer/inputs.h"

#include "core/numeric/random.h"
#include "suites/integer/domain.h"

typedef struct {
    const IntegerCall *call;
    IntegerDomain domains[INTEGER_MAX_OPERANDS];
    uint64_t random;
} Source;

static void source_init(Source *source, const IntegerCall *call, uint64_t seed)
{
    source->call = call;
    source->random = seed;
    for (unsigned i = 0; i < call->operand_count; i++)
        integer_domain_init(&source->domains[i], call, i);
}

static bool is_defined(const IntegerCall *call, const IntegerTuple *tuple)
{
    return integer_call_result(call, tuple) != INTEGER_UNDEFINED;
}

/* Steps operands `first` to `end` through their edges or all their values, the first fastest. */
typedef struct {
    const IntegerDomain *domains;
    bool all;
    unsigned first, end;
    size_t places[INTEGER_MAX_OPERANDS];
} Odometer;

static void odometer_read(const Odometer *odometer, IntegerTuple *tuple)
{
    for (unsigned i = odometer->first; i < odometer->end; i++) {
        const IntegerDomain *domain = &odometer->domains[i];
        size_t place = odometer->places[i];
        tuple->at[i] = odometer->all ? domain->lowest + place : domain->edges[place];
    }
}

/* False once it has gone round. */
static bool odometer_step(Odometer *odometer)
{
    for (unsigned i = odometer->first; i < odometer->end; i++) {
        const IntegerDomain *domain = &odometer->domains[i];
        size_t size =
            odometer->all ? (size_t)(domain->highest - domain->lowest + 1) : domain->edge_count;
        if (++odometer->places[i] < size)
            return true;
        odometer->places[i] = 0;
    }
    return false;
}

/* How many operands vary from lane to lane. Scalars are always the last. */
static unsigned vector_operands(const IntegerCall *call)
{
    return call->scalars ? (unsigned)g_bit_nth_lsf(call->scalars, -1) : call->operand_count;
}

void integer_inputs_edges(const IntegerCall *call, const IntegerSink *sink)
{
    Source source;
    source_init(&source, call, 0);
    Odometer outer = {source.domains, false, vector_operands(call), call->operand_count};
    Odometer inner = {source.domains, false, 0, outer.first};
    g_autoptr(GArray) tuples = g_array_new(FALSE, FALSE, sizeof(IntegerTuple));
    IntegerTuple tuple = {0};
    IntegerItem item;
    do {
        odometer_read(&outer, &tuple);
        g_array_set_size(tuples, 0);
        do {
            odometer_read(&inner, &tuple);
            if (is_defined(call, &tuple))
                g_array_append_val(tuples, tuple);
        } while (odometer_step(&inner));
        for (guint i = 0; i < tuples->len; i++) {
            /* The stride makes neighbouring lanes differ in more than their first operand. */
            for (unsigned lane = 0; lane < call->width; lane++)
                item.lanes[lane] =
                    g_array_index(tuples, IntegerTuple, (i + lane * 191) % tuples->len);
            if (!sink->take(&item, sink->data))
                return;
        }
    } while (odometer_step(&outer));
}

void integer_inputs_all(const IntegerCall *call, uint64_t limit, const IntegerSink *sink)
{
    Source source;
    source_init(&source, call, 0);
    IntegerValue count = 1;
    for (unsigned i = 0; i < call->operand_count; i++) {
        count *= source.domains[i].highest - source.domains[i].lowest + 1;
        if (count > limit)
            return;
    }
    Odometer outer = {source.domains, true, vector_operands(call), call->operand_count};
    Odometer inner = {source.domains, true, 0, outer.first};
    IntegerTuple tuple = {0};
    IntegerItem item;
    do {
        odometer_read(&outer, &tuple);
        unsigned lane = 0;
        for (bool more = true; more;) {
            odometer_read(&inner, &tuple);
            if (is_defined(call, &tuple))
                item.lanes[lane++] = tuple;
            more = odometer_step(&inner);
            while (!more && lane && lane < call->width)
                item.lanes[lane++] = item.lanes[0];
            if (lane == call->width && !sink->take(&item, sink->data))
                return;
            lane %= call->width;
        }
    } while (odometer_step(&outer));
}

/* Draws the operands that are not in the mask `kept`. Where few values go with those, as with a
 * large factor, the tuple may stay as it is. */
static bool redraw(Source *source, IntegerTuple *tuple, unsigned kept)
{
    IntegerTuple drawn = *tuple;
    for (unsigned attempt = 0; attempt < 32; attempt++) {
        for (unsigned i = 0; i < source->call->operand_count; i++)
            if (!(kept >> i & 1))
                drawn.at[i] = integer_domain_draw(&source->domains[i], &source->random);
        if (is_defined(source->call, &drawn)) {
            *tuple = drawn;
            return true;
        }
    }
    return false;
}

static void draw_item(Source *source, IntegerItem *item)
{
    item->lanes[0] = (IntegerTuple){0};
    while (!redraw(source, &item->lanes[0], 0))
        continue;
    for (unsigned lane = 1; lane < source->call->width; lane++) {
        item->lanes[lane] = item->lanes[0];
        redraw(source, &item->lanes[lane], source->call->scalars);
    }
}

void integer_inputs_random(const IntegerCall *call, size_t items, uint64_t seed,
                           const IntegerSink *sink)
{
    Source source;
    source_init(&source, call, seed);
    IntegerItem item;
    for (size_t i = 0; i < items; i++) {
        draw_item(&source, &item);
        if (!sink->take(&item, sink->data))
            return;
    }
}

/* The statements, in their order: a compiler folds the first kind, and rewrites the others, as it
 * does a division into a product. */
enum { ALL_CONSTANT = 4, FIRST_VARIABLE = 3, FIRST_CONSTANT = 1 };

unsigned integer_statement_count(const IntegerCall *call)
{
    return ALL_CONSTANT + (call->operand_count > 1 ? FIRST_VARIABLE + FIRST_CONSTANT : 0);
}

unsigned integer_statement_constants(const IntegerCall *call, unsigned statement)
{
    unsigned all = (1U << call->operand_count) - 1;
    return statement < ALL_CONSTANT                    ? all
           : statement < ALL_CONSTANT + FIRST_VARIABLE ? all & ~1U
                                                       : 1;
}

void integer_statement_values(const IntegerCall *call, unsigned statement, IntegerItem *values)
{
    g_autofree char *name = integer_call_name(call);
    Source source;
    source_init(&source, call, random_at(g_str_hash(name), statement));
    draw_item(&source, values);
}

void integer_inputs_constant(const IntegerCall *call, uint64_t seed, const IntegerSink *sink)
{
    Source source;
    source_init(&source, call, seed);
    IntegerItem item;
    for (unsigned statement = 0; statement < integer_statement_count(call); statement++) {
        unsigned kept = integer_statement_constants(call, statement) | call->scalars;
        integer_statement_values(call, statement, &item);
        for (unsigned i = 0; i < INTEGER_ROW_ITEMS; i++) {
            for (unsigned lane = 0; lane < call->width; lane++)
                redraw(&source, &item.lanes[lane], kept);
            if (!sink->take(&item, sink->data))
                return;
        }
    }
}
