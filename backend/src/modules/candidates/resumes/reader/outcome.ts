/** What the server and the process that reads a resume agree on. */
export const MEDIA_TYPES = {
  pdf: 'application/pdf',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  txt: 'text/plain',
} as const;

export interface Caps {
  seconds: number;
  megabytes: number;
}

export type Outcome = { text: string } | { problem: string };

/** The rest of a longer file is kept, but not searched. */
export const MOST_CHARACTERS = 100_000;
