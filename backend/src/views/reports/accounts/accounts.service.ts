import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { agedBalances } from '../../../modules/chasing/aged-balances.js';
import { Clock } from '../../../platform/clock.js';
import { BYTE_ORDER_MARK, toCsv } from '../../../platform/files/cells.js';
import type { NamedBytes } from '../../../platform/files/files.service.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import { calendarDate } from '../../../shared/dates.js';
import { periodOf } from '../period.js';
import type { PeriodDto } from '../report.dto.js';
import { agedRows, gstRows } from './accounts-files.js';
import type { AgedQueryDto, AgedReceivablesDto, GstDto } from './accounts.dto.js';
import { agedReceivables } from './aged-receivables.js';
import { gstQuarters } from './gst-quarters.js';

/** The bookkeeper's reports. */
@Injectable()
export class AccountsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
  ) {}

  async aged(query: AgedQueryDto): Promise<AgedReceivablesDto> {
    const { now, today, timeZone } = await this.present();
    const { on = today } = query;
    if (on > today) throw new FieldErrors({ on: 'Choose today or an earlier day' });
    return { on, ...agedReceivables(await agedBalances(this.db, { on, now, timeZone })) };
  }

  async gst(query: PeriodDto): Promise<GstDto> {
    const { now, today, timeZone } = await this.present();
    const period = periodOf(query, now, timeZone);
    return { quarters: await gstQuarters(this.db, period, today, timeZone) };
  }

  async exportAged(query: AgedQueryDto, actor: Actor): Promise<NamedBytes> {
    const report = await this.aged(query);
    await this.noteExport('aged-receivables', report.clients.length, actor);
    return csvFile(`aged-receivables-${report.on}`, agedRows(report));
  }

  async exportGst(query: PeriodDto, actor: Actor): Promise<NamedBytes> {
    const { quarters } = await this.gst(query);
    await this.noteExport('GST', quarters.length, actor);
    const name = ['gst', quarters[0]?.from, quarters.at(-1)?.to].filter(Boolean).join('-');
    return csvFile(name, gstRows({ quarters }));
  }

  private noteExport(list: string, rows: number, actor: Actor) {
    return this.events.publish(this.db, { type: 'list.exported', actor, data: { list, rows } });
  }

  private async present() {
    const now = this.clock.now();
    const { timeZone } = await this.settings.get('business');
    return { now, timeZone, today: calendarDate(now, timeZone) };
  }
}

const csvFile = (name: string, rows: string[][]): NamedBytes => ({
  name: `${name}.csv`,
  mediaType: 'text/csv; charset=utf-8',
  bytes: Buffer.from(BYTE_ORDER_MARK + toCsv(rows)),
});
