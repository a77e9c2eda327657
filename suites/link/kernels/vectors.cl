/* Vectors by value and as results. HIP has none wider than four, so it passes pairs of them. */
#if IS_C
typedef uint8 Eight;
typedef uint16 Sixteen;
#else
struct Eight { uint4 lo, hi; };
struct Sixteen { Eight lo, hi; };
#endif

#define EACH_SHAPE(X) \
    X(0, uint2, u32, 2) X(1, uint3, u32, 3) X(2, uint4, u32, 4) X(3, uchar4, u8, 4) \
    X(4, ushort3, u16, 3) X(5, Eight, u32, 8) X(6, Sixteen, u32, 16)
#define LANES(Vector, Lane, lanes) union { Lane lane[lanes]; Vector whole; }

#define DECLARE(slot, Vector, Lane, lanes) FUNCTION Vector reverse_##Vector(Vector v);
EACH_SHAPE(DECLARE)
//// unit
#define DEFINE(slot, Vector, Lane, lanes) \
    FUNCTION Vector reverse_##Vector(Vector v) \
    { \
        LANES(Vector, Lane, lanes) from = {{0}}, to = {{0}}; \
        from.whole = v; \
        for (u32 k = 0; k < lanes; k++) \
            to.lane[k] = (Lane)(from.lane[lanes - 1 - k] * 3u + 1u); \
        return to.whole; \
    }
EACH_SHAPE(DEFINE)
//// unit
#define CALL(slot, Vector, Lane, lanes) \
    { \
        LANES(Vector, Lane, lanes) v = {{0}}; \
        for (u32 k = 0; k < lanes; k++) \
            v.lane[k] = (Lane)(in[i] + k); \
        v.whole = reverse_##Vector(v.whole); \
        u32 sum = 0; \
        for (u32 k = 0; k < lanes; k++) \
            sum = sum * 31 + v.lane[k]; \
        out[7 * i + slot] = sum; \
    }

RUN
{
    u32 i = GLOBAL_ID(0);
    EACH_SHAPE(CALL)
}
