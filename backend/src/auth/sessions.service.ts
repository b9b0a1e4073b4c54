import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import connectPgSimple, { type PGStore } from 'connect-pg-simple';
import type { Request, RequestHandler, Response } from 'express';
import session from 'express-session';
import { DataSource } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import type { StaffActor } from '../common/access.js';
import { Clock } from '../common/clock.js';
import { Config } from '../common/config.js';
import { HOUR } from '../common/dates.js';
import { SecretsService } from '../database/secrets.js';
import { actorFor } from '../staff/staff.entity.js';
import { StaffService } from '../staff/staff.service.js';

declare module 'express-session' {
  interface SessionData {
    signIn: { staffId: number; endsAt: number };
  }
}

const LIFETIME = 12 * HOUR;

@Injectable()
export class SessionsService implements OnModuleDestroy {
  private store?: PGStore;
  private cookieName: string;

  constructor(
    private readonly dataSource: DataSource,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly secrets: SecretsService,
    private readonly staff: StaffService,
  ) {}

  /** Reads the session cookie, and sets `request.user` when it is an active staff member's. */
  async middleware(): Promise<RequestHandler[]> {
    const secret = await this.secrets.get('session');
    // Cookies ignore ports, so each database has its own name and two can share a host.
    this.cookieName = `firstday.${createHash('sha256').update(secret).digest('hex').slice(0, 8)}`;
    const logger = new Logger('Sessions');
    this.store = new (connectPgSimple(session))({
      pool: (this.dataSource.driver as PostgresDriver).master as never,
      tableName: 'sessions',
      disableTouch: true,
      errorLog: (...details: unknown[]) => {
        logger.warn(details.join(' '));
      },
    });
    const sessions = session({
      secret,
      name: this.cookieName,
      store: this.store,
      resave: false,
      saveUninitialized: false,
      cookie: { httpOnly: true, sameSite: 'lax', secure: this.config.isHttps, maxAge: LIFETIME },
    });
    return [sessions, this.identify];
  }

  private readonly identify: RequestHandler = async (request, _response, next) => {
    const { signIn } = request.session;
    if (signIn && signIn.endsAt > this.clock.now().getTime()) {
      const staff = await this.staff.findActive(signIn.staffId);
      if (staff) request.user = actorFor(staff);
    }
    next();
  };

  async start(request: Request, staff: StaffActor): Promise<void> {
    // A new id, so that one planted before sign-in is worth nothing.
    await promisify(request.session.regenerate.bind(request.session))();
    request.session.signIn = { staffId: staff.id, endsAt: this.clock.in(LIFETIME).getTime() };
    await promisify(request.session.save.bind(request.session))();
  }

  async end(request: Request, response: Response): Promise<void> {
    await promisify(request.session.destroy.bind(request.session))();
    response.clearCookie(this.cookieName);
  }

  onModuleDestroy() {
    this.store?.close();
  }
}
