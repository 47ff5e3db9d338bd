/** Past this, the index no longer fits in a browser tab's memory. */
export const MOST_ARTICLES = 1_500_000;
