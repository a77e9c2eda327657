
/* One work-item for each row of operands; the last rows are constants. */
KERNEL void OWN(run)(GLOBAL RESULT *out, GLOBAL const u64 *in)
{
    size_t row = GLOBAL_ID(0);
    out += row * SLOTS;
    if (row < BUFFER_ROWS)
        OWN(idiom)(out, in[3 * row], in[3 * row + 1], in[3 * row + 2]);
    else if (row == BUFFER_ROWS)
        OWN(idiom)(out, CONSTANTS_0);
    else if (row == BUFFER_ROWS + 1)
        OWN(idiom)(out, CONSTANTS_1);
    else
        OWN(idiom)(out, CONSTANTS_2);
}
