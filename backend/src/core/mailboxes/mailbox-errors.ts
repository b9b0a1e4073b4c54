import { codeOf, messageOf } from '../../platform/config/startup-error.js';

/** Trying again will not help until someone acts. */
export class SignInRefused extends Error {}

interface LibraryError {
  authenticationFailed?: boolean;
  serverResponseCode?: string;
  responseText?: string;
  response?: unknown;
  responseCode?: number;
}

export function isSignInRefused(error: unknown): boolean {
  const { authenticationFailed, serverResponseCode, responseCode = 0 } = error as LibraryError;
  return (
    error instanceof SignInRefused ||
    (authenticationFailed === true && serverResponseCode !== 'UNAVAILABLE') ||
    (codeOf(error) === 'EAUTH' && responseCode >= 500)
  );
}

const PLAIN_WORDS: [RegExp, string][] = [
  [/ENOTFOUND|EAI_AGAIN/, 'The server’s name was not found'],
  [/ECONNREFUSED/, 'Nothing answers at that server and port'],
  [/TIME_?D?OUT|Greeting never received/i, 'The server did not answer in time'],
  [/STARTTLS/, 'The server offers no encryption on that port'],
];

/** A sentence for the mailbox's owner, with the server's own words if it gave any. */
export function reasonOf(error: unknown): string {
  const { responseText, response } = error as LibraryError;
  const words = responseText ?? (typeof response === 'string' ? response : messageOf(error));
  const plain = PLAIN_WORDS.find(([pattern]) => pattern.test(`${String(codeOf(error))} ${words}`));
  const isServersRefusal = isSignInRefused(error) && !(error instanceof SignInRefused);
  const reason = isServersRefusal
    ? `The server refused the sign-in (${words})`
    : (plain?.[1] ?? words);
  return reason
    .replaceAll('\0', '')
    .slice(0, 500)
    .toWellFormed()
    .replace(/[.\s]+$/, '');
}
