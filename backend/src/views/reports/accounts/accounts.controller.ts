import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { asDownload } from '../../../platform/files/files.service.js';
import { Operation } from '../../../platform/http/operation.js';
import { PeriodDto } from '../report.dto.js';
import { AgedQueryDto, AgedReceivablesDto, GstDto } from './accounts.dto.js';
import { AccountsService } from './accounts.service.js';

@ApiTags('Reports')
@Controller('api/admin/reports')
export class AccountsController {
  constructor(private readonly accounts: AccountsService) {}

  @Get('aged-receivables')
  @Requires('reports.money')
  @Operation('Read what each client owes, by days past the due date', AgedReceivablesDto)
  aged(@Query() query: AgedQueryDto) {
    return this.accounts.aged(query);
  }

  @Get('aged-receivables/export')
  @Requires('reports.money', 'records.export')
  @Operation('Export aged receivables', 'text/csv')
  async exportAged(@Query() query: AgedQueryDto, @CurrentStaff() staff: StaffActor) {
    return asDownload(await this.accounts.exportAged(query, staff));
  }

  @Get('gst')
  @Requires('reports.money')
  @Operation('Read sales and their GST by quarter, on the accruals and the cash basis', GstDto)
  gst(@Query() query: PeriodDto) {
    return this.accounts.gst(query);
  }

  @Get('gst/export')
  @Requires('reports.money', 'records.export')
  @Operation('Export GST by quarter', 'text/csv')
  async exportGst(@Query() query: PeriodDto, @CurrentStaff() staff: StaffActor) {
    return asDownload(await this.accounts.exportGst(query, staff));
  }
}
