import fc from 'fast-check';
import { cleanRichText, textOf } from '../../platform/html/rich-text.js';
import { fieldsIn } from '../../shared/template-fields.js';
import { fillTemplate } from './filling.js';

const SEEDED = { seed: 1, numRuns: 200 };
const PIECES = ['<b>', '</p>', '"', '&amp;', '{{fee}}', '$&', 'javascript:', '<a href="', 'é', 'x'];
const typed = fc.array(fc.constantFrom(...PIECES), { minLength: 1 }).map((some) => some.join(''));
const email = (body) => ({ channel: 'email', subject: 'For {{company}}', body });
const tagsIn = (html) => html.match(/<[^>]*>/g);

test('a value stays the text that it is, and is not read as a template', () => {
  fc.assert(
    fc.property(typed, (company) => {
      const template = email('<p><em>{{ company }}</em></p>');
      const { subject, body, missing } = fillTemplate(template, { company, fee: '$3,500' });
      expect([subject, textOf(body), missing]).toEqual([`For ${company}`, company, []]);
      expect(tagsIn(body)).toEqual(tagsIn(template.body));
    }),
    SEEDED,
  );
});

test('whatever the template, a typed value adds no tag and leads no link', () => {
  const html = fc
    .array(fc.constantFrom(...PIECES, '{{company}}', '">', '</a>', '<p>', '<script>'))
    .map((some) => some.join(''));
  fc.assert(
    fc.property(html, typed, (body, company) => {
      expect(tagsIn(fillTemplate(email(body), { company }).body)).toEqual(
        tagsIn(cleanRichText(body)),
      );
    }),
    SEEDED,
  );
});

test('exactly the fields with no value stay in the text, and are listed', () => {
  const FIELDS = ['firstName', 'role', 'bookingLink', 'fee'];
  const values = fc.record(
    Object.fromEntries(FIELDS.map((field) => [field, fc.constantFrom('x', ' ', '', null)])),
  );
  fc.assert(
    fc.property(fc.subarray(FIELDS), values, fc.boolean(), (used, known, isEmail) => {
      const text = used.map((field) => `{{${field}}}`).join(' ');
      const template = { channel: isEmail ? 'email' : 'text', subject: '', body: text };
      const { body, missing } = fillTemplate(template, known);
      expect(missing).toEqual(used.filter((field) => known[field] !== 'x'));
      expect(fieldsIn(body)).toEqual(missing);
    }),
    SEEDED,
  );
});

test('a link field becomes a link, but never one inside another', () => {
  const url = 'https://example.com/call/1';
  const template = email('<p>{{bookingLink}} <a href="{{bookingLink}}">at {{bookingLink}}</a></p>');
  expect(fillTemplate(template, { bookingLink: url }).body).toBe(
    `<p><a href="${url}">${url}</a> <a href="${url}">at ${url}</a></p>`,
  );
});
