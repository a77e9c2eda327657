/* Kernels as people write them. Each group takes SIZE words from `in`, which is a square of SIDE by
 * SIDE where that matters, and gives SIZE words to `out`. */

EVERYDAY(reduce_halving)
{
    BEGIN_WITH_TILE;
    for (int stride = SIZE / 2; stride > 0; stride >>= 1) {
        if (me < stride)
            tile[me] += tile[me + stride];
        BARRIER();
    }
    out[me] = tile[0];
}

EVERYDAY(reduce_interleaved)
{
    BEGIN_WITH_TILE;
    for (int stride = 1; stride < (int)LOCAL_SIZE(0); stride *= 2) {
        int index = 2 * stride * me;
        if (index < (int)LOCAL_SIZE(0))
            tile[index] += tile[index + stride];
        BARRIER();
    }
    out[me] = tile[0];
}

EVERYDAY(reduce_unrolled)
{
    BEGIN_WITH_TILE;
    u32 sum = tile[me];
    if (me < 16)
        tile[me] = sum = sum + tile[me + 16] + tile[me + 32] + tile[me + 48];
    BARRIER();
    if (me < 4)
        tile[me] = sum = sum + tile[me + 4] + tile[me + 8] + tile[me + 12];
    BARRIER();
    if (me == 0)
        tile[0] = sum + tile[1] + tile[2] + tile[3];
    BARRIER();
    out[me] = tile[0];
}

EVERYDAY(scan_in_place)
{
    BEGIN_WITH_TILE;
    for (int offset = 1; offset < SIZE; offset <<= 1) {
        u32 before = me >= offset ? tile[me - offset] : 0;
        BARRIER();
        tile[me] += before;
        BARRIER();
    }
    out[me] = tile[me];
}

EVERYDAY(scan_two_buffers)
{
    LOCAL_ARRAY u32 other[SIZE];
    BEGIN_WITH_TILE;
    LOCAL_POINTER u32 *from = tile, *to = other;
    for (int offset = 1; offset < (int)LOCAL_SIZE(0); offset *= 2) {
        if (me >= offset)
            to[me] = from[me] + from[me - offset];
        else
            to[me] = from[me];
        BARRIER();
        LOCAL_POINTER u32 *swap = from;
        from = to;
        to = swap;
    }
    out[me] = from[me];
}

EVERYDAY(scan_up_and_down)
{
    BEGIN_WITH_TILE;
    int offset = 1;
    for (int active = SIZE / 2; active > 0; active /= 2, offset *= 2) {
        if (me < active)
            tile[offset * (2 * me + 2) - 1] += tile[offset * (2 * me + 1) - 1];
        BARRIER();
    }
    if (me == 0)
        tile[SIZE - 1] = 0;
    for (int active = 1; active < SIZE; active *= 2) {
        offset /= 2;
        BARRIER();
        if (me < active) {
            int left = offset * (2 * me + 1) - 1, right = left + offset;
            u32 value = tile[left];
            tile[left] = tile[right];
            tile[right] += value;
        }
    }
    BARRIER();
    out[me] = tile[me] + in[me];
}

EVERYDAY(histogram_atomic)
{
    LOCAL_ARRAY u32 bins[SIZE];
    BEGIN;
    bins[me] = 0;
    BARRIER();
    for (int shift = 0; shift < 32; shift += 8)
        COUNT_ONE(&bins[(in[me] >> shift) % SIZE]);
    BARRIER();
    out[me] = bins[me];
}

EVERYDAY(histogram_owned_bins)
{
    BEGIN_WITH_TILE;
    u32 count = 0;
    for (int i = 0; i < SIZE; i++)
        for (int shift = 0; shift < 32; shift += 8)
            if ((tile[i] >> shift) % SIZE == (u32)me)
                count++;
    out[me] = count;
}

EVERYDAY(transpose_flat)
{
    BEGIN_WITH_TILE;
    out[me] = tile[me % SIDE * SIDE + me / SIDE];
}

EVERYDAY(transpose_padded_2d)
{
    LOCAL_ARRAY u32 square[SIDE][SIDE + 1];
    BEGIN_2D;
    square[y][x] = in[y * SIDE + x];
    BARRIER();
    out[y * SIDE + x] = square[x][y];
}

