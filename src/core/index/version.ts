/** Stamped on stored counts and snapshots. Raise it when either would come out differently. */
export const INDEX_VERSION = 9;
