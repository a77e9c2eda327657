#include "suites/kit/byte_model.h"

#include "core/numeric/scalar.h"
#include "suites/kit/byte_kernels.h"
#include "suites/kit/recorder.h"

#include <string.h>

typedef struct {
    Memory memory;
    unsigned index;
    uint8_t *expected;   /* a sub-buffer's lie within its parent's */
    uint64_t generation; /* the seed of the bytes that it was last filled with */
} ByteArea;

typedef struct {
    MemoryOperation op;
    int node;
} AppliedOperation;

/* More operations than any graph has; older ones are forgotten. */
enum { HISTORY = 256, GROUP_SIZE = 64 };

struct ByteModel {
    Test *t;
    Device *device;
    const MemoryDriver *driver;
    bool joined_peer;
    GPtrArray *areas;
    uint64_t generation;
    AppliedOperation history[HISTORY];
    size_t applied;
};

static unsigned live_models;

static void model_free(void *pointer)
{
    ByteModel *model = pointer;
    live_models--;
    g_autoptr(Problem) ignored = NULL;
    model->device->driver->finish(model->device->queue, &ignored);
    for (guint i = model->areas->len; i-- > 0;) {
        ByteArea *area = model->areas->pdata[i];
        if (area->memory.kind == MEMORY_PAGEABLE)
            g_free(area->memory.address);
        else if (area->memory.kind != MEMORY_SYMBOL && area->memory.device)
            model->driver->release(&area->memory);
        if (!area->memory.parent)
            g_free(area->expected);
    }
    if (model->joined_peer && model->driver->leave_peer)
        model->driver->leave_peer(model->device);
    g_ptr_array_unref(model->areas);
    g_free(model);
}

ByteModel *byte_model_new(Test *t)
{
    ByteModel *model = g_new0(ByteModel, 1);
    /* A case that makes one model after another starts afresh with each. */
    if (live_models++ == 0 && test_running(t))
        recorder_begin_round();
    model->t = t;
    model->device = test_native_device(t);
    model->driver = model->device->driver->memory;
    model->areas = g_ptr_array_new_with_free_func(g_free);
    model->generation = test_seed(t);
    if (!model->driver)
        test_skip(t, "this backend has no memory driver");
    return test_own_handle(t, model, model_free);
}

ByteModel *byte_model_new_with_peer(Test *t)
{
    ByteModel *model = byte_model_new(t);
    Device *joined = NULL;
    CALL_DRIVER(t, "opening a second device",
                joined = model->driver->join_peer(model->device, &problem));
    model->joined_peer = joined;
    if (joined)
        model->device = joined;
    return model;
}

const MemoryDriver *byte_model_driver(const ByteModel *model)
{
    return model->driver;
}

uint8_t *byte_model_bytes(const Memory *memory)
{
    return memory ? ((const ByteArea *)memory)->expected : NULL;
}

static char name_of(const Memory *memory)
{
    return 'a' + ((const ByteArea *)memory)->index;
}

/* The two low bits of each byte tell neighbouring areas apart, and all of them from a fill's
 * pattern, so that even one byte that is wrongly written or left cannot be right by chance. */
static uint64_t seeded_word(const ByteArea *area, size_t index)
{
    const uint64_t each_byte = 0x0101010101010101;
    uint64_t word = (area->generation + index) * 0x9e3779b97f4a7c15;
    word = (word ^ word >> 32) * 0xd6e8feb86659fd93;
    return ((word ^ word >> 32) & 0xfc * each_byte) | area->index % 3 * each_byte;
}

static void write_through_host(ByteModel *model, Memory *memory, Problem **problem)
{
    bool mapped = memory->kind == MEMORY_SHARED && model->driver->map;
    void *bytes =
        mapped ? model->driver->map(memory, 0, memory->size, MAP_WRITE, problem) : memory->address;
    if (bytes)
        memcpy(bytes, byte_model_bytes(memory), memory->size);
    if (!mapped)
        recorder_add(STEP_HOST_WRITE, memory, (size_t)0, byte_model_bytes(memory), memory->size);
    if (bytes && mapped)
        model->driver->unmap(memory, bytes, problem);
}

