/** Every text, array and JSON column of every table, in whatever schema. */
export const textColumnsOf = (db) =>
  db.query(`
    SELECT class.oid::regclass::text AS table, attname AS column, atttypid::regtype::text AS type
    FROM pg_class class JOIN pg_namespace space ON space.oid = relnamespace
      JOIN pg_attribute ON attrelid = class.oid JOIN pg_type type ON type.oid = atttypid
    WHERE relkind IN ('r', 'p') AND NOT relispartition AND attnum > 0
      AND nspname !~ '^(pg_|information_schema)'
      AND (typcategory IN ('S', 'A') OR typname IN ('json', 'jsonb', 'tsvector', 'xml'))
    ORDER BY 1, attnum`);

/** Adds a row with the least that its table accepts. */
export async function addAnyRow(db, table, text = 'spare', alsoSet = []) {
  const required = await db.query(
    `SELECT attname AS name, atttypid::regtype::text AS type, typcategory AS category,
       (SELECT format('(SELECT max(%I) FROM %s)', other.attname, confrelid::regclass)
        FROM pg_constraint JOIN pg_attribute other ON other.attrelid = confrelid AND other.attnum = confkey[1]
        WHERE conrelid = own.attrelid AND contype = 'f' AND conkey[1] = own.attnum LIMIT 1) AS parent,
       (SELECT substring(pg_get_constraintdef(oid) FROM 'ARRAY\\[(''\\w+'')') FROM pg_constraint
        WHERE conrelid = own.attrelid AND contype = 'c' AND conkey = ARRAY[own.attnum] LIMIT 1) AS choice
     FROM pg_attribute own JOIN pg_type type ON type.oid = atttypid
     WHERE attrelid = $1::regclass AND attnum > 0 AND NOT atthasdef AND attidentity = '' AND (attnotnull OR attname = ANY($2)
       OR attnum IN (SELECT conkey[1] FROM pg_constraint
         WHERE conrelid = own.attrelid AND pg_get_constraintdef(oid) LIKE '%num_nonnulls%'))`,
    [table, alsoSet],
  );
  const plain = { S: text, N: 1, B: false, D: '2030-01-01', T: '1 day' };
  const values = required.map(({ type, category, parent, choice }) => {
    if (type === 'uuid') return 'gen_random_uuid()';
    if (category === 'E') return `enum_first(NULL::${type})`;
    return parent ?? choice ?? `'${plain[category] ?? '{}'}'::${type}`;
  });
  await db.query(
    `INSERT INTO ${table} (${required.map(({ name }) => `"${name}"`)}) VALUES (${values})`,
  );
}
