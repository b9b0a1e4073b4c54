import {
  BadRequestException,
  ConflictException,
  createParamDecorator,
  Injectable,
  type PipeTransform,
} from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { Request } from 'express';
import { EntityManager } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { requestOf } from '../../platform/http/request.js';
import { sha256 } from '../../platform/hashing.js';
import { DAY } from '../../shared/dates.js';
import { IDEMPOTENCY_HEADER } from '../../shared/session.js';
import { staffOf } from '../access/access.js';
import { RequestKey } from './request-key.entity.js';

const LONGEST = 100;

export const KEY_REUSED = `That ${IDEMPOTENCY_HEADER} has been used for a different request.`;

/** Runs `make` through `db`. For a repeat it runs `read` instead, with the id of what was made. */
export type RunOnce = <Made extends { id: number }>(
  make: (db: EntityManager) => Promise<Made>,
  read: (id: number) => Promise<Made>,
) => Promise<Made>;

type Earlier = Pick<RequestKey, 'fingerprint'> & { recordId: number };

@Injectable()
class OncePipe implements PipeTransform<Request, RunOnce> {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  transform(request: Request): RunOnce {
    const given = request.get(IDEMPOTENCY_HEADER);
    if (!given) return (make) => make(this.db);
    if (given.length > LONGEST)
      throw new BadRequestException(`${IDEMPOTENCY_HEADER} can be at most ${LONGEST} characters.`);
    const staff = staffOf(request);
    const key = sha256(JSON.stringify([staff?.id, staff?.keyId, given]));
    const fingerprint = sha256(JSON.stringify([given, request.path, request.body]));

    return async (make, read) => {
      const outcome = await inTransaction(this.db, async (tx) => {
        const earlier = await this.claim(tx, key, fingerprint);
        if (earlier) return { earlier };
        const made = await make(tx);
        await tx.update(RequestKey, key, { recordId: made.id });
        return { made };
      });
      if (!outcome.earlier) return outcome.made;
      if (outcome.earlier.fingerprint !== fingerprint) throw new ConflictException(KEY_REUSED);
      return read(outcome.earlier.recordId);
    };
  }

  /** Waits for a request with the same key that is under way. It also drops keys that are a day old. */
  private async claim(tx: EntityManager, key: string, fingerprint: string) {
    const [row] = await tx.query<[Earlier]>(
      `WITH dropped AS (DELETE FROM request_keys WHERE key IN (SELECT key FROM request_keys
         WHERE created_at < $4 AND key <> $1 LIMIT 100 FOR UPDATE SKIP LOCKED))
       INSERT INTO request_keys (key, fingerprint, created_at) VALUES ($1, $2, $3)
       ON CONFLICT (key) DO UPDATE SET key = excluded.key RETURNING fingerprint, record_id AS "recordId"`,
      [key, fingerprint, this.clock.now(), this.clock.in(-DAY)],
    );
    return row.recordId ? row : undefined;
  }
}

const documented: ParameterDecorator = (target, name = '') => {
  const description = `Any text of your own, of up to ${LONGEST} characters. For a day, a repeat with the same one returns what the first made.`;
  const method = Object.getOwnPropertyDescriptor(target, name) as PropertyDescriptor;
  ApiHeader({ name: IDEMPOTENCY_HEADER, required: false, description })(target, name, method);
};

const OfRequest = createParamDecorator((_: unknown, context) => requestOf(context), [documented]);

/** For a route that cannot tell a retry from a second record that is just like the first. */
export const Once = () => OfRequest(OncePipe);
