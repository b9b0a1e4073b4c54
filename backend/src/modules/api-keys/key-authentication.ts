import { Injectable, UnauthorizedException } from '@nestjs/common';
import type { RequestHandler } from 'express';
import { EntityManager } from 'typeorm';
import { actorForKey } from '../../core/access/actor.js';
import { Clock } from '../../platform/clock.js';
import { runPrepared } from '../../platform/database/prepared.js';
import { sha256 } from '../../platform/hashing.js';
import { MINUTE } from '../../shared/dates.js';
import { ApiKey, KEY_MARK } from './api-key.entity.js';

export const WRONG_KEY = 'That API key is not valid. It may have been revoked.';

/** Use is written down no more often than this, as a write for each request is costly. */
const NOTED_EVERY = MINUTE;

type FoundKey = Pick<ApiKey, 'id' | 'name' | 'role' | 'lastUsedAt'>;

@Injectable()
export class KeyAuthentication {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  /** A request with a key is judged by that alone. It skips `sessions`, so no cookie is read or set. */
  middleware(sessions: RequestHandler): RequestHandler {
    return async (request, response, next) => {
      const token = /^Bearer\s+(.*)$/i.exec(request.get('authorization') ?? '')?.[1];
      // Anything else is left alone: a proxy in front may send a password or a token of its own.
      if (!token?.startsWith(KEY_MARK)) {
        sessions(request, response, next);
        return;
      }
      const key = await this.find(token);
      if (!key) {
        response.set('WWW-Authenticate', 'Bearer error="invalid_token"');
        throw new UnauthorizedException(WRONG_KEY);
      }
      request.user = actorForKey(key);
      next();
    };
  }

  private async find(secret: string) {
    const sql = 'SELECT id, name, role, last_used_at AS "lastUsedAt" FROM api_keys WHERE hash = $1';
    const [key] = await runPrepared<FoundKey>(this.db, sql, [sha256(secret)]);
    if (key && (!key.lastUsedAt || key.lastUsedAt < this.clock.in(-NOTED_EVERY)))
      await this.db.update(ApiKey, key.id, { lastUsedAt: this.clock.now() });
    return key;
  }
}
