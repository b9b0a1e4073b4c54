import {
  Body,
  Controller,
  createParamDecorator,
  Delete,
  Get,
  Post,
  Put,
  Redirect,
  Req,
} from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { ClosedToKeys, CurrentStaff, Public, staffOf } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { assertCan, Requires } from '../../core/access/requires.js';
import { reasonOf } from '../../core/mailboxes/mailbox-errors.js';
import { Operation } from '../../platform/http/operation.js';
import { requestOf } from '../../platform/http/request.js';
import { ConnectingService, type PendingAuthorisation } from './connecting.service.js';
import {
  AuthorisationDto,
  AuthoriseMailboxDto,
  ConnectMailboxDto,
  MailboxesDto,
  SharedMailboxOptionsDto,
} from './mailbox.dto.js';
import { MailboxesService, type Owner } from './mailboxes.service.js';

declare module 'express-session' {
  interface SessionData {
    mailboxAuthorisation: PendingAuthorisation;
    mailboxError: string;
  }
}

const BY_OWNER = {
  'api/admin/mailboxes/own': 'console.use',
  'api/admin/mailboxes/shared': 'settings.manage',
} as const;

const NOT_CONNECTED = { errors: { 404: 'No such mailbox is connected.' } };
const TAKEN = { 409: 'That address is already connected.' };

const ofEither = (route: string) => [`own/${route}`, `shared/${route}`];

/** By the route that matched, as its permission is. */
const WhoseMailbox = createParamDecorator((_: unknown, context): Owner => {
  const request = requestOf(context);
  const isShared = (request.route as { path: string }).path.includes('/shared/');
  return isShared ? null : (staffOf(request) as StaffActor).id;
});

@ApiTags('Mailboxes')
@Controller('api/admin/mailboxes')
@ClosedToKeys()
export class MailboxesController {
  constructor(
    private readonly connecting: ConnectingService,
    private readonly mailboxes: MailboxesService,
  ) {}

  @Get()
  @Requires('console.use')
  @Operation('Read the state of the connected mailboxes', MailboxesDto)
  async overview(@Req() request: Request): Promise<MailboxesDto> {
    const overview = await this.mailboxes.overview(staffOf(request) as StaffActor);
    return { ...overview, oauthError: request.session.mailboxError ?? null };
  }

  @Put(ofEither('connection'))
  @Requires(BY_OWNER)
  @Operation('Connect a mailbox with an app password', MailboxesDto, {
    description: 'Both servers are tried first. The last 90 days are then brought in.',
    errors: TAKEN,
  })
  async connect(
    @WhoseMailbox() owner: Owner,
    @Body() body: ConnectMailboxDto,
    @CurrentStaff() staff: StaffActor,
    @Req() request: Request,
  ) {
    await this.connecting.withPassword(owner, body, staff);
    delete request.session.mailboxError;
    return this.overview(request);
  }

  @Delete(ofEither('connection'))
  @Requires(BY_OWNER)
  @Operation('Disconnect a mailbox', MailboxesDto, {
    description: 'The mail that was brought in stays.',
  })
  async disconnect(
    @WhoseMailbox() owner: Owner,
    @CurrentStaff() staff: StaffActor,
    @Req() request: Request,
  ) {
    await this.mailboxes.disconnect(owner, staff);
    return this.overview(request);
  }

  @Post(ofEither('sync'))
  @Requires(BY_OWNER)
  @Operation('Look for new mail now', MailboxesDto, NOT_CONNECTED)
  async sync(@WhoseMailbox() owner: Owner, @Req() request: Request) {
    await this.mailboxes.syncNow(owner);
    return this.overview(request);
  }

  @Put('shared/options')
  @Requires('settings.manage')
  @Operation('Send automatic mail through the shared mailbox, or stop', MailboxesDto, NOT_CONNECTED)
  async setOptions(
    @Body() { sendsAutomaticMail }: SharedMailboxOptionsDto,
    @CurrentStaff() staff: StaffActor,
    @Req() request: Request,
  ) {
    await this.mailboxes.switchAutomaticMail(sendsAutomaticMail, staff);
    return this.overview(request);
  }

  @Post(ofEither('oauth'))
  @Requires(BY_OWNER)
  @Operation('Start connecting a mailbox through Google or Microsoft', AuthorisationDto, {
    errors: TAKEN,
  })
  async authorise(
    @WhoseMailbox() owner: Owner,
    @Body() body: AuthoriseMailboxDto,
    @Req() request: Request,
  ) {
    const { url, pending } = await this.connecting.beginOAuth(owner, body);
    request.session.mailboxAuthorisation = pending;
    delete request.session.mailboxError;
    return { url };
  }

  /** Public, so that someone whose session ran out at the provider gets the sign-in page. */
  @Get('callback')
  @Public()
  @Redirect()
  @Operation('Take Google’s or Microsoft’s response', 'text/plain', { status: 302 })
  async callback(@Req() request: Request) {
    const { session, originalUrl } = request;
    const [staff, pending] = [staffOf(request), session.mailboxAuthorisation];
    if (!staff || !pending) return { url: '/admin/account' };
    delete session.mailboxAuthorisation;
    const page = pending.owner === null ? '/admin/settings?tab=mailboxes&' : '/admin/account?';
    try {
      if (pending.owner === null) assertCan(staff, 'settings.manage');
      await this.connecting.finishOAuth(
        pending,
        new URL(originalUrl, 'http://localhost').search,
        staff,
      );
      return { url: `${page}mailbox=connected` };
    } catch (error) {
      session.mailboxError = reasonOf(error);
      return { url: `${page}mailbox=failed` };
    }
  }
}
