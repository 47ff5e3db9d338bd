/** Far past this, the key vectors outgrow the 2 GB that one buffer can hold. */
export const MOST_ARTICLES = 1_200_000;
