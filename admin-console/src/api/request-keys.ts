import { IDEMPOTENCY_HEADER } from '@firstday/backend/session';
import type { HttpError } from 'react-admin';

// `randomUUID` is missing on a page that is served without HTTPS.
export const newRequestKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** The key of each request that is under way, or that failed and may yet have been saved. */
const unanswered = new Map<string, string>();

/** Sends a POST under a key, which it keeps if it is sent again, so that saving twice adds one record. */
export async function withRequestKey<Result>(
  request: string,
  send: (headers: Record<string, string>) => Promise<Result>,
): Promise<Result> {
  const key = unanswered.get(request) ?? newRequestKey();
  unanswered.set(request, key);
  const result = await send({ [IDEMPOTENCY_HEADER]: key }).catch((error: unknown) => {
    // After any other refusal it was not saved. A session that has ended says nothing of an earlier try.
    const status = (error as HttpError).status as number;
    if (status >= 400 && status < 500 && status !== 401) unanswered.delete(request);
    throw error;
  });
  unanswered.delete(request);
  return result;
}
