import type { BusinessSettings } from '../../core/settings/business.dto.js';
import type { SiteSettings } from '../../core/settings/site.dto.js';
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
  { defaultFeeCents, tradingName }: BusinessSettings,
  { averageReplyHours: average }: SiteSettings,
): LandingCopy {
  const values = new Map(
    Object.entries({
      fee: formatMoney(defaultFeeCents),
      replyTime: `4 business hours${average ? ` (our average is ${average})` : ''}`,
      agencyName: tradingName,
    } satisfies Record<LandingPlaceholder, string>),
  );
  return Object.fromEntries(
    LANDING_FIELDS.map(({ name }) => [name, fillIn(copy[name], (field) => values.get(field))]),
  ) as LandingCopy;
}