static void upload(ByteModel *model, Memory *memory, Problem **problem)
{
    const Driver *driver = model->device->driver;
    if (memory_is_host(memory) || memory->kind == MEMORY_SHARED)
        write_through_host(model, memory, problem);
    else if (driver->write(memory->buffer->device->queue, memory->buffer, 0,
                           byte_model_bytes(memory), memory->size, problem))
        driver->finish(memory->buffer->device->queue, problem);
}

void byte_model_refill(ByteModel *model, Memory *memory)
{
    if (!test_running(model->t))
        return;
    ByteArea *area = (ByteArea *)(memory->parent ? memory->parent : memory);
    area->generation = model->generation += (uint64_t)1 << 32;
    for (size_t i = 0; i * 8 < area->memory.size; i++)
        ((uint64_t *)area->expected)[i] = seeded_word(area, i);
    CALL_DRIVER(model->t, "writing memory", upload(model, &area->memory, &problem));
}

void byte_model_reset(ByteModel *model)
{
    model->applied = 0;
    for (guint i = 0; i < model->areas->len; i++)
        if (!((Memory *)model->areas->pdata[i])->parent)
            byte_model_refill(model, model->areas->pdata[i]);
}

static ByteArea *new_area(ByteModel *model, MemoryKind kind, size_t size)
{
    ByteArea *area = g_new(ByteArea, 1);
    *area = (ByteArea){{.kind = kind, .size = size}, model->areas->len};
    g_ptr_array_add(model->areas, area);
    return area;
}

static void allocate(ByteModel *model, Memory *memory)
{
    if (test_running(model->t))
        memory->device = model->device;
    CALL_DRIVER(model->t, "allocating memory", model->driver->allocate(memory, &problem));
}

Memory *byte_model_add_sub_buffer(ByteModel *model, Memory *parent, size_t offset, size_t size)
{
    ByteArea *area = new_area(model, MEMORY_SUB_BUFFER, size);
    area->memory.parent = parent;
    area->memory.parent_offset = offset;
    if (test_running(model->t) && !model->driver->sub_buffer_alignment)
        test_skip(model->t, "this API has pointers in place of sub-buffers");
    allocate(model, &area->memory);
    if (test_running(model->t))
        area->expected = byte_model_bytes(parent) + offset;
    return &area->memory;
}

static Memory *add_sub_buffer_and_parent(ByteModel *model, size_t size)
{
    size_t offset = GUARD;
    if (test_running(model->t) && model->driver->sub_buffer_alignment)
        offset = MAX(offset, model->driver->sub_buffer_alignment(model->device));
    Memory *parent = byte_model_add(model, MEMORY_DEVICE, offset + size);
    return byte_model_add_sub_buffer(model, parent, offset, size);
}

static void require_kind(ByteModel *model, MemoryKind kind, size_t size)
{
    const Device *device = model->device;
    uint32_t needed = kind == MEMORY_SHARED   ? CAP_SHARED_MEMORY
                      : kind == MEMORY_SYMBOL ? CAP_GLOBALS
                                              : 0;
    const char *missing = capabilities_first_missing(device->capabilities, needed);
    if (missing)
        test_skip(model->t, "the target does not advertise %s", missing);
    if (device->max_buffer_size && size > device->max_buffer_size)
        test_skip(model->t, "the device cannot allocate %zu bytes at once", size);
}

Memory *byte_model_add(ByteModel *model, MemoryKind kind, size_t size)
{
    size = kind == MEMORY_SYMBOL ? SYMBOL_SIZE : GUARD + size + GUARD;
    if (kind == MEMORY_SUB_BUFFER)
        return add_sub_buffer_and_parent(model, size);
    require_kind(model, kind, size);
    ByteArea *area = new_area(model, kind, size);
    Memory *memory = &area->memory;
    area->expected = g_malloc(size + sizeof(uint64_t));
    if (kind == MEMORY_PAGEABLE) {
        memory->address = g_malloc(size);
        if (test_running(model->t))
            recorder_add(STEP_ALLOCATE_PAGEABLE, size);
        recorder_made(memory);
    } else if (kind == MEMORY_SYMBOL) {
        memory->module = byte_kernels_with_symbol(model->t);
        memory->buffer = test_global(model->t, memory->module, SYMBOL_NAME);
        allocate(model, memory);
    } else {
        allocate(model, memory);
    }
    byte_model_refill(model, memory);
    return memory;
}

