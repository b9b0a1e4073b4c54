import { promisify } from 'node:util';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { PGStore } from 'connect-pg-simple';
import { type Request, type RequestHandler, type Response, Router } from 'express';
import session from 'express-session';
import { DataSource } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { actorFor, type Staff } from '../../core/staff/staff.entity.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { SecretsService } from '../../platform/database/secrets.js';
import { sha256 } from '../../platform/hashing.js';
import { BACKGROUND_HEADER, IDLE_LIMIT, SESSION_LIFETIME } from '../../shared/session.js';
import { createSessionStore, holderOf } from './session-store.js';

declare module 'express-session' {
  interface SessionData {
    signIn: { staffId: number; epoch: number; activeAt: number; endsAt: number };
  }
}

declare module 'express-serve-static-core' {
  interface Request {
    /** Takes the place of `user` until they have set it up, so a public route sees a stranger. */
    owesTwoStep?: StaffActor;
  }
}

/** Activity is written down no more often than this, as a write for each request is costly. */
const NOTED_EVERY = 10_000;

@Injectable()
export class SessionsService implements OnModuleDestroy {
  private store?: PGStore;
  private cookieName: string;

  constructor(
    private readonly dataSource: DataSource,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly secrets: SecretsService,
  ) {}

  /** Reads the session cookie, and sets `request.user` when it is an active staff member's. */
  async middleware(): Promise<RequestHandler> {
    const secret = await this.secrets.get('session');
    // Cookies ignore ports, so each database has its own name and two can share a host.
    const name = `firstday.${sha256(secret).slice(0, 8)}`;
    // The prefix stops a sibling subdomain from planting a cookie of that name.
    this.cookieName = this.config.isHttps ? `__Host-${name}` : name;
    this.store = createSessionStore(this.dataSource.manager);
    const sessions = session({
      secret,
      name: this.cookieName,
      store: this.store,
      resave: false,
      saveUninitialized: false,
      cookie: {
        httpOnly: true,
        sameSite: 'lax',
        secure: this.config.isHttps,
        maxAge: SESSION_LIFETIME,
      },
    });
    return Router().use(sessions, this.identify);
  }

  private readonly identify: RequestHandler = async (request, _response, next) => {
    const { signIn } = request.session;
    const now = this.clock.now().getTime();
    if (signIn && now < signIn.endsAt && now < signIn.activeAt + IDLE_LIMIT) {
      const staff = holderOf(signIn);
      if (staff) {
        request[staff.needsTwoStep ? 'owesTwoStep' : 'user'] = actorFor(staff);
        const isActivity = request.get(BACKGROUND_HEADER) === undefined;
        if (isActivity && now - signIn.activeAt > NOTED_EVERY) await this.noteActivity(request);
      }
    }
    next();
  };

  /** Not through the store, whose save would bring back a session that has just been ended. */
  async noteActivity({ sessionID }: Request): Promise<void> {
    await this.dataSource.query(
      `UPDATE sessions SET sess = jsonb_set(sess, '{signIn,activeAt}', $2) WHERE sid = $1`,
      [sessionID, this.clock.now().getTime()],
    );
  }

  async start(request: Request, staff: Staff, endsAt = this.clock.in(SESSION_LIFETIME).getTime()) {
    // A new id, so that one planted before sign-in is worth nothing.
    await promisify(request.session.regenerate.bind(request.session))();
    const activeAt = this.clock.now().getTime();
    request.session.signIn = { staffId: staff.id, epoch: staff.sessionEpoch, activeAt, endsAt };
    request.user = actorFor(staff);
    await this.save(request);
  }

  /** Needed before a redirect, whose headers would otherwise reach the browser before the session is saved. */
  async save({ session }: Request): Promise<void> {
    await promisify(session.save.bind(session))();
  }

  /** Keeps this browser signed in after all of its holder's sessions have been ended. */
  carryOn(request: Request, staff: Staff): Promise<void> {
    return this.start(request, staff, request.session.signIn?.endsAt);
  }

  async end(request: Request, response: Response): Promise<void> {
    await promisify(request.session.destroy.bind(request.session))();
    response.clearCookie(this.cookieName, { secure: this.config.isHttps });
  }

  onModuleDestroy() {
    this.store?.close();
  }
}
