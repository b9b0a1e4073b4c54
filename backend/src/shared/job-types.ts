/** Reads a role's type, which is free text, for the job boards that want one of a fixed few. */
const JOB_TYPES = [
  { words: /full.?time/i, schemaOrg: 'FULL_TIME', indeed: 'fulltime' },
  { words: /part.?time|casual/i, schemaOrg: 'PART_TIME', indeed: 'parttime' },
  { words: /contract/i, schemaOrg: 'CONTRACTOR', indeed: 'contract' },
  { words: /temp/i, schemaOrg: 'TEMPORARY', indeed: 'temporary' },
];

export const jobTypesOf = (roleType: string | null, format: 'schemaOrg' | 'indeed'): string[] =>
  JOB_TYPES.filter(({ words }) => words.test(roleType ?? '')).map((type) => type[format]);
