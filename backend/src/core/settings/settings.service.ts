import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { assertFresh, changesTo, nextUpdatedAt } from '../../platform/database/editing.js';
import { runPrepared } from '../../platform/database/prepared.js';
import { forgetReads } from '../../platform/database/remembered.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { sharedRead } from '../../platform/shared-read.js';
import { DEFAULT_LANDING } from '../../shared/landing-copy.js';
import { DEFAULT_REMINDERS } from '../../shared/reminders.js';
import type { Actor } from '../access/actor.js';
import { EventBus } from '../events/event-bus.js';
import { NO_BANK } from './bank.dto.js';
import { DEFAULT_BRAND_SETTINGS } from './brand/brand.dto.js';
import { DEFAULT_BUSINESS } from './business.defaults.js';
import { MAIL_WORDING, type MailWording, type Rewording, WORDING_ROW } from './mail-wording.js';
import { Setting } from './setting.entity.js';
import { DEFAULT_SITE } from './site.defaults.js';

const DEFAULTS = {
  business: DEFAULT_BUSINESS,
  site: DEFAULT_SITE,
  brand: DEFAULT_BRAND_SETTINGS,
  landing: DEFAULT_LANDING,
  bank: NO_BANK,
  /** The connection has a table of its own. This row only says when it changed. */
  stripe: {},
  numbering: { prefix: 'INV-', nextNumber: 1 },
  reminders: DEFAULT_REMINDERS,
  security: { requiresTwoStep: false },
  documents: { identityDocumentDays: null as number | null },
  retention: { sentMailDays: null as number | null },
};

type Pages = typeof DEFAULTS;
export type SettingsPage = keyof Pages;
type Stored<Name extends keyof Pages> = Pages[Name] & {
  id: Name;
  updatedAt: Date;
  [MAIL_WORDING]: MailWording;
};
type StoredRow = Setting & { wording: MailWording | null };

/** SQL for a text that differs after any edit to any page of Settings. */
export const SETTINGS_REVISION =
  'SELECT array_agg(updated_at ORDER BY name)::text AS revision FROM settings';

function assertTimesMakeSense(page: object) {
  const { opensAt, closesAt, blockedTimes = [] } = page as Partial<Pages['business']>;
  if (opensAt && closesAt && opensAt >= closesAt) {
    throw new FieldErrors({ closesAt: 'Closing time must be after opening time' });
  }
  blockedTimes.forEach(({ repeats, date, from, until }, at) => {
    if (from >= until)
      throw new FieldErrors({ [`blockedTimes.${at}.until`]: 'It must end after it starts' });
    if (repeats === 'once' && !date)
      throw new FieldErrors({ [`blockedTimes.${at}.date`]: 'Choose a date' });
  });
}

@Injectable()
export class SettingsService implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
  ) {}

  async onModuleInit() {
    const updatedAt = this.clock.now();
    const rows = Object.keys(DEFAULTS).map((name) => ({ name, value: {}, updatedAt }));
    await this.db.createQueryBuilder().insert().into(Setting).values(rows).orIgnore().execute();
  }

  async get<Name extends keyof Pages>(name: Name, tx = this.db): Promise<Stored<Name>> {
    const sql = `SELECT value, updated_at AS "updatedAt",
      (SELECT value FROM settings WHERE name = '${WORDING_ROW}') AS wording
      FROM settings WHERE name = $1`;
    const [row] = (await runPrepared<StoredRow>(tx, sql, [name])) as [StoredRow];
    const { value, updatedAt, wording } = row;
    return { ...DEFAULTS[name], ...value, id: name, updatedAt, [MAIL_WORDING]: wording ?? {} };
  }

  /** Makes rewordings take turns, until the transaction ends. */
  async lockWording(tx: EntityManager): Promise<void> {
    await tx.query(
      `INSERT INTO settings (name, value, updated_at) VALUES ($1, '{}', $2)
       ON CONFLICT (name) DO UPDATE SET updated_at = settings.updated_at`,
      [WORDING_ROW, this.clock.now()],
    );
  }

  async saveWording(tx: EntityManager, mailId: string, rewording: Rewording): Promise<void> {
    await tx.query('UPDATE settings SET value = value || $2, updated_at = $3 WHERE name = $1', [
      WORDING_ROW,
      JSON.stringify({ [mailId]: rewording }),
      rewording.updatedAt,
    ]);
    forgetReads(tx);
  }

  /** Changes the revision, for something that the site shows and that is stored elsewhere. */
  async touch(tx: EntityManager, name: SettingsPage): Promise<void> {
    const row = await tx.findOneByOrFail(Setting, { name });
    await tx.update(Setting, name, { updatedAt: nextUpdatedAt(row, this.clock.now()) });
  }

  /** Callers who arrive together share one query. */
  readonly revision = sharedRead(async () => {
    const [row] = await runPrepared<{ revision: string }>(this.db, SETTINGS_REVISION);
    return row?.revision ?? '';
  });

  update<Name extends keyof Pages>(
    name: Name,
    { updatedAt, ...input }: Partial<Pages[Name]> & { updatedAt?: string },
    actor: Actor,
    db = this.db,
  ): Promise<Stored<Name>> {
    return inTransaction(db, async (tx) => {
      const row = await tx.findOneOrFail(Setting, {
        where: { name },
        lock: { mode: 'pessimistic_write' },
      });
      assertFresh(row, updatedAt);
      const changes = changesTo<object>({ ...DEFAULTS[name], ...row.value }, input);
      assertTimesMakeSense({ ...DEFAULTS[name], ...row.value, ...changes });
      if (Object.keys(changes).length > 0) {
        await tx.update(Setting, name, {
          value: { ...row.value, ...changes },
          updatedAt: nextUpdatedAt(row, this.clock.now()),
        });
        forgetReads(tx);
        await this.events.publish(tx, {
          type: 'settings.changed',
          actor,
          data: { page: name, fields: Object.keys(changes) },
        });
      }
      return this.get(name, tx);
    });
  }
}
