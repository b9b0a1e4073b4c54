import { cleanRichText, escapeHtml, htmlOf, textOf } from '../../platform/html/rich-text.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { LIMITS } from '../../shared/limits.js';
import type { JobRole } from './job-role.entity.js';

type AdvertText = Pick<JobRole, 'advert' | 'advertHtml'>;

/** Both forms of the text after an edit. Whichever was changed decides, and the HTML if both were. */
export function textAfter(role: AdvertText, { advert, advertHtml }: Partial<AdvertText>) {
  if (typeof advertHtml === 'string' && advertHtml !== role.advertHtml) {
    const html = cleanRichText(advertHtml);
    return { advert: textOf(html).trim(), advertHtml: html };
  }
  const isPlain = advertHtml === null || (advert !== undefined && advert !== role.advert);
  return { advert: advert ?? role.advert, advertHtml: isPlain ? null : role.advertHtml };
}

export function assertWritten({ advert }: AdvertText, field: keyof AdvertText): void {
  if (!advert?.replace(/^ *(-|>|\d+\.)/gm, '').trim())
    throw new FieldErrors({ [field]: 'Advert is required' });
  if (field === 'advertHtml' && advert.length > LIMITS.longText) {
    const most = LIMITS.longText.toLocaleString('en-AU');
    throw new FieldErrors({ [field]: `Advert must be at most ${most} characters` });
  }
}

/** A plain advert keeps each of its line breaks. */
export const advertHtmlOf = ({ advert, advertHtml }: AdvertText): string =>
  advertHtml ?? escapeHtml(advert ?? '').replaceAll('\n', '<br>');

const LIST = /((?:^- .*(?:\n|$))+)/m;

/** Plain text as paragraphs, with each run of lines that start "- " as a list. */
export const withLists = (text: string): string =>
  text
    .split(LIST)
    .map((part, at) =>
      at % 2 === 1
        ? `<ul>${escapeHtml(part).replace(/^- (.*)\n?/gm, '<li>$1</li>')}</ul>`
        : part.trim() && htmlOf(part.trim()),
    )
    .join('');