static Kernel *new_kernel(ByteModel *model, const MemoryOperation *op)
{
    const char *name = op->to.memory->kind == MEMORY_SYMBOL     ? "mix_to_symbol"
                       : op->from.memory->kind == MEMORY_SYMBOL ? "mix_from_symbol"
                                                                : "mix_bytes";
    Test *t = model->t;
    Module *module =
        operation_uses(op, MEMORY_SYMBOL) ? byte_kernels_with_symbol(t) : byte_kernels_plain(t);
    return test_kernel(t, module, name);
}

MemoryOperation byte_model_kernel(ByteModel *model, MemoryPlace to, MemoryPlace from, size_t size,
                                  uint8_t salt)
{
    MemoryOperation op = {OP_KERNEL, to, from, {size, 1, 1}, {salt}};
    if (!to.memory->buffer || !from.memory->buffer)
        test_skip(model->t, "in this API a kernel cannot take such memory");
    op.kernel = new_kernel(model, &op);

    struct {
        Launch launch;
        Arg args[6];
        uint32_t values[4];
    } *call = test_alloc(model->t, sizeof *call);
    const uint32_t values[] = {to.origin[0], from.origin[0], size, salt};
    /* A symbol's kernel ignores that argument, which only has to be valid. */
    call->args[0].buffer = (to.memory->kind == MEMORY_SYMBOL ? from : to).memory->buffer;
    call->args[1].buffer = (from.memory->kind == MEMORY_SYMBOL ? to : from).memory->buffer;
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
        call->values[i] = values[i];
        call->args[2 + i] = (Arg)VALUE(call->values[i]);
    }
    size_t group = CLAMP(model->device->max_group_size, 1, GROUP_SIZE);
    call->launch = (Launch){
        {(size + group - 1) / group * group}, {group}, call->args, G_N_ELEMENTS(call->args)};
    op.launch = &call->launch;
    return op;
}

static void append_place(GString *text, const char *word, const MemoryPlace *place)
{
    const size_t *origin = place->origin;
    g_string_append_printf(text, " %s %c[%zu", word, name_of(place->memory), origin[0]);
    if (place->slice_pitch)
        g_string_append_printf(text, ", %zu, %zu; pitches %zu, %zu", origin[1], origin[2],
                               place->row_pitch, place->slice_pitch);
    else if (place->row_pitch)
        g_string_append_printf(text, ", %zu; pitch %zu", origin[1], place->row_pitch);
    g_string_append_c(text, ']');
    if (place->memory->kind != MEMORY_DEVICE)
        g_string_append_printf(text, " (%s)", memory_kind_names[place->memory->kind]);
}

char *byte_model_describe(const MemoryOperation *op)
{
    GString *text = g_string_new(operation_kind_names[op->kind]);
    if (!op->to.memory)
        return g_string_free(text, FALSE);
    g_string_append_printf(text, " of %zu", op->extent[0]);
    for (unsigned i = 1; i < operation_dimensions(op); i++)
        g_string_append_printf(text, "x%zu", op->extent[i]);
    g_string_append(text, " bytes");
    if (op->kind == OP_FILL)
        g_string_append_printf(text, " with a %zu-byte pattern", op->pattern_size);
    else
        append_place(text, "from", &op->from);
    append_place(text, op->kind == OP_FILL ? "at" : "to", &op->to);
    return g_string_free(text, FALSE);
}

static bool lies_outside(const MemoryPlace *place, const size_t extent[3])
{
    return place->memory && place_end(place, extent) > place->memory->size;
}

