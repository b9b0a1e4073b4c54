import type { ErrorDto } from '@firstday/backend/api';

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

async function request<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(path, { signal: AbortSignal.timeout(30_000), ...init }).catch(() => {
    throw new ApiError(UNREACHABLE);
  });
  // A proxy's error page is not JSON.
  const body: unknown = await response.json().catch(() => null);
  if (response.ok && body) return body as Answer;
  const { message, errors } = (body ?? {}) as Partial<ErrorDto>;
  throw new ApiError(message ?? 'Please try again later.', response.status, errors);
}

export const get = <Answer>(path: string) => request<Answer>(path);

export const post = <Answer>(path: string, body: object = {}, init?: RequestInit) =>
  request<Answer>(path, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
    ...init,
  });

export const put = <Answer>(path: string, body: object) =>
  post<Answer>(path, body, { method: 'PUT' });

export const patch = <Answer>(path: string, body: object) =>
  post<Answer>(path, body, { method: 'PATCH' });

export function upload<Answer>(path: string, file?: Blob, fields: object = {}) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, String(value));
  if (file) body.set('file', file);
  // A large file on a phone's connection takes minutes.
  return request<Answer>(path, { method: 'POST', body, signal: AbortSignal.timeout(300_000) });
}

export const remove = <Answer>(path: string) => request<Answer>(path, { method: 'DELETE' });

export const asApiError = (error: unknown) =>
  error instanceof ApiError ? error : new ApiError('Please try again later.');
