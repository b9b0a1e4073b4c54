/** Holds bodies to Xero's OpenAPI description, through the models that xero-node generates from it. */
import accounting from 'xero-node/dist/gen/model/accounting/models.js';

const PRIMITIVES = ['string', 'number', 'boolean'];

/** Returns each field that the description lacks, or that has the wrong type or value. */
export function departuresOf(value, type, path = type) {
  if (value === undefined) return [];
  const unless = (isRight) =>
    isRight ? [] : [`${path} is not a ${type}: ${JSON.stringify(value)}`];
  if (PRIMITIVES.includes(type)) return unless(typeof value === type);
  if (type === 'Date') return unless(/^\/Date\(\d+(\+0000)?\)\/$/.test(value));
  const item = /^Array<(.*)>$/.exec(type)?.[1];
  if (item) {
    if (!Array.isArray(value)) return unless(false);
    return value.flatMap((one, at) => departuresOf(one, item, `${path}[${at}]`));
  }
  const model = type.split('.').reduce((outer, name) => outer[name], accounting);
  if (!model.attributeTypeMap) return unless(Object.values(model).includes(value));
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return unless(false);
  return Object.entries(value).flatMap(([name, inner]) => {
    const field = model.attributeTypeMap.find(({ baseName }) => baseName === name);
    return field ? departuresOf(inner, field.type, `${path}.${name}`) : [`${path} has no ${name}`];
  });
}
