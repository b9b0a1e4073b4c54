/** What a template must be before it is saved, so that it never fails in front of a client. */
import { cleanRichText } from '../../platform/html/rich-text.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { LIMITS } from '../../shared/limits.js';
import {
  LINK_FIELDS,
  placeholderOf,
  strayFieldIn,
  TEMPLATE_FIELDS,
} from '../../shared/template-fields.js';
import { TAG } from './filling.js';
import type { TemplateText } from './template.entity.js';

const FIELDS = Object.keys(TEMPLATE_FIELDS);
const LINK_TAGS = LINK_FIELDS.map((field) => `<a href="${placeholderOf(field)}">`);

function strayProblem(text: string) {
  const stray = strayFieldIn(text, FIELDS);
  return stray && `${stray} is not a field. Correct it, or choose one from Insert field.`;
}

function textProblem(text: string) {
  if (text.length <= LIMITS.longText) return strayProblem(text);
  return `A text message must be at most ${LIMITS.longText.toLocaleString('en-AU')} characters`;
}

function htmlProblem(html: string) {
  const parts = html.split(TAG);
  const texts = parts.filter((part) => !part.startsWith('<'));
  const words = texts.join('');
  if (!words.trim()) return 'Message is required';
  const stray = strayProblem(words);
  if (stray) return stray;
  const split = strayFieldIn(texts.join('\n{}'), FIELDS);
  if (split) return `The field at ${split} is partly formatted. Format all of it, or none of it.`;
  const isMisused = (part: string) => /^<.*\{\{/s.test(part) && !LINK_TAGS.includes(part);
  return parts.some(isMisused)
    ? `The only fields that a link can lead to are ${LINK_FIELDS.map(placeholderOf).join(' and ')}.`
    : undefined;
}

/** Returns the text as it is stored, or refuses it. */
export function checkedText(given: TemplateText): TemplateText {
  const { channel } = given;
  const isEmail = channel === 'email';
  const subject = isEmail ? given.subject : '';
  const body = isEmail ? cleanRichText(given.body) : given.body;
  const subjectProblem = isEmail && !subject ? 'Subject is required' : strayProblem(subject);
  const bodyProblem = isEmail ? htmlProblem(body) : textProblem(body);
  if (subjectProblem || bodyProblem) {
    throw new FieldErrors({
      ...(subjectProblem && { subject: subjectProblem }),
      ...(bodyProblem && { body: bodyProblem }),
    });
  }
  return { channel, subject, body };
}