void byte_model_apply(ByteModel *model, const MemoryOperation *op, int node)
{
    if (!test_running(model->t) || !op->to.memory)
        return;
    if (lies_outside(&op->to, op->extent) || lies_outside(&op->from, op->extent)) {
        g_autofree char *text = byte_model_describe(op);
        test_error(model->t, "the %s lies outside its memory", text);
        return;
    }
    operation_apply(op, byte_model_bytes(op->to.memory), byte_model_bytes(op->from.memory));
    model->history[model->applied++ % HISTORY] = (AppliedOperation){*op, node};
}

void byte_model_run(ByteModel *model, const MemoryOperation *op, bool blocking)
{
    byte_model_apply(model, op, -1);
    if (!test_running(model->t))
        return;
    /* Level Zero may read a fill's pattern as late as it likes. */
    const MemoryOperation *kept = &model->history[(model->applied - 1) % HISTORY].op;
    g_autofree char *text = byte_model_describe(op);
    test_set_device_busy(model->t, true);
    Problem *problem = NULL;
    g_autofree char *step = g_strconcat("enqueuing the ", text, NULL);
    test_enter(model->t, step);
    if (!model->driver->enqueue(model->device->queue, kept, blocking, &problem) &&
        problem->blame == BLAME_RUNTIME && !problem->log)
        problem_set_log(problem, text);
    test_leave(model->t, problem);
}

void byte_model_finish(ByteModel *model)
{
    CALL_DRIVER(model->t, "waiting for the device",
                model->device->driver->finish(model->device->queue, &problem));
    if (test_running(model->t))
        test_set_device_busy(model->t, false);
}

static size_t root_offset(const Memory *memory, size_t offset)
{
    return memory->parent_offset + offset;
}

static const Memory *root_of(const Memory *memory)
{
    return memory->parent ? memory->parent : memory;
}

/* How far a byte of the root memory is from what the operation writes: 0 if that includes it. */
static size_t distance(const MemoryOperation *op, const Memory *root, size_t byte)
{
    const Memory *memory = op->to.memory;
    size_t first = root_offset(memory, place_offset(&op->to));
    size_t end = root_offset(memory, place_end(&op->to, op->extent));
    if (root_of(memory) != root)
        return SIZE_MAX;
    if (byte < first || byte >= end)
        return byte < first ? first - byte : byte - end + 1;
    return place_covers(&op->to, op->extent, byte - memory->parent_offset) ? 0 : 1;
}

static char *blame(const ByteModel *model, const Memory *root, size_t byte)
{
    const AppliedOperation *nearest = NULL;
    size_t least = SIZE_MAX;
    for (size_t age = 1; age <= MIN(model->applied, HISTORY); age++) {
        const AppliedOperation *applied = &model->history[(model->applied - age) % HISTORY];
        size_t gap = distance(&applied->op, root, byte);
        if (gap < least) {
            least = gap;
            nearest = applied;
        }
    }
    if (!nearest)
        return g_strdup("no operation should have written it");
    g_autofree char *text = byte_model_describe(&nearest->op);
    g_autofree char *node =
        nearest->node < 0 ? g_strdup("") : g_strdup_printf("node %d, ", nearest->node);
    return g_strdup_printf("%s %sthe %s",
                           least ? "no operation should have written it; the nearest is"
                                 : "it should have been written by",
                           node, text);
}

