#include "suites/vector/operands.h"

#include "core/numeric/random.h"

enum { EDGES = 20, LANE_STEP = 37 };
_Static_assert(EDGES *EDGES < VECTOR_ITEMS, "no work-item is left for random values");

static uint64_t min_normal_bits(ScalarType type)
{
    return UINT64_C(1) << (scalar_types[type].precision - 1);
}

/* The odd ones are the even ones negated, or for an integer inverted. */
static uint64_t edge(ScalarType type, unsigned index)
{
    uint64_t sign = scalar_sign_bit(type), mask = scalar_mask(type);
    if (!scalar_is_float(type)) {
        uint64_t middle = UINT64_C(1) << 4 * scalar_size(type);
        const uint64_t edges[EDGES / 2] = {0,        1,      2,          sign,       sign + 1,
                                           sign / 2, middle, middle / 2, middle - 1, mask / 3};
        return edges[index / 2] ^ (index % 2 ? mask : 0);
    }
    uint64_t normal = min_normal_bits(type), one = scalar_encode(type, 1), infinity = sign - normal;
    const uint64_t edges[EDGES / 2] = {0,       1,        normal - 1,   normal,       one,
                                       one + 1, infinity, infinity - 1, infinity + 1, sign - 1};
    return edges[index / 2] | (index % 2 ? sign : 0);
}

static bool flushes(const Device *device, ScalarType type)
{
    return (type == SCALAR_F16 && !device_has(device, CAP_FP16_SUBNORMALS)) ||
           (type == SCALAR_F32 && !device_has(device, CAP_FP32_SUBNORMALS));
}

/* Replaces a value that the device may legally change or lack with a neighbour that it must keep.
 */
static uint64_t promised(const VectorCall *call, const Device *device, ScalarType type,
                         uint64_t bits)
{
    if (!scalar_is_float(type))
        return bits;
    uint64_t normal = min_normal_bits(type), infinity = scalar_sign_bit(type) - normal;
    bool reduced = (type == SCALAR_F16 && device->reduced_fp16) ||
                   (type == SCALAR_F32 && device->reduced_fp32);
    if (reduced && (bits & infinity) == infinity)
        return bits - normal;
    ScalarClass class = scalar_classify(type, bits);
    if (class == SCALAR_SIGNALLING && !call->signalling)
        return bits | normal / 2;
    return class == SCALAR_SUBNORMAL && call->may_flush && flushes(device, type) ? bits | normal
                                                                                 : bits;
}

unsigned vector_operand_count(const VectorCall *call)
{
    unsigned count = 0;
    while (count < VECTOR_MAX_OPERANDS && call->operands[count].width)
        count++;
    return count;
}

VectorOperands vector_operands(const VectorCall *call, const Device *device, uint64_t seed,
                               unsigned item)
{
    VectorOperands x = {0};
    uint64_t state = random_at(seed, item);
    unsigned count = vector_operand_count(call);
    for (unsigned n = 0; n < count; n++) {
        ScalarType type = call->operands[n].scalar;
        for (unsigned lane = 0; lane < call->operands[n].width; lane++) {
            unsigned pair = (item + LANE_STEP * lane) % VECTOR_ITEMS;
            const unsigned indices[VECTOR_MAX_OPERANDS] = {pair, pair / EDGES, pair + pair / EDGES};
            x.lanes[n][lane] = pair < EDGES * EDGES ? edge(type, indices[n] % EDGES)
                                                    : random_next(&state) & scalar_mask(type);
        }
    }
    if (call->shape)
        call->shape(call, &x, item);
    for (unsigned n = 0; n < count; n++)
        for (unsigned lane = 0; lane < call->operands[n].width; lane++)
            x.lanes[n][lane] = promised(call, device, call->operands[n].scalar, x.lanes[n][lane]);
    return x;
}
