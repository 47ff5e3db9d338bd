/** Far past this, a browser tab runs out of memory. The index has room for 2²¹ article numbers. */
export const MOST_ARTICLES = 1_200_000;
