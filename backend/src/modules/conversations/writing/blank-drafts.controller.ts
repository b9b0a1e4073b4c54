import { Body, Controller, Get, Param, Put } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { ClosedToKeys, CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { notFound } from '../../../platform/http/errors.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import { ABOUT_TYPES } from '../../../shared/about.js';
import { BlankDraftsService } from './blank-drafts.service.js';
import { BlankDraftDto, SetEmailSignatureDto, EmailSignatureDto } from './draft.dto.js';

@ApiTags('Drafts')
@Controller('api/admin')
@ClosedToKeys()
export class BlankDraftsController {
  constructor(private readonly blanks: BlankDraftsService) {}

  @Get('blank-drafts/:type/:id')
  @Requires('console.use')
  @ApiParam({ name: 'type', enum: [...ABOUT_TYPES, 'conversation'] })
  @Operation(
    'Read what an email from a record, or a reply in a conversation, starts with',
    BlankDraftDto,
  )
  blank(@Param('type') name: string, @Id('record') id: number, @CurrentStaff() staff: StaffActor) {
    if (name === 'conversation') return this.blanks.reply(id, staff);
    const type = ABOUT_TYPES.find((one) => one === name);
    if (!type) throw notFound('record');
    return this.blanks.about({ type, id }, staff);
  }

  @Get('profile/signature')
  @Requires('console.use')
  @Operation('Read your email signature', EmailSignatureDto)
  async signature(@CurrentStaff() staff: StaffActor): Promise<EmailSignatureDto> {
    return { signature: await this.blanks.signature(staff) };
  }

  @Put('profile/signature')
  @Requires('console.use')
  @Operation('Change your email signature', EmailSignatureDto)
  async setSignature(
    @Body() { signature }: SetEmailSignatureDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    if (signature !== undefined) await this.blanks.setSignature(staff, signature);
    return this.signature(staff);
  }
}
