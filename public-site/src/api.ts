import type { ErrorDto, paths } from '@firstday/backend/api';
import { type AnyPaths, createApiClient } from '@firstday/backend/api-client';
import createClient from 'openapi-fetch';

export class ApiError extends Error {
  constructor(
    message: string,
    readonly status = 0,
    readonly errors: Record<string, string> = {},
  ) {
    super(message);
  }
}

const UNREACHABLE = 'We couldn’t reach the server. Please check your connection and try again.';

const client = createClient<AnyPaths>();

/** A proxy's error page is not JSON. */
const isOurs = (body: unknown): body is ErrorDto =>
  typeof body === 'object' && body !== null && 'message' in body;

export const api = createApiClient<paths>(async (method, path, options) => {
  // A large file on a phone's connection takes minutes.
  const signal = AbortSignal.timeout(options.body instanceof FormData ? 300_000 : 30_000);
  const { data, error, response } = await client
    .request(method, path, { signal, ...options })
    .catch(() => {
      throw new ApiError(UNREACHABLE);
    });
  if (response.ok && data) return data;
  throw isOurs(error)
    ? new ApiError(error.message, response.status, error.errors)
    : new ApiError('Please try again later.', response.status);
});

export const asApiError = (error: unknown) =>
  error instanceof ApiError ? error : new ApiError('Please try again later.');
