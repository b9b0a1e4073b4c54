import { Body, Controller, Delete, Get, Post, Put, Redirect, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { EntityManager } from 'typeorm';
import { ClosedToKeys, CurrentStaff, Public, staffOf } from '../../../core/access/access.js';
import { actorCan, type StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { Clock } from '../../../platform/clock.js';
import { sha256 } from '../../../platform/hashing.js';
import { SuccessDto } from '../../../platform/http/dto.js';
import { Operation } from '../../../platform/http/operation.js';
import { ChoicesService, NOT_CONNECTED } from './choices.service.js';
import { ConnectingService, type PendingConsent } from './connecting.service.js';
import {
  ChooseXeroOrganisationDto,
  ConnectXeroDto,
  XeroConnectionDto,
  XeroConsentDto,
  XeroOptionsDto,
} from './connection.dto.js';
import { findConnection, type XeroConnection } from './connection.entity.js';
import { XeroFailure } from './failures.js';
import { XeroOAuth } from './xero-oauth.js';

declare module 'express-session' {
  interface SessionData {
    xeroConsent: PendingConsent;
    xeroError: string;
  }
}

const PAGE = '/admin/settings?tab=xero';
const CALLS_XERO = { errors: { 409: NOT_CONNECTED, 502: 'Xero answered with error 503.' } };

@ApiTags('Xero')
@Controller('api/admin/xero')
@ClosedToKeys()
export class XeroConnectionController {
  constructor(
    private readonly db: EntityManager,
    private readonly choices: ChoicesService,
    private readonly clock: Clock,
    private readonly connecting: ConnectingService,
    private readonly oauth: XeroOAuth,
  ) {}

  @Get('connection')
  @Requires('settings.manage')
  @Operation('Read the state of the connection to Xero', XeroConnectionDto)
  async read(@Req() { session }: Request): Promise<XeroConnectionDto> {
    const held = await findConnection(this.db);
    const isLimited = held?.limitedUntil && held.limitedUntil > this.clock.now();
    return {
      state: stateOf(held),
      redirectUri: this.oauth.redirectUri,
      clientId: held?.clientId ?? null,
      organisations: held?.organisations ?? [],
      tenantId: held?.tenantId ?? null,
      accounts: held?.accounts ?? [],
      placementAccount: held?.placementAccount ?? null,
      oneOffAccount: held?.oneOffAccount ?? null,
      sendsFrom: held?.sendsFrom ?? null,
      lastSuccessAt: held?.lastSuccessAt ?? null,
      lastFailureAt: held?.lastFailureAt ?? null,
      lastError: held?.lastError ?? null,
      isFailing: Boolean(held?.failingSince),
      limitedUntil: isLimited ? held.limitedUntil : null,
      consentError: session.xeroError ?? null,
    };
  }

  @Post('oauth')
  @Requires('settings.manage')
  @Operation('Start connecting to Xero', XeroConsentDto)
  async begin(@Body() body: ConnectXeroDto, @Req() { session }: Request): Promise<XeroConsentDto> {
    const { url, pending } = await this.connecting.begin(body);
    session.xeroConsent = pending;
    delete session.xeroError;
    return { url };
  }

  /**
   * The session's cookie is `SameSite=Lax`, so it comes with Xero's redirect. This is public so that
   * someone whose session ran out at Xero gets the sign-in page.
   */
  @Get('callback')
  @Public()
  @Redirect()
  @Operation('Take Xero’s response', 'text/plain', { status: 302 })
  async callback(@Req() request: Request) {
    const { session, originalUrl } = request;
    const [staff, pending] = [staffOf(request), session.xeroConsent];
    if (!staff || !pending || !actorCan(staff, 'settings.manage')) return { url: PAGE };
    const fail = (reason: string) => {
      session.xeroError = reason;
      return { url: `${PAGE}&xero=failed` };
    };
    const answer = new URL(originalUrl, 'http://localhost').searchParams;
    if (sha256(answer.get('state') ?? '') !== sha256(pending.state))
      return fail('The answer was not to your latest request. Try again.');
    delete session.xeroConsent;
    delete session.xeroError;
    try {
      await this.connecting.finish(pending, answer, staff);
      return { url: PAGE };
    } catch (error) {
      if (error instanceof XeroFailure) return fail(error.message);
      throw error;
    }
  }

  @Put('organisation')
  @Requires('settings.manage')
  @Operation('Choose the Xero organisation', XeroConnectionDto, {
    ...CALLS_XERO,
    description: 'After a change, nothing is sent until its accounts have been chosen.',
  })
  async chooseOrganisation(
    @Body() { tenantId }: ChooseXeroOrganisationDto,
    @CurrentStaff() staff: StaffActor,
    @Req() request: Request,
  ) {
    await this.choices.chooseOrganisation(tenantId, staff);
    return this.read(request);
  }

  @Post('accounts')
  @Requires('settings.manage')
  @Operation('Read the income accounts from Xero again', XeroConnectionDto, CALLS_XERO)
  async readAccounts(@Req() request: Request) {
    await this.choices.readAccounts();
    return this.read(request);
  }

  @Put('options')
  @Requires('settings.manage')
  @Operation('Choose the Xero accounts and the first date', XeroConnectionDto, {
    description: 'Invoices start going across.',
    errors: { 409: NOT_CONNECTED },
  })
  async setOptions(
    @Body() body: XeroOptionsDto,
    @CurrentStaff() staff: StaffActor,
    @Req() request: Request,
  ) {
    await this.choices.setOptions(body, staff);
    return this.read(request);
  }

  @Delete('connection')
  @Requires('settings.manage')
  @Operation('Disconnect Xero', SuccessDto, {
    description: 'What went across is remembered, so that it is not sent again.',
  })
  async disconnect(@CurrentStaff() staff: StaffActor): Promise<SuccessDto> {
    const message = (await this.connecting.disconnect(staff))
      ? 'Xero disconnected'
      : 'Disconnected here. Xero did not confirm it, so remove the app there too, under Connected apps.';
    return { success: true, message };
  }
}

function stateOf(connection: XeroConnection | null): XeroConnectionDto['state'] {
  if (!connection) return 'disconnected';
  if (!connection.tenantId) return 'needs_organisation';
  return connection.sendsFrom ? 'connected' : 'needs_accounts';
}
