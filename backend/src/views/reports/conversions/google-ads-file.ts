/** Google Ads' template for conversions from clicks. */
import { DateTime } from 'luxon';
import { toCsv } from '../../../platform/files/cells.js';
import { GOOGLE_ADS } from '../../../shared/conversions.js';
import { toDollars } from '../../../shared/money.js';
import type { ConversionFile } from './conversions.dto.js';
import type { Click, Conversion } from './find-conversions.js';

type Columns = Record<string, (conversion: Conversion, zone: string) => string>;

const idFrom =
  (parameter: Click['parameter']) =>
  ({ click }: Conversion) =>
    click?.parameter === parameter ? click.id : '';

/** Two files, since Google asks for no columns but its template's, and that has only the first. */
const CLICK_COLUMNS: Record<ConversionFile, Columns> = {
  gclid: { 'Google Click ID': idFrom('gclid') },
  braid: { GBRAID: idFrom('gbraid'), WBRAID: idFrom('wbraid') },
};

const COLUMNS: Columns = {
  'Conversion Name': ({ kind }) => GOOGLE_ADS.names[kind],
  // With its offset, as the hour that ends daylight saving happens twice.
  'Conversion Time': ({ at }, zone) =>
    DateTime.fromJSDate(at, { zone }).toFormat('yyyy-MM-dd HH:mm:ssZZZ'),
  'Conversion Value': ({ cents }) => toDollars(cents).toFixed(2),
  'Conversion Currency': () => 'AUD',
  'Order ID': ({ orderId }) => orderId,
  // The site does not ask for either consent, so neither is claimed.
  'Ad User Data': () => '',
  'Ad Personalization': () => '',
};

export function googleAdsFile(
  file: ConversionFile,
  conversions: Conversion[],
  timeZone: string,
): string {
  const columns = Object.entries({ ...CLICK_COLUMNS[file], ...COLUMNS });
  return toCsv([
    columns.map((_, at) => (at === 0 ? `Parameters:TimeZone=${timeZone}` : '')),
    columns.map(([heading]) => heading),
    ...conversions.map((one) => columns.map(([, cell]) => cell(one, timeZone))),
  ]);
}
