import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Handlebars from 'handlebars';
import { paths } from '../../platform/config/paths.js';
import { colours, fonts } from '../../shared/brand.js';

/** Names the pair of files `templates/mail/<name>.html.hbs` and `.text.hbs`, and what they need. */
export interface MailTemplate<Values extends object> {
  name: string;
  subject: (values: Values) => string;
}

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

export function renderMail<Values extends object>(
  template: MailTemplate<Values>,
  values: Values,
  agency: object,
) {
  const subjectLine = template.subject(values).replace(/\s+/g, ' ');
  const context = { ...values, agency, subjectLine, colours, fonts };
  return {
    subjectLine,
    html: render(template.name, 'html', context),
    text: render(template.name, 'text', context),
  };
}