const ByteDifference *byte_model_difference(ByteModel *model, const Memory *memory,
                                            const uint8_t *seen, size_t offset, size_t size)
{
    const uint8_t *expected = byte_model_bytes(memory) + offset;
    test_checked(model->t);
    /* Compared first, or the time that recording takes would let a late write arrive. */
    bool same = memcmp(seen, expected, size) == 0;
    if (!recorder_has_reading())
        recorder_add(STEP_HOST_READ, memory, offset, size);
    recorder_add(STEP_EXPECT, scalar_names[SCALAR_U8], expected, size);
    if (recorder_held(same))
        return NULL;
    ByteDifference *difference = test_alloc(model->t, sizeof *difference);
    size_t first = 0;
    for (size_t i = size; i-- > 0;) {
        if (seen[i] != expected[i]) {
            evidence_add(&difference->evidence,
                         (WrongValue){(offset + i) << 8 | expected[i], seen[i]});
            first = i;
        }
    }
    const Memory *root = root_of(memory);
    size_t byte = root_offset(memory, offset + first);
    uint8_t initial = seeded_word((const ByteArea *)root, byte / 8) >> byte % 8 * 8;
    g_autofree char *culprit = blame(model, root, byte);
    difference->checked = size;
    difference->text =
        test_format(model->t,
                    "%" G_GUINT64_FORMAT " of %zu bytes of %c (%s memory) are wrong\n"
                    "%c[%zu] is 0x%02x%s, expected 0x%02x\n%s",
                    difference->evidence.wrong, size, name_of(memory),
                    memory_kind_names[memory->kind], name_of(memory), offset + first, seen[first],
                    seen[first] == initial ? " (unchanged)" : "", expected[first], culprit);
    return difference;
}

static void download(ByteModel *model, Memory *memory, uint8_t *bytes, Problem **problem)
{
    if (memory->kind != MEMORY_SHARED) {
        model->device->driver->read(memory->buffer->device->queue, memory->buffer, 0, bytes,
                                    memory->size, problem);
    } else if (!model->driver->map) {
        recorder_add(STEP_HOST_READ, memory, (size_t)0, memory->size);
        memcpy(bytes, memory->address, memory->size);
    } else if (model->driver->map(memory, 0, memory->size, MAP_READ, problem)) {
        recorder_add(STEP_HOST_READ, memory, (size_t)0, memory->size);
        memcpy(bytes, memory->address, memory->size);
        model->driver->unmap(memory, memory->address, problem);
    }
}

static const ByteDifference *compare_area(ByteModel *model, Memory *memory)
{
    if (memory_is_host(memory))
        return byte_model_difference(model, memory, (uint8_t *)memory->address, 0, memory->size);
    g_autofree uint8_t *seen = memset(g_malloc(memory->size), POISON_BYTE, memory->size);
    CALL_DRIVER(model->t, "reading memory", download(model, memory, seen, &problem));
    return test_running(model->t) ? byte_model_difference(model, memory, seen, 0, memory->size)
                                  : NULL;
}

const ByteDifference *byte_model_compare(ByteModel *model)
{
    byte_model_finish(model);
    const ByteDifference *difference = NULL;
    for (guint i = 0; i < model->areas->len && !difference && test_running(model->t); i++)
        difference = compare_area(model, model->areas->pdata[i]);
    test_progress(model->t);
    return difference;
}

bool byte_model_report(ByteModel *model, const ByteDifference *difference, const char *when)
{
    if (difference)
        finding_set_evidence(test_fail(model->t, KIND_WRONG_RESULT, "%s%s%s", when ? when : "",
                                       when ? ": " : "", difference->text),
                             difference->checked, &difference->evidence);
    return !difference && test_running(model->t);
}

bool byte_model_check(ByteModel *model, const char *when)
{
    return byte_model_report(model, byte_model_compare(model), when);
}

bool byte_model_check_host(ByteModel *model, const Memory *memory, const char *when)
{
    bool visible = test_running(model->t) && memory_is_host(memory);
    return byte_model_report(model, visible ? compare_area(model, (Memory *)memory) : NULL, when);
}

bool byte_model_check_end(ByteModel *model, const MemoryOperation *op, const char *when)
{
    if (!test_running(model->t))
        return false;
    Memory *memory = op->to.memory;
    uint8_t seen[64];
    size_t size = MIN(sizeof seen, op->extent[0]), offset = place_end(&op->to, op->extent) - size;
    if (memory_is_host(memory))
        memcpy(seen, memory->address + offset, size);
    else
        CALL_DRIVER(model->t, "reading memory",
                    model->device->driver->read(memory->buffer->device->queue, memory->buffer,
                                                offset, seen, size, &problem));
    return test_running(model->t) &&
           byte_model_report(model, byte_model_difference(model, memory, seen, offset, size), when);
}
