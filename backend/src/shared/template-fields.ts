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
  invoiceDue: 'Invoice due date',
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
