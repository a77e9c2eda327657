/* Each work-item has a cell of scalars in each address space, and moves one vector there, as in
 *
 *     vstore4(v, offset, local_cell + start)
 *
 * where `start` gives the alignment. The rest of the cell is the guard. Then all work-items move
 * neighbouring vectors of one global array, where a store that rewrites its neighbours loses
 * theirs.
 *
 * The buffer `memory` has a region for each of these routes; local and private cells are copies. */
#include "suites/vector/access.h"

#include "core/numeric/random.h"
#include "suites/kit/values.h"
#include "suites/vector/family.h"

/* Counted in scalars, but for the work-items. MARGIN keeps the widest vector aligned. */
enum { SHIFTS = 16, ITEMS = 2 * SHIFTS, GROUP = 16, MARGIN = 16, CELL = 80, REGION = ITEMS * CELL };

typedef struct {
    bool stores;
    bool halves;  /* memory holds halves, whatever the vector's type */
    bool aligned; /* it needs the alignment of the whole vector */
} VectorAccess;

/* The last serves only loads through OpenCL C's named address spaces. */
typedef enum { VIA_GLOBAL, VIA_LOCAL, VIA_PRIVATE, VIA_ROW, VIA_CONSTANT, VIA_COUNT } VectorRoute;
static const struct {
    const char *space, *pointer;
} routes[VIA_COUNT] = {{"global", "global_cell"},
                       {"local", "local_cell"},
                       {"private", "private_cell"},
                       {"global", "row"},
                       {"constant", "constant_cell"}};

typedef struct {
    VectorAccess access;
    const VectorFamily *family;
    VectorType type;
    Language language;
    ScalarType element; /* of memory */
    unsigned alignment, stride, route_count;
    const void *vectors; /* that the work-items store */
} VectorPlan;

static VectorPlan plan_of(const Case *self, const Device *device)
{
    const VectorSubject *subject = self->data;
    VectorPlan plan = {*(const VectorAccess *)subject->family->data, subject->family, subject->type,
                       device->driver->language};
    bool opencl = plan.language == LANGUAGE_OPENCL;
    unsigned width = plan.type.width;
    plan.element = plan.access.halves ? SCALAR_F16 : plan.type.scalar;
    plan.alignment = !plan.access.aligned ? 1 : width == 3 ? 4 : width;
    plan.stride = plan.access.aligned && opencl ? plan.alignment : width;
    plan.route_count = VIA_CONSTANT + (opencl && !plan.access.stores && !plan.family->generic);
    return plan;
}

typedef struct {
    uint32_t start, offset;
} VectorPlace;

static VectorPlace place_of(const VectorPlan *plan, VectorRoute route, unsigned item)
{
    if (route == VIA_ROW)
        return (VectorPlace){MARGIN + plan->alignment, item};
    return (VectorPlace){MARGIN + item * plan->alignment % SHIFTS, item / SHIFTS};
}

/* Where the vector begins in `memory`. The one constant cell is a copy of the first global one. */
static size_t position_of(const VectorPlan *plan, VectorRoute route, unsigned item)
{
    VectorPlace place = place_of(plan, route, item);
    size_t cell = route == VIA_CONSTANT ? 0 : route * REGION + (route == VIA_ROW ? 0 : item * CELL);
    return cell + place.start + (size_t)place.offset * plan->stride;
}

static char *call_text(const VectorPlan *plan, VectorRoute route, const char *start,
                       const char *offset)
{
    const char *pointer = routes[route].pointer;
    if (plan->language == LANGUAGE_HIP)
        return g_strdup_printf("((%s *)(%s + %s))[%s]%s", vector_spelling(plan->type, LANGUAGE_HIP),
                               pointer, start, offset, plan->access.stores ? " = v" : "");
    GString *call = g_string_new(plan->family->name);
    if (plan->type.width > 1)
        g_string_append_printf(call, "%u", plan->type.width);
    g_string_append_printf(call, "(%s%s, (", plan->access.stores ? "v, " : "", offset);
    if (!plan->family->generic)
        g_string_append_printf(call, "%s ", routes[route].space);
    g_string_append_printf(call, "%s *)%s + %s)", scalar_types[plan->element].opencl, pointer,
                           start);
    return g_string_free(call, FALSE);
}

