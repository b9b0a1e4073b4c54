import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { asDownload } from '../../../platform/files/files.service.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import { IS_VOID, PdfQueryDto, VoidInvoiceDto } from '../invoice.dto.js';
import { CreditNoteDto, IssueCreditNoteDto } from './credit-note.dto.js';
import { CreditNotesService } from './credit-notes.service.js';

@ApiTags('Invoices')
@Controller('api/admin/invoices/:id/credit-notes')
export class CreditNotesController {
  constructor(private readonly notes: CreditNotesService) {}

  @Get()
  @Requires('invoices.manage')
  @Operation('List an invoice’s credit notes, oldest first', [CreditNoteDto])
  list(@Id('invoice') id: number) {
    return this.notes.list(id);
  }

  @Post()
  @Requires('invoices.manage')
  @Operation('Issue a credit note, and mail it', CreditNoteDto, {
    status: 201,
    description: 'Credits never total more than the invoice. `updatedAt` is the invoice’s.',
    errors: { 409: IS_VOID },
  })
  issue(
    @Id('invoice') id: number,
    @Body() body: IssueCreditNoteDto,
    @CurrentStaff() by: StaffActor,
  ) {
    return this.notes.issue(id, body, by);
  }

  @Get(':creditNoteId/pdf')
  @Requires('invoices.manage')
  @Operation('Download a credit note', 'application/pdf')
  async pdf(
    @Id('invoice') id: number,
    @Id('credit note', 'creditNoteId') creditNoteId: number,
    @Query() { copy }: PdfQueryDto,
  ) {
    return asDownload(await this.notes.file(id, creditNoteId, copy === 'original'));
  }

  @Post(':creditNoteId/void')
  @Requires('invoices.manage')
  @Operation('Void a mistaken credit note, and tell the client', CreditNoteDto)
  void(
    @Id('invoice') id: number,
    @Id('credit note', 'creditNoteId') creditNoteId: number,
    @Body() { reason }: VoidInvoiceDto,
    @CurrentStaff() by: StaffActor,
  ) {
    return this.notes.void(id, creditNoteId, reason, by);
  }
}
