/* The body of a kernel that copies elements of type V, made of scalars S, into local memory and out
 * again. COPY(to, from) may use `count` and `stride`. All of the tile is stored in between, so that
 * what a copy must leave alone is checked too. */
#define COPY_BOTH_WAYS(V, S)                                                                       \
    LOCAL_ARRAY V tile[TILE];                                                                      \
    LOCAL_POINTER S *scalars = (LOCAL_POINTER S *)tile;                                            \
    const u32 g = GROUP_ID(0), length = sizeof(tile) / sizeof(S);                                  \
    const u32 count = plans[4 * g], stride = plans[4 * g + 1];                                     \
    const u32 far = g * SPAN + plans[4 * g + 2], near = plans[4 * g + 3];                          \
    for (u32 n = LOCAL_INDEX; n < length; n += GROUP_SIZE)                                         \
        scalars[n] = tiles[g * length + n];                                                        \
    BARRIER();                                                                                     \
    COPY(tile + near, (GLOBAL const V *)in + far)                                                  \
    for (u32 n = LOCAL_INDEX; n < length; n += GROUP_SIZE)                                         \
        tiles[g * length + n] = scalars[n];                                                        \
    BARRIER();                                                                                     \
    for (u32 n = LOCAL_INDEX; n < length; n += GROUP_SIZE)                                         \
        scalars[n] = in[g * length + n];                                                           \
    BARRIER();                                                                                     \
    COPY((GLOBAL V *)out + far, (LOCAL_POINTER const V *)tile + near)
