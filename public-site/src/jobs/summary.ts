import type { PublicJobDto } from '@firstday/backend/api';
import { excerpt } from '@firstday/backend/text';

const LIST_MARK = /^ *(-|>|\d+\.) /gm;

/** The first paragraph of prose, as headings and lists read badly when they are run together. */
export function summaryOf({ advert }: PublicJobDto, length: number): string {
  const prose = advert
    .split(/\n{2,}/)
    .find((paragraph) => /[.!?]$/.test(paragraph) && !paragraph.match(LIST_MARK));
  return excerpt((prose ?? advert.replace(LIST_MARK, '')).replace(/\s+/g, ' '), length);
}
