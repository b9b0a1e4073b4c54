import { headingOf } from '../../modules/candidates/resumes/suggesting/headings.js';
import { BULLET } from '../../modules/candidates/resumes/suggesting/sections.js';

export const LINE_KINDS = ['heading', 'bullet', 'text'] as const;

export interface ResumeLine {
  kind: (typeof LINE_KINDS)[number];
  text: string;
}

/** Far more than a resume has. A file of very short lines would otherwise hold up the server. */
const MOST_MARKED = 400;

/** Marks a resume's headings and bullets, so that its text can be set like a document. */
export function resumeLinesOf(text: string): ResumeLine[] {
  const all = text.split('\n');
  const lines = all.slice(0, MOST_MARKED).map((line): ResumeLine => {
    if (BULLET.test(line)) return { kind: 'bullet', text: line.replace(BULLET, '').trimStart() };
    return { kind: line && headingOf(line) ? 'heading' : 'text', text: line };
  });
  const rest = all.slice(MOST_MARKED).join('\n');
  return rest ? [...lines, { kind: 'text', text: rest }] : lines;
}
