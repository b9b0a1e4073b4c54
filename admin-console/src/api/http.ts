import { BACKGROUND_HEADER } from '@firstday/backend/session';
import { fetchUtils, HttpError } from 'react-admin';

const UNREACHABLE = 'The server could not be reached. Check your connection and try again.';

/** Every failure leaves here as an `HttpError` whose message can be shown as it is. */
export async function httpClient(url: string, options?: fetchUtils.Options) {
  const headers = new Headers(fetchUtils.createHeadersFromOptions(options ?? {}));
  // Lists refresh by themselves, so it is input that keeps the session alive: see `IdleWatch`.
  headers.set(BACKGROUND_HEADER, '1');
  try {
    return await fetchUtils.fetchJson(url, { ...options, headers });
  } catch (error) {
    if (!(error instanceof HttpError)) throw new HttpError(UNREACHABLE, 0);
    // With no body of ours, it is a proxy's answer.
    if (!error.body)
      throw new HttpError(
        `The server answered with error ${error.status}. Please try again.`,
        error.status,
      );
    throw error;
  }
}

/** For the calls that are not plain reads and writes of a resource. */
export async function api<Result>(method: string, path: string, body?: object): Promise<Result> {
  const response = await httpClient(`/api/${path}`, { method, body: body && JSON.stringify(body) });
  return response.json as Result;
}

export async function upload<Result>(
  method: string,
  path: string,
  file: Blob,
  fields: Record<string, string> = {},
): Promise<Result> {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  body.set('file', file);
  return (await httpClient(`/api/${path}`, { method, body })).json as Result;
}

/** Saves a file. Unlike a link, it can say why the server refused. */
export async function download(path: string): Promise<void> {
  const { body, headers } = await httpClient(`/api/${path}`);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([body]));
  link.download = /filename="?([^";]+)/.exec(headers.get('content-disposition') ?? '')?.[1] ?? '';
  link.click();
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export const statusOf = (error: unknown) =>
  error instanceof HttpError ? (error.status as number) : undefined;

export const fieldErrorsOf = (error: unknown) =>
  error instanceof HttpError
    ? (error.body as { errors?: Record<string, string> } | null)?.errors
    : undefined;