static void append_route(GString *source, const VectorPlan *plan, VectorRoute route)
{
    g_autofree char *row_start = g_strdup_printf("%u", place_of(plan, VIA_ROW, 0).start);
    g_autofree char *call = route == VIA_ROW ? call_text(plan, route, row_start, "i")
                                             : call_text(plan, route, "start", "offset");
    g_string_append(source, "    {\n");
    if (plan->access.stores) {
        vector_append_read(source, "v", plan->type, "vectors", plan->language);
        g_string_append_printf(source, "        %s;\n", call);
    } else {
        g_autofree char *array = g_strdup_printf("vectors + %u", route * ITEMS * plan->type.width);
        g_string_append_printf(source, "        %s v = %s;\n",
                               vector_spelling(plan->type, plan->language), call);
        vector_append_write(source, "v", plan->type, array, plan->language);
    }
    g_string_append(source, "    }\n");
}

/* $E is the type of memory's elements, and $C the type in which cells are copied. */
static const char kernel_start[] =
    "(GLOBAL $T *vectors, GLOBAL $E *memory, $CONSTANT $E *constant_cell,\n"
    "    GLOBAL const u32 *places, u32 cell_size)\n{\n"
    "    LOCAL_ARRAY $E local_cells[GROUP * CELL] __attribute__((aligned(32)));\n"
    "    $E private_cell[CELL] __attribute__((aligned(32)));\n"
    "    size_t i = GLOBAL_ID(0);\n"
    "    u32 start = places[2 * i], offset = places[2 * i + 1];\n"
    "    LOCAL_POINTER $E *local_cell = local_cells + LOCAL_ID(0) * cell_size;\n"
    "    GLOBAL $E *global_cell = memory + i * cell_size, *row = memory + 3 * REGION;\n"
    "    GLOBAL volatile $C *local_copy = (GLOBAL $C *)(global_cell + REGION);\n"
    "    GLOBAL volatile $C *private_copy = (GLOBAL $C *)(global_cell + 2 * REGION);\n"
    "    u32 count = cell_size * (sizeof($E) / sizeof($C));\n"
    "    for (u32 k = 0; k < count; k++) {\n"
    "        ((LOCAL_POINTER $C *)local_cell)[k] = local_copy[k];\n"
    "        (($C *)private_cell)[k] = private_copy[k];\n    }\n";
static const char copy_back[] = "    for (u32 k = 0; k < count; k++) {\n"
                                "        local_copy[k] = ((LOCAL_POINTER $C *)local_cell)[k];\n"
                                "        private_copy[k] = (($C *)private_cell)[k];\n    }\n";

char *vector_access_header(G_GNUC_UNUSED const Device *device)
{
    return g_strdup_printf("#define GROUP %d\n#define CELL %d\n#define REGION %d\n", GROUP, CELL,
                           REGION);
}

char *vector_access_source(const Case *self, const Device *device)
{
    VectorPlan plan = plan_of(self, device);
    g_autofree char *name = case_identifier(self);
    GString *source = g_string_new(NULL);
    g_string_printf(source, "KERNEL void %s%s", name, kernel_start);
    for (VectorRoute route = 0; route < plan.route_count; route++)
        append_route(source, &plan, route);
    g_string_append_printf(source, "%s}\n", plan.access.stores ? copy_back : "");

    const char *scalar = vector_spelling((VectorType){plan.type.scalar, 1}, plan.language);
    g_string_replace(source, "$T", scalar, 0);
    g_string_replace(source, "$CONSTANT", plan.language == LANGUAGE_HIP ? "const" : "constant", 0);
    /* Without fp16 there can be no array of halves, and only bytes may alias them. */
    g_string_replace(source, "$E", plan.access.halves ? "u16" : scalar, 0);
    g_string_replace(source, "$C", plan.access.halves ? "u8" : scalar, 0);
    return g_string_free(source, FALSE);
}

