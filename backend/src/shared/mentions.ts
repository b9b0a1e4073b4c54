/** Finds `@name` in a note. The server notifies by it, and the console warns by it as one types. */

export const MENTION_OUTCOMES = ['notified', 'self', 'unknown', 'ambiguous', 'no_access'] as const;
export type MentionOutcome = (typeof MENTION_OUTCOMES)[number];

export interface Colleague {
  id: number;
  firstName: string;
  lastName: string;
  email: string;
  /** Whether they may open the record that the note is on. */
  canOpen: boolean;
}

export interface Mention {
  /** As it was typed, with its `@`. */
  text: string;
  /** Where it starts in the note. */
  at: number;
  outcome: MentionOutcome;
  staffId: number | null;
}

/** An `@` that follows any of these is part of an email address or a link. */
export const MENTION_START = /(?<![\p{L}\p{N}\p{M}_%+/@=-]|[\p{L}\p{N}]\.(?=@\S+\.\p{L}))@/gu;

/** `Mary-Jane` and `sam@example.com` are one word. `O’Neil` is too, but `Sam’s` is not. */
const WORD = /[\p{L}\p{N}\p{M}_]+(?:(?:[-.@+]|['’](?!s\b))[\p{L}\p{N}\p{M}_]+)*/gu;

const LONGEST_NAME = 400;

const spelt = (name: string) =>
  name.normalize('NFKC').toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ').trim();

const folded = (name: string) => spelt(name).normalize('NFD').replace(/\p{M}/gu, '');

const fullNameOf = ({ firstName, lastName }: Colleague) => `${firstName} ${lastName}`.trim();

/** Someone with no name goes by the start of their address. */
function namesOf(colleague: Colleague): string[] {
  const { firstName, email } = colleague;
  const names = [fullNameOf(colleague), firstName || (email.split('@')[0] ?? ''), email];
  // A match ends with a word, so the full stop of `Lee Jr.` is no part of it.
  return names.map((name) => name.replace(/[^\p{L}\p{N}\p{M}]+$/u, '')).filter(Boolean);
}

/** Keeps those that pass, unless none does. */
function prefer(colleagues: Colleague[], passes: (one: Colleague) => boolean) {
  const passing = colleagues.filter(passes);
  return passing.length > 0 ? passing : colleagues;
}

function resolve(name: string, called: Colleague[], writerId: number | null) {
  const able = prefer(called, ({ canOpen }) => canOpen);
  const exact = prefer(able, (one) => namesOf(one).map(spelt).includes(spelt(name)));
  const [one, another] = prefer(exact, ({ id }) => id !== writerId);
  if (!one?.canOpen) return { outcome: 'no_access', staffId: null } as const;
  if (another) return { outcome: 'ambiguous', staffId: null } as const;
  return { outcome: one.id === writerId ? 'self' : 'notified', staffId: one.id } as const;
}

/** The longest name that follows each `@` counts, whatever its case and accents. */
export function findMentions(note: string, team: Colleague[], writerId: number | null): Mention[] {
  const byName = new Map<string, Colleague[]>();
  for (const colleague of team)
    for (const name of new Set(namesOf(colleague).map(folded)))
      byName.set(name, [...(byName.get(name) ?? []), colleague]);
  const starts = [...byName.keys()];

  const mentions: Mention[] = [];
  for (const { index: at } of note.matchAll(MENTION_START)) {
    const last = mentions.at(-1);
    const [line = ''] = note.slice(at + 1, at + 1 + LONGEST_NAME).split('\n', 1);
    if (!/^\p{L}/u.test(line) || (last && at < last.at + last.text.length)) continue;
    let mention: Mention | undefined;
    for (const word of line.matchAll(WORD)) {
      const name = line.slice(0, word.index + word[0].length);
      const [key, text] = [folded(name), `@${name}`];
      const called = byName.get(key);
      if (called) mention = { text, at, ...resolve(name, called, writerId) };
      mention ??= { text, at, outcome: 'unknown', staffId: null };
      if (!starts.some((start) => start.startsWith(key))) break;
    }
    if (mention) mentions.push(mention);
  }
  return mentions;
}

/** What to type after `@` to reach a colleague and nobody else. */
export function handleOf(colleague: Colleague, team: Colleague[]): string {
  const name = fullNameOf(colleague);
  const [mention] = findMentions(`@${name}`, team, null);
  return mention?.staffId === colleague.id ? name : colleague.email;
}

const PROBLEMS: Partial<Record<MentionOutcome, string>> = {
  unknown: 'nobody on the team has that name',
  ambiguous: 'more than one colleague has that name',
  no_access: 'their access level cannot open this record',
};

/** A sentence for each name that reaches nobody. */
export const mentionProblems = (mentions: Pick<Mention, 'text' | 'outcome'>[]): string[] => [
  ...new Set(
    mentions.flatMap(({ text, outcome }) =>
      PROBLEMS[outcome] ? [`${text} notifies nobody: ${PROBLEMS[outcome]}.`] : [],
    ),
  ),
];
