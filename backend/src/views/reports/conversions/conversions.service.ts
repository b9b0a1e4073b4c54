import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { Clock } from '../../../platform/clock.js';
import type { NamedBytes } from '../../../platform/files/files.service.js';
import { periodOf } from '../period.js';
import { recordsWith } from '../records.js';
import type { PeriodDto } from '../report.dto.js';
import {
  type ConversionsDto,
  type ConversionsQueryDto,
  type Outcome,
  OUTCOMES,
} from './conversions.dto.js';
import { type Conversion, findConversions } from './find-conversions.js';
import { googleAdsFile } from './google-ads-file.js';

@Injectable()
export class ConversionsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
  ) {}

  async summarise(query: PeriodDto): Promise<ConversionsDto> {
    const { conversions } = await this.find(query);
    const idsOf = (outcome: Outcome, kind: Conversion['kind']) =>
      conversions.filter((one) => one.outcome === outcome && one.kind === kind).map(({ id }) => id);
    return {
      outcomes: OUTCOMES.map((outcome) => ({
        outcome,
        signed: recordsWith('proposals', idsOf(outcome, 'signed')),
        paid: recordsWith('invoices', idsOf(outcome, 'paid')),
      })),
    };
  }

  async export(
    { file = 'gclid', ...query }: ConversionsQueryDto,
    actor: Actor,
  ): Promise<NamedBytes> {
    const { conversions, period, timeZone } = await this.find(query);
    const rows = conversions.filter(({ outcome }) => outcome === file);
    await this.events.publish(this.db, {
      type: 'list.exported',
      actor,
      data: { list: 'conversions', rows: rows.length },
    });
    return {
      name: `google-ads-${file}-${period.from}-${period.to}.csv`,
      mediaType: 'text/csv; charset=utf-8',
      bytes: Buffer.from(googleAdsFile(file, rows, timeZone)),
    };
  }

  private async find(query: PeriodDto) {
    const now = this.clock.now();
    const { timeZone } = await this.settings.get('business');
    const period = periodOf(query, now, timeZone);
    return { conversions: await findConversions(this.db, period, now, timeZone), period, timeZone };
  }
}