EVERYDAY(stencil_halo)
{
    LOCAL_ARRAY u32 line[SIZE + 2];
    BEGIN;
    line[me + 1] = in[me];
    if (me == 0)
        line[0] = line[SIZE + 1] = 0;
    for (int step = 0; step < STEPS; step++) {
        BARRIER();
        u32 next = line[me] + 3 * line[me + 1] + 5 * line[me + 2];
        BARRIER();
        line[me + 1] = next;
    }
    out[me] = line[me + 1];
}

EVERYDAY(stencil_cross_2d)
{
    LOCAL_ARRAY u32 square[SIDE][SIDE];
    BEGIN_2D;
    u32 value = in[y * SIDE + x];
    for (int step = 0; step < STEPS; step++) {
        square[y][x] = value;
        BARRIER();
        if (x > 0 && x < SIDE - 1 && y > 0 && y < SIDE - 1)
            value += square[y][x - 1] + 2 * square[y][x + 1] + 3 * square[y - 1][x] +
                     4 * square[y + 1][x];
        BARRIER();
    }
    out[y * SIDE + x] = value;
}

EVERYDAY(sort_bitonic)
{
    BEGIN_WITH_TILE;
    for (int length = 2; length <= SIZE; length *= 2) {
        for (int stride = length / 2; stride > 0; stride /= 2) {
            int partner = me ^ stride;
            if (partner > me) {
                u32 a = tile[me], b = tile[partner];
                if ((a > b) == ((me & length) == 0)) {
                    tile[me] = b;
                    tile[partner] = a;
                }
            }
            BARRIER();
        }
    }
    out[me] = tile[me];
}

EVERYDAY(sort_odd_even)
{
    BEGIN_WITH_TILE;
    for (int phase = 0; phase < (int)LOCAL_SIZE(0); phase++) {
        int partner = (me + phase) & 1 ? me - 1 : me + 1;
        u32 mine = tile[me], theirs = partner >= 0 && partner < SIZE ? tile[partner] : mine;
        BARRIER();
        tile[me] = (me < partner) == (mine < theirs) ? mine : theirs;
        BARRIER();
    }
    out[me] = tile[me];
}

EVERYDAY(sort_by_rank)
{
    BEGIN_WITH_TILE;
    u32 mine = tile[me];
    int rank = 0;
    for (int i = 0; i < SIZE; i++)
        rank += tile[i] < mine || (tile[i] == mine && i < me);
    BARRIER();
    tile[rank] = mine;
    BARRIER();
    out[me] = tile[me];
}

EVERYDAY(product_tiled_2d)
{
    LOCAL_ARRAY u32 left[SIDE][2], right[2][SIDE];
    BEGIN_2D;
    u32 sum = 0;
    for (int start = 0; start < SIDE; start += 2) {
        if (x < 2)
            left[y][x] = in[y * SIDE + start + x];
        if (y < 2)
            right[y][x] = in[(start + y) * SIDE + x];
        BARRIER();
        for (int k = 0; k < 2; k++)
            sum += left[y][k] * right[k][x];
        BARRIER();
    }
    out[y * SIDE + x] = sum;
}

EVERYDAY(product_in_registers)
{
    BEGIN_WITH_TILE;
    u32 sums[4] = {0, 0, 0, 0};
    int row = me / 2, column = me % 2 * 4;
    for (int k = 0; k < SIDE && row < SIDE; k++)
        for (int i = 0; i < 4; i++)
            sums[i] += tile[row * SIDE + k] * tile[k * SIDE + column + i];
    BARRIER();
    for (int i = 0; i < 4 && row < SIDE; i++)
        tile[row * SIDE + column + i] = sums[i];
    BARRIER();
    out[me] = tile[me];
}

EVERYDAY(exchange_ring)
{
    BEGIN_WITH_TILE;
    u32 next = tile[(me + 1) % SIZE];
    BARRIER();
    tile[me] = next;
    BARRIER();
    out[me] = tile[me];
}

EVERYDAY(exchange_mirror)
{
    BEGIN_WITH_TILE;
    u32 mine = tile[me];
    BARRIER();
    tile[SIZE - 1 - me] = mine;
    BARRIER();
    out[me] = tile[me];
}

EVERYDAY(exchange_butterfly)
{
    BEGIN_WITH_TILE;
    for (int mask = 1; mask < SIZE; mask *= 2) {
        u32 theirs = tile[me ^ mask];
        BARRIER();
        tile[me] = theirs;
        BARRIER();
    }
    out[me] = tile[me];
}
