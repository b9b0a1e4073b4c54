export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const median = (values) => percentile(values, 0.5);

/** The first 25 rows of a list, as the console asks for them. */
export const listPath = (list, filter, sort = ['createdAt', 'DESC']) =>
  `/api/${list}?${new URLSearchParams({ filter: JSON.stringify(filter), range: '[0,24]', sort: JSON.stringify(sort) })}`;
