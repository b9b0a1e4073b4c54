/** Both lists, with each skill once in its first spelling, and no more than a record may hold. */
export function joinSkills(first: string[], second: string[]): string[] {
  const all = [...first, ...second];
  const keys = all.map((skill) => skill.toLowerCase());
  return all.filter((skill, at) => keys.indexOf(skill.toLowerCase()) === at).slice(0, 100);
}
