const keyOf = (tag: string) => tag.toLowerCase();

export const hasTag = (tags: string[], tag: string): boolean =>
  tags.some((one) => keyOf(one) === keyOf(tag));

/** All the tags of both, each in the spelling that comes first. */
export const joinTags = (kept: string[], other: string[]): string[] =>
  [...kept, ...other].filter((tag, at, all) => !hasTag(all.slice(0, at), tag));

export const withoutTags = (tags: string[], unwanted: string[]): string[] =>
  tags.filter((tag) => !hasTag(unwanted, tag));
