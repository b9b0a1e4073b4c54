import {
  Body,
  Controller,
  Get,
  Logger,
  NotFoundException,
  Post,
  Redirect,
  Req,
  UnauthorizedException,
} from '@nestjs/common';
import { ApiQuery, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { ClosedToKeys, Public, staffOf } from '../../../core/access/access.js';
import { StaffDto } from '../../../core/staff/staff.dto.js';
import { StaffService } from '../../../core/staff/staff.service.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { cleanEmail, isSameMailbox } from '../../../platform/email-address.js';
import { present } from '../../../platform/http/dto.js';
import { Operation } from '../../../platform/http/operation.js';
import { MINUTE } from '../../../shared/dates.js';
import { CodeDto } from '../auth.dto.js';
import { SessionsService } from '../sessions.service.js';
import { SignInService, THROTTLED } from '../sign-in.service.js';
import { type Checks, IdentityProvider, reasonOf } from './identity-provider.js';

declare module 'express-session' {
  interface SessionData {
    atProvider: { checks: Checks; next: string; endsAt: number };
    owesCode: { staffId: number; epoch: number; endsAt: number };
  }
}

const NOT_SET_UP = 'Single sign-on is not set up.';
const START_AGAIN = 'That sign-in took too long. Please start again.';
const TIME_ALLOWED = 10 * MINUTE;
const REDIRECTS = { status: 302, errors: { 404: NOT_SET_UP } };

/** The sign-in page has a sentence for each outcome. */
const backToSignIn = (outcome: 'failed' | 'refused' | 'code', next: string) => ({
  url: `/admin/login?${new URLSearchParams({ sso: outcome, next }).toString()}`,
});

/** A screen of the console. It is only ever put after `/admin`, so it cannot lead elsewhere. */
const screenOf = (next: unknown) =>
  typeof next === 'string' && /^\/[\w/-]{0,200}(\?[!-~]{0,2000})?$/.test(next) ? next : '/';

@ApiTags('Signing in')
@Controller('api')
@ClosedToKeys()
export class SingleSignOnController {
  private readonly logger = new Logger('SingleSignOn');

  constructor(
    private readonly staff: StaffService,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly provider: IdentityProvider,
    private readonly sessions: SessionsService,
    private readonly signIn: SignInService,
  ) {}

  @Get('login')
  @Public()
  @Redirect()
  @ApiQuery({
    name: 'next',
    required: false,
    example: '/leads',
    description: 'The console screen to end on.',
  })
  @Operation('Send the browser to the single sign-on provider', 'text/plain', REDIRECTS)
  async begin(@Req() request: Request) {
    if (!this.config.oidc) throw new NotFoundException(NOT_SET_UP);
    const next = screenOf(request.query.next);
    if (staffOf(request)) return { url: `/admin${next}` };
    const begun = await this.orLog(this.provider.begin());
    if (!begun) return backToSignIn('failed', next);
    request.session.atProvider = { checks: begun.checks, next, endsAt: this.deadline() };
    request.session.cookie.maxAge = 2 * TIME_ALLOWED;
    await this.sessions.save(request);
    return { url: begun.url };
  }

  @Get('login/callback')
  @Public()
  @Redirect()
  @Operation("Take the single sign-on provider's response", 'text/plain', {
    ...REDIRECTS,
    description: 'It admits only an active staff account with that verified email address.',
  })
  async finish(@Req() request: Request) {
    if (!this.config.oidc) throw new NotFoundException(NOT_SET_UP);
    const { atProvider } = request.session;
    delete request.session.atProvider;
    if (!this.isInTime(atProvider)) {
      return this.turnAway('failed', '/', 'it took too long, or was begun in another browser');
    }

    const { checks, next } = atProvider;
    const { search } = new URL(request.originalUrl, this.config.publicUrl);
    const identity = await this.orLog(this.provider.identify(search, checks));
    if (!identity) return backToSignIn('failed', next);
    if ('refusal' in identity) return this.turnAway('refused', next, identity.refusal);
    // To the provider, an address that only looks like a staff member's may be someone else's.
    const found = await this.staff.findByEmail(identity.email);
    const staff =
      found &&
      [found.email, cleanEmail(found.email)].some((one) => isSameMailbox(one, identity.email))
        ? found
        : null;
    if (!staff) return this.turnAway('refused', next, 'no staff account has that address');
    if (!staff.isActive) {
      return this.turnAway('refused', next, `staff account ${staff.id} is deactivated`);
    }

    if (staff.hasAuthenticator) {
      request.session.owesCode = {
        staffId: staff.id,
        epoch: staff.sessionEpoch,
        endsAt: this.deadline(),
      };
      await this.sessions.save(request);
      return backToSignIn('code', next);
    }
    await this.sessions.start(request, staff);
    return { url: `/admin${next}` };
  }

  @Post('login/code')
  @Public()
  @Operation('Finish single sign-on with a two-step code', StaffDto, {
    errors: { 401: START_AGAIN, ...THROTTLED },
  })
  async giveCode(@Req() request: Request, @Body() { code }: CodeDto) {
    const { owesCode } = request.session;
    const staff =
      this.isInTime(owesCode) && (await this.staff.findInEpoch(owesCode.staffId, owesCode.epoch));
    if (!staff) throw new UnauthorizedException(START_AGAIN);
    await this.signIn.checkCode(request, staff, code);
    await this.sessions.start(request, staff);
    return present(StaffDto, staff);
  }

  private deadline() {
    return this.clock.in(TIME_ALLOWED).getTime();
  }

  private isInTime<T extends { endsAt: number }>(step: T | undefined): step is T {
    return step !== undefined && step.endsAt > this.clock.now().getTime();
  }

  /** The reason is for the operator. The person signing in is told only the outcome. */
  private turnAway(outcome: 'failed' | 'refused', next: string, reason: string) {
    this.logger.warn(`Single sign-on ${outcome}: ${reason}`);
    return backToSignIn(outcome, next);
  }

  private orLog<T>(call: Promise<T>): Promise<T | null> {
    return call.catch((error: unknown) => {
      this.logger.warn(`Single sign-on failed: ${reasonOf(error)}`);
      return null;
    });
  }
}
