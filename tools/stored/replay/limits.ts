export const HIGHEST_SEED = 2 ** 32 - 1;
/** Three hours at twenty edges a second take about 5 MB. */
export const LIMIT_BYTES = 16 * 2 ** 20;
export const LIMIT_MS = 24 * 3600e3;
export const PAST_LIMIT = 'is past the limit of 24 hours';
