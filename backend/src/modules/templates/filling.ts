/** Fills a template by plain substitution, so that a template can run no code. */
import { cleanRichText, escapeHtml } from '../../platform/html/rich-text.js';
import {
  fieldsIn,
  fillIn,
  isTemplateField,
  LINK_FIELDS,
  type TemplateField,
} from '../../shared/template-fields.js';
import type { FilledTemplateDto } from './template.dto.js';
import type { TemplateText } from './template.entity.js';

export type FieldValues = Partial<Record<TemplateField, string | null>>;

type ValueOf = (field: string) => string | undefined;

/** Cleaned HTML has no `>` inside a tag, so this splits it into text and tags by turns. */
export const TAG = /(<[^>]*>)/;

export const isLinkField = (field: string) => LINK_FIELDS.some((one) => one === field);

function fillHtml(html: string, valueOf: ValueOf): string {
  const escaped: ValueOf = (field) => {
    const value = valueOf(field);
    return value && escapeHtml(value);
  };
  const linked: ValueOf = (field) => {
    const value = escaped(field);
    return value && isLinkField(field) ? `<a href="${value}">${value}</a>` : value;
  };
  // Only an address that Firstday made may say where a link leads.
  const target: ValueOf = (field) => (isLinkField(field) ? escaped(field) : undefined);

  let openLinks = 0;
  const parts = cleanRichText(html)
    .split(TAG)
    .map((part) => {
      if (!part.startsWith('<')) return fillIn(part, openLinks > 0 ? escaped : linked);
      if (/^<a\b/.test(part)) openLinks++;
      if (part === '</a>') openLinks--;
      return fillIn(part, target);
    });
  return parts.join('');
}

export const fieldsOf = ({ subject, body }: TemplateText) => fieldsIn(`${subject}\n${body}`);

export function fillTemplate(template: TemplateText, values: FieldValues): FilledTemplateDto {
  const valueOf: ValueOf = (field) =>
    (isTemplateField(field) && values[field]?.replace(/\s+/g, ' ').trim()) || undefined;
  const { channel, subject, body } = template;
  return {
    subject: fillIn(subject, valueOf),
    body: channel === 'email' ? fillHtml(body, valueOf) : fillIn(body, valueOf),
    missing: fieldsOf(template).filter((field) => valueOf(field) === undefined),
  };
}
