import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { NOT_CONNECTED } from './connection/choices.service.js';
import { XeroOverviewDto, XeroStandingDto } from './standing.dto.js';
import { StandingService } from './standing.service.js';

const NEEDS_CONNECTION = { errors: { 409: NOT_CONNECTED } };

@ApiTags('Xero')
@Controller('api/admin')
export class XeroStandingController {
  constructor(private readonly standing: StandingService) {}

  @Get('xero/overview')
  @Requires('invoices.manage')
  @Operation('List the invoices that need attention in Xero', XeroOverviewDto)
  overview() {
    return this.standing.overview();
  }

  @Post('xero/sync')
  @Requires('invoices.manage')
  @Operation(
    'Look for changes in Xero now, and retry all that failed',
    XeroOverviewDto,
    NEEDS_CONNECTION,
  )
  async sync() {
    await this.standing.syncNow();
    return this.standing.overview();
  }

  @Get('invoices/:id/xero')
  @Requires('invoices.manage')
  @Operation('Read where an invoice stands with Xero', XeroStandingDto)
  read(@Id('invoice') id: number) {
    return this.standing.of(id);
  }

  @Post('invoices/:id/xero/retry')
  @Requires('invoices.manage')
  @Operation('Compare an invoice with Xero again', XeroStandingDto, NEEDS_CONNECTION)
  async retry(@Id('invoice') id: number) {
    await this.standing.retry(id);
    return this.standing.of(id);
  }

  @Post('invoices/:id/xero/send')
  @Requires('invoices.manage')
  @Operation('Send an invoice that is held back from Xero', XeroStandingDto, {
    ...NEEDS_CONNECTION,
    description: 'If Xero turns out to have it, it is linked and not sent.',
  })
  async send(@Id('invoice') id: number, @CurrentStaff() staff: StaffActor) {
    await this.standing.sendHeld(id, staff);
    return this.standing.of(id);
  }
}
