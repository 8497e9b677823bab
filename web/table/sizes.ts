/** How many seats a table may have. */
export const SIZES = [4, 6, 8, 10, 12];
export const MOST_SEATS = Math.max(...SIZES);
