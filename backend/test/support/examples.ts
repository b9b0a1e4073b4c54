import { newEmail } from './records.js';

/** A body that would be accepted, made from the OpenAPI document's examples. */
export function exampleOf(document, declared) {
  const reference = declared?.$ref ?? declared?.allOf?.[0].$ref;
  const schema = reference ? document.components.schemas[reference.split('/').at(-1)] : declared;
  // A private address is refused before any lookup or connection.
  if (/^(imap|smtp)\./.test(schema.example)) return '127.0.0.1';
  if (/^https:..(calendar|hooks)\./.test(schema.example)) return 'https://127.0.0.1/basic.ics';
  if (schema.example !== undefined) return schema.format === 'email' ? newEmail() : schema.example;
  if (schema.items) return [exampleOf(document, schema.items)];
  const fields = Object.entries(schema.properties ?? {}).filter(([name]) => name !== 'updatedAt');
  return Object.fromEntries(fields.map(([name, field]) => [name, exampleOf(document, field)]));
}
