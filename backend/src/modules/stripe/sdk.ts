/** Stripe's SDK, with limits on each call, and its errors in words for staff. */
import type Stripe from 'stripe';

const SECONDS = 8;
const MEGABYTES = 5;

export class StripeFailure extends Error {
  constructor(
    readonly kind: 'unavailable' | 'bad key' | 'not allowed' | 'missing' | 'refused',
    message: string,
    /** The same request may be under way, or done, so its idempotency key must be used again. */
    readonly mayHaveWorked = false,
  ) {
    super(message);
  }
}

/** Loaded on first use, as it is large and many agencies never connect it. */
export const loadSdk = async () => (await import('stripe')).default;

const limitedFetch: typeof fetch = async (url, init) => {
  const response = await fetch(url, { ...init, redirect: 'error' });
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MEGABYTES * 1e6) stream.error(new Error('The answer is too large.'));
      else stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(limit), response);
};

function failureOf({ statusCode, code, message }: Stripe.errors.StripeError): StripeFailure {
  if (statusCode === undefined)
    return new StripeFailure('unavailable', 'Stripe could not be reached', true);
  if (statusCode >= 500 || statusCode === 429 || statusCode === 409)
    return new StripeFailure(
      'unavailable',
      `Stripe answered with error ${statusCode}`,
      statusCode === 409,
    );
  if (statusCode === 401) return new StripeFailure('bad key', 'Stripe does not accept the key');
  // Stripe quotes part of the key.
  const words = message.replace(/\b[rs]k_[\w*]+/g, '…').slice(0, 400);
  const kind =
    statusCode === 403 ? 'not allowed' : code === 'resource_missing' ? 'missing' : 'refused';
  return new StripeFailure(kind, `Stripe said: ${words.replace(/\.$/, '')}`);
}

/** Makes calls with a key. Whatever the SDK throws becomes a `StripeFailure`. */
export async function withStripe<T>(
  address: string,
  key: string,
  calls: (stripe: Stripe) => Promise<T>,
): Promise<T> {
  const Sdk = await loadSdk();
  const { hostname, port, protocol } = new URL(address);
  const isSecure = protocol === 'https:';
  const stripe = new Sdk(key, {
    host: hostname,
    port: port || (isSecure ? 443 : 80),
    protocol: isSecure ? 'https' : 'http',
    // Its time limit covers the whole answer, where that of Node's client starts again at each step.
    httpClient: Sdk.createFetchHttpClient(limitedFetch),
    timeout: SECONDS * 1_000,
    maxNetworkRetries: 1,
    telemetry: false,
  });
  try {
    return await calls(stripe);
  } catch (error) {
    throw error instanceof Sdk.errors.StripeError ? failureOf(error) : error;
  }
}

/** For `catch`: returns Stripe's failure, and throws any other. */
export function asFailure(error: unknown): StripeFailure {
  if (error instanceof StripeFailure) return error;
  throw error;
}

export const idOf = (field: string | { id: string } | null): string | null =>
  typeof field === 'string' ? field : (field?.id ?? null);

export const toSeconds = (instant: Date): number => Math.floor(instant.getTime() / 1_000);

export const fromSeconds = (seconds: number): Date => new Date(seconds * 1_000);
