import { MINUTE } from '../common/dates.js';

/** Doubles from 5 seconds to 5 minutes and stays there, so mail flows soon after a long outage. */
export const retryDelay = (attempts: number): number =>
  Math.min(5_000 * 2 ** (attempts - 1), 5 * MINUTE);

/**
 * Whether the server refused this message for good. Trouble with the connection, the sign-in or
 * the sender's address is not the message's fault, and is retried for as long as it lasts.
 */
export function isRefusedForGood(error: unknown): boolean {
  const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
  const needsSignIn = responseCode === 530;
  return responseCode >= 500 && !needsSignIn && (command === 'RCPT TO' || command === 'DATA');
}
