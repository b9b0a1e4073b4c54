export const upperFirst = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `fullName` and `call_done` as `Full name` and `Call done`. */
export function sentenceCase(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ')
    .toLowerCase()
    .replace(/\b(abn|bsb|url|dnq)\b/g, (initials) => initials.toUpperCase());
  return upperFirst(words);
}

export const firstNameOf = (fullName: string): string =>
  /^((dr|mr|mrs|ms|miss|mx|prof)\.? )?\S+/i.exec(fullName)?.[0] ?? fullName;

export const proposalNumberOf = ({ id }: { id: number }): string =>
  `#${String(id).padStart(4, '0')}`;

export const invoiceNumberOf = ({ prefix, number }: { prefix: string; number: number }): string =>
  `${prefix}${String(number).padStart(4, '0')}`;

export const count = (amount: number, noun: string, plural = `${noun}s`) =>
  `${amount.toLocaleString('en-AU')} ${amount === 1 ? noun : plural}`;

/** Ends on a whole word, unless that would lose a long one. */
export function excerpt(text: string, length = 100): string {
  const characters = Array.from(text);
  if (characters.length <= length) return text;
  const start = characters.slice(0, length).join('');
  const isMidWord = /\S/.test(characters[length] ?? '');
  return `${isMidWord ? start.replace(/\s\S{0,15}$/u, '') : start}…`;
}

/** Lower case with no accents, and one space for each run of anything but letters and digits. */
export const plainWords = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** Whether a phrase is in a text as whole words. Both are as `plainWords` gives them. */
export const hasPhrase = (text: string, phrase: string) =>
  phrase !== '' && ` ${text} `.includes(` ${phrase} `);

/** Escaped for a regular expression. */
export const escapeRegExp = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export const formatSize = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
