import { Injectable } from '@nestjs/common';
import { normalizeIp } from '@nestjs/throttler';
import { EntityManager } from 'typeorm';
import { SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { runPrepared } from '../../../platform/database/prepared.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { sha256 } from '../../../platform/hashing.js';
import { type Lead, leadSubject } from '../lead.entity.js';
import { FormRate, WAVE_WINDOW } from './form-rate.js';

/** What a form's lead is given, if it is new. Null for a form that is within the rate. */
export type SetAside = Pick<Lead, 'setAsideAt' | 'senderHash'> | null;

interface Passed {
  leadId: number;
  senderHash: string;
  at: Date;
}

const MOST_REMEMBERED = 200;

const COUNT_FORM = `
  INSERT INTO spam_waves (created_at, last_form_at, forms) VALUES ($1, $1, 1)
  ON CONFLICT (is_over) WHERE NOT is_over
  DO UPDATE SET last_form_at = $1, forms = spam_waves.forms + 1 RETURNING forms`;

const SET_ASIDE_UNTOUCHED = `
  UPDATE leads SET set_aside_at = $3, sender_hash = passed.sender_hash
  FROM unnest($1::integer[], $2::text[]) passed (id, sender_hash)
  WHERE leads.id = passed.id AND leads.id IN (
    SELECT id FROM leads lead WHERE id = ANY($1) AND status = 'new' AND booked_at IS NULL
      AND NOT EXISTS (SELECT FROM activity WHERE lead_id = lead.id AND actor_type = 'staff')
    ORDER BY id FOR NO KEY UPDATE)
  RETURNING leads.id, full_name AS "fullName"`;

/** Notices a wave of forms. Like the rate limit, it counts in memory, for its own process. */
@Injectable()
export class WaveWatch {
  private readonly rate: FormRate;
  /** Promises, since a form may still be being saved when the next one shows the wave. */
  private passed: Promise<Passed[]>[] = [];

  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    config: Config,
    private readonly events: EventBus,
  ) {
    this.rate = new FormRate(config.spamWaveLimits);
  }

  /**
   * Runs the transaction that receives a form. With no `ipAddress`, the form is not counted.
   * `receive` returns the lead's id if it made one.
   */
  async watch<Result extends { newLeadId?: number }>(
    ipAddress: string | null | undefined,
    receive: (tx: EntityManager, setAside: SetAside) => Promise<Result>,
  ): Promise<Result> {
    if (!ipAddress) return inTransaction(this.db, (tx) => receive(tx, null));
    const [now, senderHash] = [this.clock.now(), sha256(normalizeIp(ipAddress))];
    if (this.rate.count(senderHash, now)) {
      const passed = (await Promise.all(this.passed.splice(0))).flat();
      const first = passed.filter(({ at }) => at > this.clock.in(-WAVE_WINDOW));
      return inTransaction(this.db, async (tx) => {
        await this.setAsideFirst(tx, first, now);
        const result = await receive(tx, { setAsideAt: now, senderHash });
        await this.countForm(tx, now);
        return result;
      });
    }
    const result = inTransaction(this.db, (tx) => receive(tx, null));
    const passed = result.then(
      ({ newLeadId }) => (newLeadId ? [{ leadId: newLeadId, senderHash, at: now }] : []),
      () => [],
    );
    this.passed = [...this.passed.slice(-MOST_REMEMBERED), passed];
    return result;
  }

  /** The forms that came before a wave was noticed are part of it. */
  private async setAsideFirst(tx: EntityManager, first: Passed[], now: Date) {
    if (first.length === 0) return;
    const leads = await runPrepared<Pick<Lead, 'id' | 'fullName'>>(tx, SET_ASIDE_UNTOUCHED, [
      first.map(({ leadId }) => leadId),
      first.map(({ senderHash }) => senderHash),
      now,
    ]);
    for (const lead of leads)
      await this.events.publish(tx, {
        type: 'lead.set_aside',
        subject: leadSubject(lead),
        actor: SYSTEM,
      });
  }

  private async countForm(tx: EntityManager, now: Date) {
    const [wave] = await runPrepared<{ forms: number }>(tx, COUNT_FORM, [now]);
    if (wave?.forms === 1) await this.events.publish(tx, { type: 'wave.began', actor: SYSTEM });
  }
}
