import { EXAMPLE_TIME, ResponseField } from '../../platform/http/dto.js';
import { EditOf, NumberField, Satisfies, TextField } from '../../platform/http/fields.js';
import { INVOICE_LIMITS } from '../../shared/invoices.js';

class Numbering {
  // A last digit would run into the number: A1 and 0001 reads as A and 10001.
  @Satisfies((prefix: string) => !/\d$/.test(prefix), 'cannot end in a digit. Add a hyphen')
  @Satisfies(
    (prefix: string) => /^([a-z\d][a-z\d-]*)?$/i.test(prefix),
    'must be letters, digits and hyphens, such as INV-',
  )
  @TextField('INV-', { max: INVOICE_LIMITS.prefix, mayBeBlank: true })
  prefix: string;

  @NumberField(1042, { min: 1, max: INVOICE_LIMITS.nextNumber }) nextNumber: number;
}

export class ChangeNumberingDto extends EditOf(Numbering) {}

export class NumberingDto {
  @ResponseField('numbering') id: string;
  @ResponseField(EXAMPLE_TIME) updatedAt: Date;
  @ResponseField('INV-') prefix: string;
  @ResponseField(1042) nextNumber: number;
}
