import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Once, type RunOnce } from '../../core/requests/once.js';
import { asDownload } from '../../platform/files/files.service.js';
import { SuccessDto } from '../../platform/http/dto.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import {
  InvoiceDto,
  IS_VOID,
  IssueInvoiceDto,
  PdfQueryDto,
  UpdateInvoiceDto,
  VoidInvoiceDto,
  XeroQueryDto,
} from './invoice.dto.js';
import { INVOICE_LIST } from './invoices.list.js';
import { InvoicesService, IS_PAID } from './invoices.service.js';
import { IssuingService, NO_CHARGE } from './issuing.service.js';
import { OneOffsService } from './one-offs.service.js';
import { TOO_MANY_FOR_XERO, XeroService } from './xero.service.js';

@ApiTags('Invoices')
@Controller('api/admin/invoices')
export class InvoicesController {
  constructor(
    private readonly invoices: InvoicesService,
    private readonly issuing: IssuingService,
    private readonly oneOffs: OneOffsService,
    private readonly xero: XeroService,
  ) {}

  @Get()
  @Requires('invoices.manage')
  @ListOperation('List invoices', InvoiceDto, INVOICE_LIST)
  list(@Listing(INVOICE_LIST) query: ListQuery) {
    return this.invoices.list(query);
  }

  @Get('xero')
  @Requires('invoices.manage')
  @Operation('Export invoices for Xero', 'text/csv', {
    description:
      'Void ones are left out, and so are those that the connection to Xero has sent or found there. Tell Xero that the amounts are tax inclusive.',
    errors: { 400: TOO_MANY_FOR_XERO },
  })
  async exportForXero(@Query() query: XeroQueryDto, @CurrentStaff() staff: StaffActor) {
    return asDownload(await this.xero.export(query, staff));
  }

  @Get(':id')
  @Requires('invoices.manage')
  @Operation('Read an invoice', InvoiceDto)
  get(@Id('invoice') id: number) {
    return this.invoices.get(id);
  }

  @Get(':id/pdf')
  @Requires('invoices.manage')
  @Operation('Download an invoice', 'application/pdf')
  async pdf(@Id('invoice') id: number, @Query() { copy }: PdfQueryDto) {
    return asDownload(await this.invoices.file(id, copy === 'original'));
  }

  @Post()
  @Requires('invoices.manage')
  @Operation(
    'Issue a one-off invoice, or another for a placement whose last was voided',
    InvoiceDto,
    {
      status: 201,
      description: 'If the placement has an invoice that is not void, the response is that one.',
      errors: { 404: 'That placement does not exist or has been removed.', 409: NO_CHARGE },
    },
  )
  async issue(
    @Body() { placementId, ...oneOff }: IssueInvoiceDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    const id = await (placementId === undefined
      ? this.oneOffs.issue(oneOff, staff)
      : this.issuing.issueAnother(placementId, staff));
    return this.invoices.get(id);
  }

  @Put(':id')
  @Requires('invoices.manage')
  @Operation('Mark an invoice paid or unpaid', InvoiceDto, { errors: { 409: IS_VOID } })
  update(
    @Id('invoice') id: number,
    @Body() body: UpdateInvoiceDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.invoices.markPaid(id, body, staff);
  }

  @Post(':id/void')
  @Requires('invoices.manage')
  @Operation('Void an invoice, and tell the client', InvoiceDto, { errors: { 409: IS_PAID } })
  void(
    @Id('invoice') id: number,
    @Body() { reason }: VoidInvoiceDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return this.invoices.void(id, reason, staff);
  }

  @Post(':id/send')
  @Requires('invoices.manage')
  @Operation('Mail an invoice again, to the client’s billing address', SuccessDto, {
    errors: { 409: IS_VOID },
  })
  async send(@Id('invoice') id: number, @CurrentStaff() staff: StaffActor, @Once() once: RunOnce) {
    const { message } = await once(
      async (db) => ({ id, message: await this.invoices.sendAgain(id, staff, db) }),
      () => Promise.resolve({ id, message: 'It is already in the Outbox.' }),
    );
    return { success: true, message };
  }
}
