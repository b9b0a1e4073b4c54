import { Body, Controller, Get, Param, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys, CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { STALE_EDIT } from '../../../platform/database/editing.js';
import { Operation } from '../../../platform/http/operation.js';
import {
  AutomaticMailDto,
  MailPreviewDto,
  RestoreWordingDto,
  RewordDto,
} from './automatic-mail.dto.js';
import { AutomaticMailService } from './automatic-mail.service.js';

const UNKNOWN = { 404: 'That automatic email does not exist or has been removed.' };
const EDITING = { errors: { ...UNKNOWN, 409: STALE_EDIT } };

@ApiTags('Templates')
@Controller('api/admin/automatic-mail')
export class AutomaticMailController {
  constructor(private readonly mails: AutomaticMailService) {}

  @Get()
  @Requires('settings.manage')
  @Operation('List the automatic emails, with their wording', [AutomaticMailDto])
  list() {
    return this.mails.list();
  }

  @Get(':slug')
  @Requires('settings.manage')
  @Operation('Read the wording of an automatic email', AutomaticMailDto, { errors: UNKNOWN })
  get(@Param('slug') id: string) {
    return this.mails.get(id);
  }

  @Put(':slug')
  @Requires('settings.manage')
  @ClosedToKeys()
  @Operation('Reword an automatic email', AutomaticMailDto, EDITING)
  reword(@Param('slug') id: string, @Body() body: RewordDto, @CurrentStaff() staff: StaffActor) {
    return this.mails.reword(id, body, staff);
  }

  @Post(':slug/restore')
  @Requires('settings.manage')
  @ClosedToKeys()
  @Operation('Restore the original wording of an automatic email', AutomaticMailDto, EDITING)
  restore(
    @Param('slug') id: string,
    @Body() body: RestoreWordingDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.mails.restore(id, body, staff);
  }

  @Post(':slug/preview')
  @Requires('settings.manage')
  @Operation('Preview an automatic email with sample values', MailPreviewDto, {
    description: 'Parts that are left out read as they are saved. It stores and sends nothing.',
    errors: UNKNOWN,
  })
  preview(@Param('slug') id: string, @Body() body: RewordDto) {
    return this.mails.preview(id, body);
  }
}