static char *describe_call(const VectorPlan *plan, VectorRoute route, unsigned item)
{
    VectorPlace place = place_of(plan, route, item);
    g_autofree char *start = g_strdup_printf("%u", place.start);
    g_autofree char *offset = g_strdup_printf("%u", place.offset);
    return call_text(plan, route, start, offset);
}

static char *describe_loaded(size_t index, const void *context)
{
    const VectorPlan *plan = context;
    size_t vector = index / plan->type.width;
    g_autofree char *call = describe_call(plan, vector / ITEMS, vector % ITEMS);
    return g_strdup_printf("lane %zu of %s", index % plan->type.width, call);
}

static char *describe_stored(size_t index, const void *context)
{
    const VectorPlan *plan = context;
    VectorRoute route = index / REGION;
    unsigned item = route == VIA_ROW ? 0 : index % REGION / CELL, width = plan->type.width;
    while (route == VIA_ROW && item + 1 < ITEMS && position_of(plan, route, item + 1) <= index)
        item++;
    uint64_t lanes[VECTOR_MAX_WIDTH];
    for (unsigned lane = 0; lane < width; lane++)
        lanes[lane] = scalar_load(plan->type.scalar, plan->vectors, (size_t)item * width + lane);
    g_autofree char *call = describe_call(plan, route, item);
    g_autofree char *value = vector_text(plan->type, lanes);
    long lane = (long)index - (long)position_of(plan, route, item);
    return g_strdup_printf("after %s with v = %s, %s %ld", call, value,
                           lane >= 0 && lane < width ? "lane" : "the guard at lane", lane);
}

/* Normal numbers, which no device may change, and which a half holds exactly if `like` is one. */
static void *random_scalars(Test *t, ScalarType type, ScalarType like, size_t count,
                            uint64_t *state)
{
    void *scalars = test_alloc(t, count * scalar_size(type));
    for (size_t i = 0; i < count; i++) {
        uint64_t bits = random_next(state) & scalar_mask(like);
        while (scalar_classify(like, bits) != SCALAR_ORDINARY)
            bits = random_next(state) & scalar_mask(like);
        scalar_store(type, scalars, i, scalar_encode(type, scalar_decode(like, bits)));
    }
    return scalars;
}

/* Does on the host what the kernel does. */
static void move_vectors(const VectorPlan *plan, void *vectors, void *memory)
{
    ScalarType scalar = plan->type.scalar, element = plan->element;
    size_t width = plan->type.width;
    for (VectorRoute route = 0; route < plan->route_count; route++) {
        for (size_t i = 0; i < ITEMS * width; i++) {
            size_t at = position_of(plan, route, i / width) + i % width;
            if (plan->access.stores) {
                Real value = scalar_decode(scalar, scalar_load(scalar, vectors, i));
                scalar_store(element, memory, at, scalar_encode(element, value));
            } else {
                Real value = scalar_decode(element, scalar_load(element, memory, at));
                scalar_store(scalar, vectors, width * ITEMS * route + i,
                             scalar_encode(scalar, value));
            }
        }
    }
}

