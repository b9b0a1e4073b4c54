import type { ErrorDto, paths } from '@firstday/backend/api';
import {
  type AnyPaths,
  type CallOptions,
  createApiClient,
  type Method,
  type OperationOf,
  type OptionsOf,
  type PathFor,
} from '@firstday/backend/api-client';
import { BACKGROUND_HEADER } from '@firstday/backend/session';
import createClient from 'openapi-fetch';
import { fetchUtils, HttpError } from 'react-admin';
import { withRequestKey } from './request-keys';

// Every failure leaves this file as an `HttpError` whose message can be shown as it is.

const unreachable = () =>
  new HttpError('The server could not be reached. Check your connection and try again.', 0);

/** A response with no JSON of ours comes from a proxy. */
const refusal = (status: number, body: unknown) =>
  typeof body === 'object' && body !== null && 'message' in body
    ? new HttpError(body.message, status, body)
    : new HttpError(`The server answered with error ${status}. Please try again.`, status);

// Lists refresh by themselves, so it is input that keeps the session alive: see `IdleWatch`.
const HEADERS = { Accept: 'application/json', [BACKGROUND_HEADER]: '1' };

const client = createClient<AnyPaths>({ headers: HEADERS });

type SendOptions = CallOptions & { parseAs?: 'blob'; headers?: Record<string, string> };

async function send(method: Method, path: string, options: SendOptions) {
  const { data, error, response } = await client.request(method, path, options).catch(() => {
    throw unreachable();
  });
  if (!response.ok) throw refusal(response.status, error);
  return { data, headers: response.headers };
}

/** For the calls that are not plain reads and writes of a resource. */
export const api = createApiClient<paths>(async (method, path, options) => {
  const sent =
    method === 'post' && !(options.body instanceof FormData)
      ? withRequestKey(JSON.stringify([path, options.params, options.body]), (headers) =>
          send(method, path, { ...options, headers }),
        )
      : send(method, path, options);
  return (await sent).data;
});

/** Reads a file into the page. */
export async function fetchBlob<Path extends PathFor<paths, 'get'>>(
  path: Path,
  params: OptionsOf<OperationOf<paths, 'get', Path>>,
): Promise<Blob> {
  return (await send('get', path, { params: params as CallOptions['params'], parseAs: 'blob' }))
    .data as Blob;
}

/** Saves a file. Unlike a link, it can say why the server refused. */
export async function download<Path extends PathFor<paths, 'get'>>(
  path: Path,
  params: OptionsOf<OperationOf<paths, 'get', Path>>,
): Promise<void> {
  save(await send('get', path, { params: params as CallOptions['params'], parseAs: 'blob' }));
}

/** The same, for a file that is made from what is posted. */
export async function downloadFor<Path extends PathFor<paths, 'post'>>(
  path: Path,
  options: OptionsOf<OperationOf<paths, 'post', Path>>,
): Promise<void> {
  const { body, ...params } = options as CallOptions['params'] & Pick<CallOptions, 'body'>;
  save(await send('post', path, { params, body, parseAs: 'blob' }));
}

function save({ data, headers }: { data: unknown; headers: Headers }) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(data as Blob);
  link.download = /filename="?([^";]+)/.exec(headers.get('content-disposition') ?? '')?.[1] ?? '';
  link.click();
}

/** For react-admin's data provider, which builds its own addresses. */
export function httpClient(url: string, options: fetchUtils.Options = {}) {
  const sendWith = (more: Record<string, string> = {}) => {
    const headers = fetchUtils.createHeadersFromOptions(options);
    for (const header of Object.entries({ ...more, [BACKGROUND_HEADER]: '1' }))
      headers.set(...header);
    return fetchUtils.fetchJson(url, { ...options, headers }).catch((error: unknown) => {
      throw error instanceof HttpError
        ? refusal(error.status as number, error.body)
        : unreachable();
    });
  };
  return options.method === 'POST'
    ? withRequestKey(JSON.stringify([url, options.body]), sendWith)
    : sendWith();
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export const statusOf = (error: unknown) =>
  error instanceof HttpError ? (error.status as number) : undefined;

export const fieldErrorsOf = (error: unknown) =>
  error instanceof HttpError ? (error.body as ErrorDto | null)?.errors : undefined;
