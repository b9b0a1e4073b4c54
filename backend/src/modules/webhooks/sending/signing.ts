/** The symmetric scheme of Standard Webhooks. */
import { createHmac, randomBytes } from 'node:crypto';

const MARK = 'whsec_';

export const newSigningSecret = (): string => MARK + randomBytes(32).toString('base64');

/** Each secret adds a signature, and a receiver needs only one of them to match. */
export function signedHeaders(id: string, now: Date, body: string, secrets: string[]) {
  const timestamp = String(Math.floor(now.getTime() / 1_000));
  const signatures = secrets.map((secret) => {
    const key = Buffer.from(secret.slice(MARK.length), 'base64');
    return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`;
  });
  return {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': signatures.join(' '),
  };
}
