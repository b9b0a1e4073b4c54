import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { DAY } from '../../shared/dates.js';
import { levelsWith } from '../../shared/permissions.js';
import { overlaps, type Span } from '../../shared/spans.js';
import { agencyHours, type Shift } from '../../shared/weekly-hours.js';
import { BusyTimes } from './busy-times.js';
import { freeSlots } from './slots.js';

export const TAKEN = 'That time is no longer free. Please choose another.';
export const IS_OVER = 'The time of this call has passed, so it can no longer be changed.';
export const TOO_MANY = 'We can’t take more bookings or changes from you online. Please call us.';

const PURPOSES = {
  sales: { table: 'bookings', turn: 'id', permission: 'leads.manage' },
  screen: { table: 'screen_bookings', turn: 'updated_at', permission: 'hiring.manage' },
} as const;

/** SQL for whether the host in a column has left, or may no longer take such calls. */
export const isGone = (column: string, purpose: keyof typeof PURPOSES): string =>
  `${column} IN (SELECT id FROM staff WHERE NOT is_active
    OR staff.role NOT IN ('${levelsWith(PURPOSES[purpose].permission).join("', '")}'))`;

/** A call that a host is wanted for. */
export interface Need {
  purpose: keyof typeof PURPOSES;
  /** Whose lead or role it is. */
  ownerId?: number | null;
  /** Everyone's times are offered, so that they do not show whether there is an owner. */
  hidesOwner?: boolean;
  /** If it is booked already, it is not in its own way, and it stays with its host if it can. */
  held?: { uid: string; hostId: number | null; cancelledAt: Date | null };
}

const hostOf = ({ held }: Need) => (held?.cancelledAt ? null : held?.hostId);

interface Host {
  id: number;
  hours: Shift[] | null;
  isWilling: boolean;
}

/** The host for each time that is free, by its milliseconds, earliest first. */
export type Offers = Map<number, number>;

export const slotsIn = (offers: Offers): Date[] => [...offers.keys()].map((at) => new Date(at));

const BOOKED = `
  SELECT host_id AS "hostId", starts_at AS "startsAt", ends_at AS "endsAt" FROM (
    SELECT host_id, starts_at, ends_at, cancelled_at, uid FROM bookings
    UNION ALL SELECT host_id, starts_at, ends_at, cancelled_at, uid FROM screen_bookings) call
  WHERE cancelled_at IS NULL AND uid <> $3
    AND starts_at > $1::timestamptz - interval '1 day' AND starts_at < $2`;

/** Says which staff member is free for a sales call or a phone screen, and when. */
@Injectable()
export class Hosts {
  constructor(
    private readonly clock: Clock,
    private readonly busyTimes: BusyTimes,
    private readonly settings: SettingsService,
  ) {}

  /** The owner's times. With no owner, or one who has no time free, everyone's. */
  async offers(tx: EntityManager, need: Need): Promise<(minutes: number) => Offers> {
    const now = this.clock.now();
    const rules = await this.settings.get('business', tx);
    const calendar = await BusinessCalendar.of(rules);
    const span = { startsAt: now, endsAt: this.clock.in((rules.callDaysAhead + 2) * DAY) };
    const diaries = (await this.diaries(tx, need, span)).filter(
      ({ id, isWilling }) => isWilling || id === hostOf(need),
    );
    return (minutes) => {
      const all = diaries.map(({ id, hours, booked, busy }) => {
        const own = { hours: hours ?? agencyHours(rules), taken: [...booked, ...busy] };
        return { id, slots: freeSlots(rules, calendar, { ...own, now, minutes }) };
      });
      const isOwnerOnly =
        !need.hidesOwner && all.some(({ id, slots }) => id === need.ownerId && slots.length > 0);
      const offers: Offers = new Map();
      for (const { id, slots } of all) {
        if (isOwnerOnly && id !== need.ownerId && id !== hostOf(need)) continue;
        for (const slot of slots) if (!offers.has(+slot)) offers.set(+slot, id);
      }
      return new Map([...offers].sort(([a], [b]) => a - b));
    };
  }

  /** Who is free at a time that is already chosen, the best first. It may be outside their hours. */
  async freeAt(tx: EntityManager, need: Need, span: Span): Promise<number[]> {
    const isClear = (spans: Span[]) => !spans.some((one) => overlaps(one, span));
    return (await this.diaries(tx, need, span))
      .filter(({ isWilling, booked, busy }) => isWilling && isClear(booked) && isClear(busy))
      .map(({ id }) => id);
  }

  /** The present host, the owner, and then the rest in turn: whoever was booked longest ago first. */
  private async diaries(tx: EntityManager, need: Need, span: Span) {
    const { purpose, ownerId, held } = need;
    const { table, turn, permission } = PURPOSES[purpose];
    const hosts = await tx.query<Host[]>(
      `SELECT id, hours, takes_sales_calls OR $4 AS "isWilling" FROM staff
       WHERE is_active AND role = ANY($1)
       ORDER BY (id = $2) IS NOT TRUE, (id = $3) IS NOT TRUE,
         (SELECT max(${turn}) FROM ${table} WHERE host_id = staff.id) NULLS FIRST, id`,
      [levelsWith(permission), hostOf(need), ownerId, purpose !== 'sales'],
    );
    const { startsAt, endsAt } = span;
    const calls = await tx.query<(Span & { hostId: number | null })[]>(BOOKED, [
      startsAt,
      endsAt,
      held?.uid ?? '',
    ]);
    const diaries = [];
    for (const host of hosts)
      diaries.push({
        ...host,
        // All staff were invited to a call that has no host.
        booked: calls.filter(({ hostId }) => (hostId ?? host.id) === host.id),
        busy: await this.busyTimes.of(tx, { staffId: host.id }, startsAt, endsAt),
      });
    return diaries;
  }
}
