import type { BusinessSettings } from '../../core/settings/business.dto.js';
import type { SiteSettings } from '../../core/settings/site.dto.js';
import { fillContract } from '../../shared/contract-fields.js';
import {
  LANDING_FIELDS,
  type LandingCopy,
  type LandingPlaceholder,
} from '../../shared/landing-copy.js';
import { formatMoney } from '../../shared/money.js';
import { fillIn } from '../../shared/template-fields.js';

/** The words as a visitor reads them. */
export function fillLanding(
  copy: LandingCopy,
  business: BusinessSettings,
  { averageReplyHours: average }: SiteSettings,
): LandingCopy {
  const values = new Map(
    Object.entries({
      fee: formatMoney(business.defaultFeeCents),
      replyTime: `4 business hours${average ? ` (our average is ${average})` : ''}`,
      agencyName: business.tradingName,
    } satisfies Record<LandingPlaceholder, string>),
  );
  return Object.fromEntries(
    LANDING_FIELDS.map(({ name }) => [
      name,
      fillIn(fillContract(copy[name], business), (field) => values.get(field)),
    ]),
  ) as LandingCopy;
}
