// The shape of the API client in both front ends. `Paths` is the type generated from the OpenAPI
// document. Unlike openapi-fetch's own methods, these return the response's body, throw on failure,
// and refuse a field that the route does not know.

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** The paths that have a method. */
export type PathFor<Paths, M extends Method> = {
  [Path in keyof Paths]: Paths[Path] extends Record<M, object> ? Path : never;
}[keyof Paths];

export type OperationOf<Paths, M extends Method, Path extends keyof Paths> =
  Paths[Path] extends Record<M, infer Operation> ? Operation : never;

/** The JSON that an operation returns when it succeeds. */
export type ResultOf<Operation> = Operation extends { responses: infer Responses }
  ? Responses[keyof Responses] extends { content: { 'application/json': infer Result } }
    ? Result
    : unknown
  : never;

type ContentOf<Operation> = Operation extends { requestBody?: { content: infer Content } }
  ? Content
  : never;

/** The JSON that an operation takes. */
export type BodyOf<Operation> =
  ContentOf<Operation> extends { 'application/json': infer Body } ? Body : never;

type BodyOption<Operation> = Operation extends { requestBody?: never }
  ? unknown
  : ContentOf<Operation> extends { 'multipart/form-data': infer Form }
    ? { form: Form }
    : Operation extends { requestBody: object }
      ? { body: BodyOf<Operation> }
      : { body?: BodyOf<Operation> };

/** A number will do for text, as a proposal's `{id}` is its token or its number. */
type PathOption<Parameters> = Parameters extends { path: infer Values }
  ? { path: { [Name in keyof Values]: Values[Name] | number } }
  : unknown;

export type OptionsOf<Operation> = Operation extends {
  parameters: infer Parameters extends { query?: unknown };
}
  ? PathOption<Parameters> & Pick<Parameters, 'query'> & BodyOption<Operation> & Transport
  : never;

type Transport = Pick<RequestInit, 'signal' | 'keepalive'>;

type Arguments<Options> = object extends Options ? [options?: Options] : [options: Options];

export type ApiClient<Paths> = {
  [M in Method]: <Path extends PathFor<Paths, M>>(
    path: Path,
    ...options: Arguments<OptionsOf<OperationOf<Paths, M, Path>>>
  ) => Promise<ResultOf<OperationOf<Paths, M, Path>>>;
};

/** The options of any call, as openapi-fetch takes them. */
export type CallOptions = Transport & {
  params: { path?: Record<string, unknown>; query?: Record<string, unknown> };
  body?: unknown;
};

type AnyOptions = Transport & CallOptions['params'] & { body?: unknown; form?: Form };
type Form = Record<string, object | string | number | boolean | undefined>;

function toFormData(form: Form): FormData {
  const data = new FormData();
  // Files go last, so that the server has the other fields before it starts on one.
  const isFile = (value: unknown) => Number(value instanceof Blob);
  for (const [name, value] of Object.entries(form).sort(([, a], [, b]) => isFile(a) - isFile(b))) {
    if (value instanceof Blob || typeof value === 'string') data.set(name, value);
    else if (value !== undefined) data.set(name, JSON.stringify(value));
  }
  return data;
}

/** `send` makes the request, and returns the response's body or throws. */
export function createApiClient<Paths>(
  send: (method: Method, path: string, options: CallOptions) => Promise<unknown>,
): ApiClient<Paths> {
  const call =
    (method: Method) =>
    (url: string, { path, query, body, form, ...transport }: AnyOptions = {}) =>
      send(method, url, {
        ...transport,
        params: { path, query },
        body: form ? toFormData(form) : body,
      });
  return {
    get: call('get'),
    post: call('post'),
    put: call('put'),
    patch: call('patch'),
    delete: call('delete'),
  } as ApiClient<Paths>;
}

/** Every path, to openapi-fetch, which `ApiClient` has already checked the call for. */
export type AnyPaths = Record<
  string,
  Record<
    Method,
    {
      parameters: CallOptions['params'];
      requestBody?: { content: { 'application/json': unknown } };
      responses: {
        200: { content: { 'application/json': unknown } };
        default: { content: { 'application/json': unknown } };
      };
    }
  >
>;
