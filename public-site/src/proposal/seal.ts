export const SEAL_DELAYED =
  'Your signature is recorded. The sealed PDF is delayed, and we’ll send it as soon as it is ready.';
