/** What the server and the process that reads a resume agree on. */
export const MEDIA_TYPES = {
  pdf: 'application/pdf',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  doc: 'application/msword',
  odt: 'application/vnd.oasis.opendocument.text',
  rtf: 'application/rtf',
  txt: 'text/plain',
  jpg: 'image/jpeg',
  png: 'image/png',
  heic: 'image/heic',
  webp: 'image/webp',
} as const;

/** Things that are side by side have a tab between them. */
export interface Line {
  text: string;
  /** Of its type, where the body's is 1. */
  size?: number;
  /** It starts a column, header or footer, so it is not under the heading before it. */
  isTop?: boolean;
}

export type Outcome = { text: string; lines: Line[] } | { problem: string };

/** Its message is for staff. */
export class Unreadable extends Error {}

export const HAS_PASSWORD = 'The file has a password.';

/** The rest of a longer file is kept, but not searched. */
export const MOST_CHARACTERS = 100_000;

export const linesIn = (text: string): Line[] =>
  text
    .slice(0, MOST_CHARACTERS)
    .split(/\r\n|[\n\r\f\v\u2028\u2029]/)
    .map((line) => ({ text: line }));

/** Marks a part that stands by itself. */
export const fromTop = (lines: Line[]): Line[] =>
  lines.map((line, at) => (at === 0 ? { ...line, isTop: true } : line));
