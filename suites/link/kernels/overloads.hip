/* 96 instances of a template in three units, behind overloaded functions. Every unit also makes
 * its own copies of `mixed` and `narrow`, which the linker must merge. */
inline __device__ u8 narrow(u32 y, u8) { return (u8)y; }
inline __device__ u16 narrow(u32 y, u16) { return (u16)(y + 1); }
inline __device__ u32 narrow(u32 y, u32) { return y + 2; }
inline __device__ i32 narrow(u32 y, i32) { return (i32)((y + 3) & 0x7fffffffu); }

template <typename T> __device__ NOINLINE T mixed(T x, u32 key) { return narrow(MIX(x, key), x); }

template <u32 First, u32 Count, typename T> struct Stages {
    static __device__ NOINLINE T apply(T x)
    {
        return Stages<First + 1, Count - 1, T>::apply(mixed(x, 2 * First + 3));
    }
};
template <u32 First, typename T> struct Stages<First, 0, T> {
    static __device__ T apply(T x) { return x; }
};

#define EACH_TYPE(X, name, first) \
    X(u8, name, first) X(u16, name, first) X(u32, name, first) X(i32, name, first)
#define DECLARE(T, name, first) __device__ T name(T x);
#define DEFINE(T, name, first) __device__ T name(T x) { return Stages<first, 8, T>::apply(x); }
EACH_TYPE(DECLARE, early, 0)
EACH_TYPE(DECLARE, middle, 8)
//// unit
EACH_TYPE(DEFINE, early, 0)
//// unit
EACH_TYPE(DEFINE, middle, 8)
//// unit
EACH_TYPE(DEFINE, late, 16)

RUN
{
    u32 i = GLOBAL_ID(0), x = in[i];
    out[4 * i] = late(middle(early((u8)x)));
    out[4 * i + 1] = late(middle(early((u16)x)));
    out[4 * i + 2] = late(middle(early(x)));
    out[4 * i + 3] = late(middle(early((i32)(x & 0x7fffffffu))));
}
