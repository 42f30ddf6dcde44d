/* The usual bitmask count of n queens. A mirror gives the solutions whose first queen is in the right half. */

static long completions(unsigned all, unsigned columns, unsigned falling, unsigned rising) {
    if (columns == all) return 1;
    long found = 0;
    for (unsigned open = all & ~(columns | falling | rising); open; open &= open - 1) {
        unsigned queen = open & -open;
        found += completions(all, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
    }
    return found;
}

long count_queens(int size) {
    long found = 0;
    for (int column = 0; 2 * column < size; column++) {
        unsigned queen = 1u << column;
        int images = 2 * column + 1 == size ? 1 : 2;
        found += images * completions((1u << size) - 1, queen, queen << 1, queen >> 1);
    }
    return found;
}
