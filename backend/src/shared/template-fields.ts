/** The fields that a template can hold, each written as `{{firstName}}`. */
export const TEMPLATE_FIELDS = {
  firstName: 'First name',
  fullName: 'Full name',
  company: 'Company',
  role: 'Role',
  bookingLink: 'Booking link',
  proposalLink: 'Proposal link',
  fee: 'Fee',
  invoiceNumber: 'Invoice number',
  invoiceTotal: 'Invoice total',
  invoiceBalance: 'Still to pay on the invoice',
  invoiceDue: 'Invoice due date',
  invoiceLink: 'Link to pay the invoice',
  myFirstName: 'Your first name',
  myName: 'Your name',
  agencyName: 'Agency name',
  agencyPhone: 'Agency phone',
} as const;
export type TemplateField = keyof typeof TEMPLATE_FIELDS;

export const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;

export const isTemplateField = (name: string): name is TemplateField =>
  Object.hasOwn(TEMPLATE_FIELDS, name);

/** The fields that a text still holds, each once. */
export const fieldsIn = (text: string): TemplateField[] =>
  [...new Set(Array.from(text.matchAll(PLACEHOLDER), ([, name = '']) => name))].filter(
    isTemplateField,
  );

/** The fields that are addresses, and so can also be where a link leads. */
export const LINK_FIELDS: readonly TemplateField[] = ['bookingLink', 'proposalLink', 'invoiceLink'];

export const TEMPLATE_CHANNELS = ['email', 'text'] as const;
export type TemplateChannel = (typeof TEMPLATE_CHANNELS)[number];

export const placeholderOf = (field: string): string => `{{${field}}}`;

/** Puts values in place of fields in one pass, so that no value is read as a template in turn. */
export const fillIn = (text: string, valueOf: (field: string) => string | undefined): string =>
  text.replace(PLACEHOLDER, (_, field: string) => valueOf(field) ?? placeholderOf(field));

/** The first thing in double braces that is not one of these fields, such as `{{nmae}}` or `{{name}`. */
export function strayFieldIn(text: string, known: readonly string[]): string | undefined {
  const rest = text.replace(PLACEHOLDER, (whole, field: string) =>
    known.includes(field) ? ' ' : whole,
  );
  return /\{\{[^{}\n]{0,40}\}\}?|\{\{\w{0,40}|\{?\w{0,40}\}\}/.exec(rest)?.[0];
}
