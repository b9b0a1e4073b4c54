import { Body, Controller, Post, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { Public } from '../../core/access/access.js';
import { ContactEmailDto } from '../../modules/clients/contacts/contact.dto.js';
import { PortalLinksService } from '../../modules/clients/contacts/portal-links.service.js';
import { SuccessDto } from '../../platform/http/dto.js';
import { Operation } from '../../platform/http/operation.js';
import { DEAD_LINK, PortalSessionsService } from './portal-sessions.service.js';
import { PortalSignInDto } from './portal.dto.js';

@ApiTags('Client portal')
@Controller('api/portal')
export class PortalSignInController {
  constructor(
    private readonly links: PortalLinksService,
    private readonly sessions: PortalSessionsService,
  ) {}

  @Post('request-link')
  @Public()
  @Operation('Ask for a sign-in link', SuccessDto, {
    description: 'The response is the same whoever the address is.',
  })
  async requestLink(@Body() { email }: ContactEmailDto): Promise<SuccessDto> {
    await this.links.sendOnRequest(email);
    return { success: true, message: 'If that address is a client’s, a link is on its way.' };
  }

  @Post('sign-in')
  @Public()
  @Operation('Use a link, and get the portal’s cookie', SuccessDto, {
    description:
      'The page calls this only when a person presses its button, so a mail scanner uses nothing up.',
    errors: { 403: DEAD_LINK },
  })
  async signIn(
    @Body() { token }: PortalSignInDto,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SuccessDto> {
    await this.sessions.start(token, request, response);
    return { success: true, message: 'Signed in.' };
  }

  @Post('sign-out')
  @Public()
  @Operation('Sign out of the portal', SuccessDto)
  async signOut(
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SuccessDto> {
    await this.sessions.end(request, response);
    return { success: true, message: 'Signed out.' };
  }
}
