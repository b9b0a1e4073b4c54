import { NotFoundException, type Type } from '@nestjs/common';
import { Column, type EntityManager, type FindOptionsWhere, ForeignKey } from 'typeorm';
import { DeliveryColumn, type DeliveryDto } from '../../../../core/mail/delivery.js';
import { InstantColumn } from '../../../../platform/database/columns.js';
import { REFERENCES } from '../../../../shared/checks.js';
import { DAY, MINUTE } from '../../../../shared/dates.js';
import type { Candidate } from '../../candidate.entity.js';
import { CandidateRow, lockIfStill } from '../candidate-row.js';

export const LINK_LIFE = REFERENCES.linkDays * DAY;

export const UNKNOWN_LINK = 'This link is incomplete, or is no longer in use.';

/** SQL for whether the message `mail` carries the link of a row. */
export const carriesLinkOf = (row: string): string =>
  `mail.candidate_id = ${row}.candidate_id AND strpos(mail.text, ${row}.token) > 0`;

/** Something that is asked by a mailed link. */
export abstract class LinkedRow extends CandidateRow {
  @Column('text', { unique: true }) token: string;
  @Column('integer') @ForeignKey('staff') askedBy: number;
  /** The last time that staff had it sent, from which the link's life runs. */
  @InstantColumn() askedAt: Date;
  @DeliveryColumn(carriesLinkOf) mail: DeliveryDto | null;
}

export const expiryOf = ({ askedAt }: LinkedRow): Date => new Date(askedAt.getTime() + LINK_LIFE);

/** The stored status, but for one that has waited past its link's life. */
export const statusOf = <Status extends string>(
  row: LinkedRow & { status: Status },
  now: Date,
): Status | 'expired' =>
  row.status === 'waiting' && expiryOf(row) <= now ? 'expired' : row.status;

/** So that a second press, or a colleague's, sends no second mail. */
export const wasJustSent = ({ askedAt }: LinkedRow, now: Date): boolean =>
  now.getTime() - askedAt.getTime() < MINUTE;

function byToken<T extends LinkedRow>(token: string) {
  if (!/^[\w-]{43}$/.test(token)) throw new NotFoundException(UNKNOWN_LINK);
  return { token } as FindOptionsWhere<T>;
}

export async function findLinked<T extends LinkedRow>(
  db: EntityManager,
  entity: Type<T>,
  token: string,
): Promise<T> {
  const row = await db.findOneBy(entity, byToken<T>(token));
  if (!row) throw new NotFoundException(UNKNOWN_LINK);
  return row;
}

export async function lockLinked<T extends LinkedRow>(
  tx: EntityManager,
  entity: Type<T>,
  token: string,
): Promise<[T, Candidate]> {
  const found = await lockIfStill(tx, entity, byToken<T>(token));
  if (!found) throw new NotFoundException(UNKNOWN_LINK);
  return found;
}
