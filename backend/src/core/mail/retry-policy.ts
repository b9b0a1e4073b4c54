/** What a refusal is about: this one message or its recipient, or the account that sends them all. */
export type Fault = 'message' | 'sender';

interface SmtpError {
  code?: string;
  syscall?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/**
 * Enhanced status codes: a bad sender address, Google's daily limit, Microsoft's quota, send-as and
 * licence refusals, its blocked senders, and a sign-in that is missing or wrong.
 */
const SENDER_CODES = /^\d{3}[ -]5\.(1\.[78]|1\.90|4\.5|2\.25\d|7\.(8|9|57|60|139|70[58]))\b/;

/** Servers give these the same codes as a bad recipient, so only their words tell them apart. */
const SENDER_WORDS = new RegExp(
  [
    'relay(ing)? (access )?(is )?(denied|not (permitted|allowed))',
    '(unable|not (permitted|allowed)) to relay',
    'not verified|verified sender',
    'sender (address )?(rejected|denied)|SendAsDenied|OutboundSpam',
    'authentication (is )?required|not authenticated',
    '(daily|hourly|monthly|sending|submission|relay|rate) ?(\\w+ ){0,2}(quota|limit)',
    'exceeded your (\\w+ )?quota',
    'sending (is )?(suspended|paused)',
    '^554[ -]5\\.2\\.0\\b.*quota',
  ].join('|'),
  'is',
);

/** The recipient's mailbox has its own quota and limits. */
const MAILBOX_TROUBLE = /^\d{3}[ -][45]\.2\.[12]\b|mailbox (is )?full/i;

/** Null for trouble that should pass by itself, such as a lost connection or a busy server. */
export function faultOf(error: unknown): Fault | null {
  const { command, response = '', responseCode = 0 } = error as SmtpError;
  // Addresses are left out, or one such as dailylimit@example.com would decide the matter.
  const words = response.replace(/\S+@\S+/g, '');
  const isSenders =
    responseCode === 530 ||
    SENDER_CODES.test(words) ||
    (SENDER_WORDS.test(words) && !MAILBOX_TROUBLE.test(words));
  if (isSenders) return 'sender';
  if (responseCode < 500) return null;
  return command === 'RCPT TO' || command === 'DATA' ? 'message' : 'sender';
}

/** False if the server may have taken the message before the connection was lost. */
export function isSurelyUnsent(error: unknown): boolean {
  const { code, syscall, responseCode = 0 } = error as SmtpError;
  return responseCode >= 400 || code === 'EDNS' || syscall === 'connect';
}
