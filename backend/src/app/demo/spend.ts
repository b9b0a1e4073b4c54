import type { INestApplication } from '@nestjs/common';
import { DateTime } from 'luxon';
import type { StaffActor } from '../../core/access/actor.js';
import { DEFAULT_BUSINESS } from '../../core/settings/business.defaults.js';
import { SpendService } from '../../modules/campaign-spend/spend.service.js';
import type { Campaign } from '../../shared/enquiry-options.js';

/** Dollars for each month, this month first. The last campaign has brought no leads. */
const SPEND = {
  'solar-sales': [420, 385.5, 310, 295, 340],
  'sales-reps': [260, 240, 275],
  'trade-magazine': [0, 450],
};

/** A made-up click. Some are from an iPhone, which gives a `wbraid`. */
export const clickFor = (index: number): Campaign =>
  index % 8 === 0 ? { wbraid: `ClEKCAdemo${index}` } : { gclid: `Cj0KCQdemo${index}_BwE` };

export async function playSpend(app: INestApplication, bookkeeper: StaffActor) {
  const today = DateTime.now().setZone(DEFAULT_BUSINESS.timeZone);
  for (const [campaign, amounts] of Object.entries(SPEND))
    for (const [months, dollars] of amounts.entries()) {
      if (dollars === 0) continue;
      const month = today.minus({ months });
      const days = {
        startsOn: month.toFormat('yyyy-MM-01'),
        endsOn: month.endOf('month').toFormat('yyyy-MM-dd'),
      };
      await app
        .get(SpendService)
        .create({ campaign, ...days, amountCents: dollars * 100 }, bookkeeper);
    }
}
