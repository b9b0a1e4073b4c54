/** A schema with its references followed and its `allOf` parts joined. */
function resolve(document, schema = {}) {
  const { $ref, allOf = [], ...own } = schema;
  const named = $ref ? [document.components.schemas[$ref.split('/').at(-1)]] : [];
  return [...named, ...allOf]
    .map((part) => resolve(document, part))
    .reduce(
      (whole, part) => ({
        ...part,
        ...whole,
        properties: { ...part.properties, ...whole.properties },
        required: [...(part.required ?? []), ...(whole.required ?? [])],
      }),
      own,
    );
}

const LIMITS = { maxLength: 1, maxItems: 1, maximum: 1, minLength: -1, minItems: -1, minimum: -1 };

/** Every way in which a program written against the `released` document could fail on `current`. */
export function breaksBetween(released, current) {
  const breaks = [];

  function compare(where, direction, releasedSchema, currentSchema, parents = []) {
    if (releasedSchema?.$ref && parents.includes(releasedSchema.$ref)) return;
    const [was, is] = [resolve(released, releasedSchema), resolve(current, currentSchema)];
    const report = (problem) => breaks.push(`${where} ${problem}`);
    const descend = (name, ...schemas) =>
      compare(where + name, direction, ...schemas, [...parents, releasedSchema?.$ref]);

    if (was.type !== is.type) report(`was ${was.type} and is ${is.type}`);
    for (const value of is.enum ? (was.enum ?? []) : [])
      if (!is.enum.includes(value)) report(`has lost the value ${value}`);
    if (direction === 'request') {
      if (was.nullable && !is.nullable) report('refuses null');
      if (is.enum && !was.enum) report('takes only listed values');
      for (const [limit, sign] of Object.entries(LIMITS))
        if (sign * is[limit] < sign * (was[limit] ?? sign * Infinity))
          report(`has a tighter ${limit}`);
      for (const name of is.required ?? [])
        if (!was.required?.includes(name)) report(`requires ${name}`);
    } else {
      if (is.nullable && !was.nullable) report('may be null');
      for (const name of was.required ?? [])
        if (is.properties?.[name] && !is.required?.includes(name)) report(`may leave out ${name}`);
    }
    if (was.items) descend('[]', was.items, is.items);
    for (const [name, field] of Object.entries(was.properties ?? {})) {
      if (is.properties?.[name]) descend(`.${name}`, field, is.properties[name]);
      else report(`has lost ${name}`);
    }
  }

  function compareContent(where, direction, was, is) {
    for (const [type, { schema }] of Object.entries(was?.content ?? {})) {
      if (is?.content?.[type]) compare(where, direction, schema, is.content[type].schema);
      else breaks.push(`${where} has lost ${type}`);
    }
  }

  function compareParameters(name, was = [], is = []) {
    const named = (list, one) => list.find((other) => other.name === one.name);
    // A list's filters and sort orders are named in its parameters' descriptions.
    const choicesOf = ({ name, description = '' }) =>
      ({ filter: description.match(/(?<=`)\w+(?=`)/g), sort: description.match(/\w+/g) })[name] ??
      [];
    for (const old of was) {
      const now = named(is, old);
      if (!now) breaks.push(`${name} has lost the parameter ${old.name}`);
      else compare(`${name} ?${old.name}`, 'request', old.schema, now.schema);
      for (const choice of now ? choicesOf(old) : [])
        if (!choicesOf(now).includes(choice))
          breaks.push(`${name} has lost the ${old.name} ${choice}`);
    }
    for (const now of is)
      if (now.required && !named(was, now)?.required) breaks.push(`${name} requires ${now.name}`);
  }

  for (const [path, operations] of Object.entries(released.paths)) {
    for (const [method, was] of Object.entries(operations)) {
      const name = `${method.toUpperCase()} ${path}`;
      const is = current.paths[path]?.[method];
      if (!is) {
        breaks.push(`${name} has gone`);
        continue;
      }
      if (is.security && !was.security) breaks.push(`${name} needs a sign-in`);
      compareParameters(name, was.parameters, is.parameters);
      const needed = resolve(current, is.requestBody?.content['application/json']?.schema).required;
      if (!was.requestBody && needed?.length) breaks.push(`${name} body requires ${needed}`);
      compareContent(`${name} body`, 'request', was.requestBody, is.requestBody);
      for (const [status, response] of Object.entries(was.responses)) {
        if (status >= '400') continue;
        if (is.responses[status])
          compareContent(`${name} ${status}`, 'response', response, is.responses[status]);
        else breaks.push(`${name} has lost the status ${status}`);
      }
    }
  }
  return breaks;
}
