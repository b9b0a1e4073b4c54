/** Deliveries happen in the background, and someone who has sent a test is waiting to see it. */
export const REFRESH = { refetchInterval: 2_000 };
