/* 96 helpers in three units, whose names differ only by their mangling. Overloading is an
 * extension of clang's; another compiler gets the types in the names. */
#ifdef __clang__
#define HELPER(name, T) __attribute__((overloadable, noinline)) T name(T x)
#define CALL(name, T, x) name((T)(x))
#else
#define HELPER(name, T) T name##_##T(T x)
#define CALL(name, T, x) name##_##T((T)(x))
#endif

#define DECLARE(name) HELPER(name, u8); HELPER(name, u16); HELPER(name, u32); HELPER(name, i32);
#define BODY(T, type, mask, n, previous) \
    HELPER(stage##n, T) \
    { \
        u32 y = CALL(stage##previous, T, x); \
        return (T)((MIX(y, 2 * n + 3) + type) & mask); \
    }
#define STAGE(n, previous) \
    BODY(u8, 0, 0xffu, n, previous) BODY(u16, 1, 0xffffu, n, previous) \
    BODY(u32, 2, ~0u, n, previous) BODY(i32, 3, 0x7fffffffu, n, previous)
DECLARE(stage7) DECLARE(stage15) DECLARE(stage23)
//// unit
HELPER(stage_start, u8) { return x; }
HELPER(stage_start, u16) { return x; }
HELPER(stage_start, u32) { return x; }
HELPER(stage_start, i32) { return x; }
STAGE(0, _start) STAGE(1, 0) STAGE(2, 1) STAGE(3, 2) STAGE(4, 3) STAGE(5, 4) STAGE(6, 5) STAGE(7, 6)
//// unit
STAGE(8, 7) STAGE(9, 8) STAGE(10, 9) STAGE(11, 10) STAGE(12, 11) STAGE(13, 12) STAGE(14, 13)
STAGE(15, 14)
//// unit
STAGE(16, 15) STAGE(17, 16) STAGE(18, 17) STAGE(19, 18) STAGE(20, 19) STAGE(21, 20) STAGE(22, 21)
STAGE(23, 22)

RUN
{
    u32 i = GLOBAL_ID(0), x = in[i];
    out[4 * i] = CALL(stage23, u8, x);
    out[4 * i + 1] = CALL(stage23, u16, x);
    out[4 * i + 2] = CALL(stage23, u32, x);
    out[4 * i + 3] = CALL(stage23, i32, x & 0x7fffffffu);
}
