#define PARAMETERS                                                                                 \
    GLOBAL u8 *out, GLOBAL const u8 *a, GLOBAL const u8 *b, GLOBAL const u8 *c,                    \
        GLOBAL const u8 *d, u32 which

#define LOAD(type, buffer, index) (((GLOBAL const type *)buffer)[index])
#define STORE(type, index, value) ((GLOBAL type *)out)[index] = (value)

/* Three lanes lie packed. Not vload3 and vstore3, whose faults are no case's here. */
#define LOAD3(type, lane, buffer, index)                                                           \
    ((type)(LOAD(lane, buffer, 3 * (index)), LOAD(lane, buffer, 3 * (index) + 1),                  \
            LOAD(lane, buffer, 3 * (index) + 2)))
#define STORE3(type, lane, index, value)                                                           \
    {                                                                                              \
        type result = (value);                                                                     \
        STORE(lane, 3 * (index), result.s0);                                                       \
        STORE(lane, 3 * (index) + 1, result.s1);                                                   \
        STORE(lane, 3 * (index) + 2, result.s2);                                                   \
    }
