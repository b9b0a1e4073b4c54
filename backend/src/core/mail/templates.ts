import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Handlebars from 'handlebars';
import { paths } from '../../platform/config/paths.js';
import { type Brand, fonts, logoSize, neutrals, plateOf } from '../../shared/brand.js';
import { type Agency, type Wording, wordsOf } from './wording/wording.js';

/** Names the pair of files `templates/mail/<name>.html.hbs` and `.text.hbs`, and what they need. */
export type MailTemplate<Values extends object> = { name: string } & (
  | { subject: (values: Values) => string }
  /** For a mail that the owner may reword. Its files get `heading`, `opening` and `closing`. */
  | { wording: (values: Values) => Wording<Values> }
);

const read = (file: string) => readFileSync(join(paths.templates, 'mail', `${file}.hbs`), 'utf8');

const handlebars = Handlebars.create();
for (const partial of [
  'layout.html',
  'layout.text',
  'heading.html',
  'button.html',
  'facts.html',
  'facts.text',
]) {
  handlebars.registerPartial(partial, read(`partials/${partial}`));
}

/** Plain text as paragraphs. `bold=` names a phrase to stand out, such as a phone number. */
handlebars.registerHelper('paragraphs', (text: string, { hash }: Handlebars.HelperOptions) => {
  const { bold } = hash as { bold?: string };
  const escape = (plain: string) => handlebars.escapeExpression(plain).replaceAll('\n', '<br>');
  const strong = `<strong style="white-space:nowrap;">${escape(bold ?? '')}</strong>`;
  const paragraphs = text
    .split(/\n\s*\n/)
    .map((one) => `<p>${(bold ? one.split(bold) : [one]).map(escape).join(strong)}</p>`);
  return new handlebars.SafeString(paragraphs.join('\n'));
});

/** A heading as it reads in plain text. */
handlebars.registerHelper('sentence', (text: string) => (/[.!?…]$/.test(text) ? text : `${text}.`));

const compiled = new Map<string, Handlebars.TemplateDelegate>();

function render(name: string, format: 'html' | 'text', values: object) {
  const file = `${name}.${format}`;
  const template =
    compiled.get(file) ??
    // Strict, so that a misspelt value is an error and not a gap in a client's mail.
    handlebars.compile(read(file), { strict: true, noEscape: format === 'text' });
  compiled.set(file, template);
  return template(values);
}

const NAME_PIXELS = 21;

/** Sized in attributes, as Outlook ignores an image's styles. */
function logoOf(brand: Brand, publicUrl: string) {
  if (!brand.logo) return null;
  const { width, height } = logoSize(brand.logo, brand.showsName);
  return {
    src: publicUrl + brand.logo.url,
    width: Math.ceil(width * NAME_PIXELS),
    height: Math.ceil(height * NAME_PIXELS),
    plate: plateOf(brand, false) ?? null,
    showsName: brand.showsName,
  };
}

export function renderMail<Values extends object>(
  template: MailTemplate<Values>,
  values: Values,
  agency: Agency & { abn: string | null },
  brand: Brand,
  publicUrl: string,
) {
  const { subject, ...words } =
    'wording' in template
      ? wordsOf(template.wording(values), values, agency)
      : { subject: template.subject(values) };
  const subjectLine = subject.replace(/\s+/g, ' ');
  const colours = { ...neutrals, ...brand.palette };
  const logo = logoOf(brand, publicUrl);
  const context = { ...values, ...words, agency, subjectLine, colours, fonts, logo };
  return {
    subjectLine,
    html: render(template.name, 'html', context),
    text: render(template.name, 'text', context),
  };
}
