// SQL for choices that look random, but depend only on a row's number `n` and a salt.
export const list = (words) => `'{${words.trim().split(/\s+/).join()}}'::text[]`;

export const pick = (array, salt) =>
  `(${array})[1 + abs(hashint4(n * ${salt})) % cardinality(${array})]`;

export const chance = (salt) => `abs(hashint4(n * ${salt})) % 100`;
