import { useState } from 'react';

/** One for the life of a dialog, so that saving again after a lost reply adds nothing. */
export const useIdempotencyKey = (): string =>
  // `randomUUID` is missing on a page that is served without HTTPS.
  useState(() => crypto.getRandomValues(new Uint32Array(4)).join('-'))[0];
