export const REFRESH_EVERY = 3_000;
