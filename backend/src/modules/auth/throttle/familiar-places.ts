import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { normalizeIp } from '@nestjs/throttler';
import type { Request, Response } from 'express';
import { EntityManager, MoreThan } from 'typeorm';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { sha256 } from '../../../platform/hashing.js';
import { visitOf } from '../../../platform/http/request.js';
import { DAY } from '../../../shared/dates.js';
import { FamiliarPlace } from './throttle.entities.js';

const REMEMBERED_FOR = 180 * DAY;
const COOKIE = 'firstday-browser';

/** An IPv6 address stands for its whole subnet, which one person can hold. */
export const networkOf = (request: Request) => normalizeIp(visitOf(request).ipAddress ?? '');

const browserOf = (request: Request) =>
  new RegExp(`(?:^|; )${COOKIE}=([0-9a-f]{32})`).exec(request.headers.cookie ?? '')?.[1];

/** Knows where an account's holder signs in from, so that a stranger's guesses do not stop them. */
@Injectable()
export class FamiliarPlaces {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async of(email: string, request: Request) {
    const seenAt = MoreThan(this.clock.in(-REMEMBERED_FOR));
    const known = (await this.db.findBy(FamiliarPlace, { email, seenAt })).map(
      ({ place }) => place,
    );
    const browser = browserOf(request);
    return {
      browser: browser && known.includes(sha256(browser)) ? browser : undefined,
      isNetworkKnown: known.includes(sha256(networkOf(request))),
    };
  }

  rememberNetwork(email: string, request: Request): Promise<void> {
    return this.remember(email, networkOf(request));
  }

  /** Not done at sign-in itself, so that a script is given one cookie and no more. */
  async rememberBrowser(email: string, request: Request, response: Response): Promise<void> {
    const browser = browserOf(request) ?? randomBytes(16).toString('hex');
    await this.remember(email, browser);
    response.cookie(COOKIE, browser, {
      httpOnly: true,
      sameSite: 'strict',
      secure: this.config.isHttps,
      path: '/api',
      maxAge: REMEMBERED_FOR,
    });
  }

  async forget(tx: EntityManager, email: string): Promise<void> {
    await tx.delete(FamiliarPlace, { email });
  }

  private async remember(email: string, where: string) {
    const row = { email, place: sha256(where), seenAt: this.clock.now() };
    await this.db.upsert(FamiliarPlace, row, ['email', 'place']);
  }
}
