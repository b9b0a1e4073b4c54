import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { Operation } from '../../platform/http/operation.js';
import { ChangeNumberingDto, NumberingDto } from './numbering.dto.js';
import { NumberingService } from './numbering.service.js';

@ApiTags('Settings')
@Controller('api/admin/settings/numbering')
export class NumberingController {
  constructor(private readonly numbering: NumberingService) {}

  @Get()
  @Requires('invoices.manage')
  @Operation('Read the prefix and number of the next invoice', NumberingDto)
  read() {
    return this.numbering.read();
  }

  @Put()
  @Requires('settings.manage')
  @Operation('Change the prefix or number of the next invoice', NumberingDto, {
    description: 'The number can only go up. Invoices that have been issued keep theirs.',
    errors: { 409: STALE_EDIT },
  })
  change(@Body() body: ChangeNumberingDto, @CurrentStaff() staff: StaffActor) {
    return this.numbering.change(body, staff);
  }
}
