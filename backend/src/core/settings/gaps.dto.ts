import { ResponseField } from '../../platform/http/dto.js';

/** What Settings still lack, for staff who cannot open them. */
export class SettingsGapsDto {
  @ResponseField(false, {
    description: 'A proposal would give an example phone, email or address.',
  })
  hasExampleContact: boolean;

  @ResponseField(false, { description: 'Invoices are held until there is one.' })
  lacksAbn: boolean;

  @ResponseField(false, { description: 'Invoices are held until there are some.' })
  lacksBankDetails: boolean;

  @ResponseField(['Term 2 says “14 days”, but your payment time is 24 hours.'], {
    optional: true,
    description: 'While the terms’ wording does not follow the values in Settings.',
  })
  termsWarnings?: string[];
}
