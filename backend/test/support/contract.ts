import Ajv from 'ajv';

/** OpenAPI 3.0's dialect as JSON Schema, with no room for a field that is not documented. */
function strict(schema) {
  if (Array.isArray(schema)) return schema.map(strict);
  if (typeof schema !== 'object' || schema === null) return schema;
  const { nullable, ...rest } = schema;
  const converted = Object.fromEntries(
    Object.entries(rest).map(([key, value]) => [key, strict(value)]),
  );
  if (rest.properties) converted.additionalProperties = false;
  return nullable ? { anyOf: [converted, { type: 'null' }] } : converted;
}

/** Holds every response in every test to the OpenAPI document: its status and its shape. */
export function contractOf(document) {
  const ajv = new Ajv({
    strict: false,
    validateFormats: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  // Added once, so that each component is compiled once.
  ajv.addSchema({ components: strict(document.components) }, 'api');
  const inApi = (schema) => JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"api#/'));
  const validators = new Map();
  const routes = Object.keys(document.paths)
    .sort((a, b) => Number(a.includes('{')) - Number(b.includes('{')))
    .map((path) => ({ path, pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}$`) }));

  return (method, url, status, body) => {
    const verb = method.toLowerCase();
    const route = routes.find(
      ({ path, pattern }) => pattern.test(url.split('?')[0]) && document.paths[path][verb],
    );
    if (!route) return;
    const name = `${method} ${route.path} ${status}`;
    const response = document.paths[route.path][verb].responses[status];
    if (!response) throw new Error(`${name} is not documented: ${JSON.stringify(body)}`);
    const schema = response.content?.['application/json']?.schema;
    if (!schema) return;
    if (!validators.has(name)) validators.set(name, ajv.compile(inApi(schema)));
    const validate = validators.get(name);
    if (!validate(body))
      throw new Error(`${name} breaks its schema: ${JSON.stringify(validate.errors)}`);
  };
}