void vector_access_run(Test *t)
{
    const Device *device = test_device(t);
    VectorPlan plan = plan_of(test_case(t), device);
    size_t element_size = scalar_size(plan.element);
    if (device->local_memory_size && device->local_memory_size < element_size * GROUP * CELL)
        test_skip(t, "the device has too little local memory");
    g_autofree char *name = case_identifier(test_case(t));
    Kernel *kernel = test_kernel(t, test_build_shared(t), name);
    if (!test_can_launch(t))
        return;
    bool stores = plan.access.stores;
    size_t lanes = (size_t)(stores ? 1 : plan.route_count) * ITEMS * plan.type.width;
    size_t elements = (size_t)VIA_CONSTANT * REGION, size = lanes * scalar_size(plan.type.scalar);
    uint64_t state = test_seed(t);
    void *vectors = random_scalars(t, plan.type.scalar, plan.element, lanes, &state);
    void *memory = random_scalars(t, plan.element, plan.element, elements, &state);
    VectorPlace places[ITEMS];
    for (unsigned item = 0; item < ITEMS; item++)
        places[item] = place_of(&plan, VIA_GLOBAL, item);

    Buffer *vector_buffer = stores ? test_buffer_from(t, vectors, size) : test_buffer(t, size);
    Buffer *memory_buffer = test_buffer_from(t, memory, elements * element_size);
    Buffer *constant_cell = test_buffer_from(t, memory, CELL * element_size);
    Buffer *place_buffer = test_buffer_from(t, places, sizeof places);
    /* An unknown size, like `volatile`, keeps the compiler from spending time on the copies. */
    uint32_t cell_size = CELL;
    size_t group = test_group_limit(t, kernel) >= GROUP ? GROUP : 1;
    test_launch(t, kernel,
                &(Launch){{ITEMS},
                          {group},
                          ARGS({vector_buffer}, {memory_buffer}, {constant_cell}, {place_buffer},
                               VALUE(cell_size))});

    move_vectors(&plan, vectors, memory);
    plan.vectors = vectors;
    if (stores)
        expect_values(t, memory_buffer,
                      &(Expected){plan.element, elements, memory, 0, describe_stored, &plan});
    else
        expect_values(t, vector_buffer,
                      &(Expected){plan.type.scalar, lanes, vectors, 0, describe_loaded, &plan});
}

#define ACCESS(...) (&(const VectorAccess){__VA_ARGS__})
#define LOADS .stores = false
#define STORES .stores = true
#define HALVES(...) ACCESS(__VA_ARGS__, .halves = true), VECTOR_TYPE(F32)
#define SINGLE_OR_DOUBLE (VECTOR_TYPE(F32) | VECTOR_TYPE(F64))

const VectorFamily vector_access_families[] = {
    {"vload", NULL, VECTOR_ALL_TYPES, VECTOR_WIDTHS, ACCESS(LOADS)},
    {"vstore", NULL, VECTOR_ALL_TYPES, VECTOR_WIDTHS, ACCESS(STORES)},
    {"vload_half", NULL, VECTOR_TYPE(F32), VECTOR_OR_SCALAR, HALVES(LOADS)},
    {"vstore_half", NULL, SINGLE_OR_DOUBLE, VECTOR_OR_SCALAR, HALVES(STORES)},
    {"vloada_half", NULL, VECTOR_TYPE(F32), VECTOR_WIDTHS, HALVES(LOADS, .aligned = true)},
    /* The specification does not say whether vstorea_half3 may write its padding. */
    {"vstorea_half", NULL, SINGLE_OR_DOUBLE, VECTOR_EVEN_WIDTHS, HALVES(STORES, .aligned = true)},
    {"vload", NULL, VECTOR_ALL_TYPES, VECTOR_WIDTHS, ACCESS(LOADS), VECTOR_TYPE(F32),
     .generic = true},
    {"vstore", NULL, VECTOR_ALL_TYPES, VECTOR_WIDTHS, ACCESS(STORES), VECTOR_TYPE(F32),
     .generic = true},
    {0},
};

const VectorFamily vector_hip_access_families[] = {
    {"load", NULL, VECTOR_HIP_TYPES, VECTOR_HIP_WIDTHS, ACCESS(LOADS, .aligned = true)},
    {"store", NULL, VECTOR_HIP_TYPES, VECTOR_HIP_WIDTHS, ACCESS(STORES, .aligned = true)},
    {0},
};
