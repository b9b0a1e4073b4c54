import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { asDownload } from '../../../platform/files/files.service.js';
import { SuccessDto } from '../../../platform/http/dto.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import { StatementDto, StatementPeriodDto } from './statement.dto.js';
import { NO_ADDRESS, NO_LETTERHEAD, StatementsService } from './statements.service.js';

@ApiTags('Invoices')
@Controller('api/admin/clients/:id/statement')
export class StatementsController {
  constructor(private readonly statements: StatementsService) {}

  @Get()
  @Requires('invoices.manage')
  @Operation('Read a client’s statement for a period', StatementDto)
  read(@Id('client') id: number, @Query() period: StatementPeriodDto) {
    return this.statements.read(id, period);
  }

  @Get('pdf')
  @Requires('invoices.manage')
  @Operation('Download a client’s statement', 'application/pdf', { errors: { 409: NO_LETTERHEAD } })
  async pdf(@Id('client') id: number, @Query() period: StatementPeriodDto) {
    return asDownload(await this.statements.file(id, period));
  }

  @Post('send')
  @Requires('invoices.manage')
  @Operation('Mail a client’s statement to their billing addresses', SuccessDto, {
    description: 'The same statement is not sent twice within ten minutes.',
    errors: { 409: NO_ADDRESS },
  })
  send(
    @Id('client') id: number,
    @Body() period: StatementPeriodDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.statements.send(id, period, staff);
  }
}
