import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Public } from '../../core/access/access.js';
import { UNKNOWN_LINK } from '../../modules/candidates/checks/references/linked-row.js';
import { CreditNotesService } from '../../modules/invoices/credit-notes/credit-notes.service.js';
import { InvoicesService } from '../../modules/invoices/invoices.service.js';
import {
  CheckoutsService,
  NOT_PAYABLE,
  STRIPE_AWAY,
} from '../../modules/stripe/checkouts/checkouts.service.js';
import { asDownload } from '../../platform/files/files.service.js';
import { Id, Operation } from '../../platform/http/operation.js';
import { CheckedPayPageDto, CheckoutDto, PayPageDto, StartCheckoutDto } from './pay.dto.js';
import { PayService } from './pay.service.js';

const errors = { 404: UNKNOWN_LINK };

@ApiTags('Paying online')
@Controller('api/pay/:token')
export class PayController {
  constructor(
    private readonly checkouts: CheckoutsService,
    private readonly creditNotes: CreditNotesService,
    private readonly invoices: InvoicesService,
    private readonly pay: PayService,
  ) {}

  @Get()
  @Public()
  @Operation('Read an invoice’s balance, and how to pay it', PayPageDto, { errors })
  read(@Param('token') token: string): Promise<PayPageDto> {
    return this.pay.read(token);
  }

  @Post('checkout')
  @Public()
  @Operation('Get the address at which to pay the balance through Stripe', CheckoutDto, {
    description: 'Asking again gives the same address, while it is still good.',
    errors: { ...errors, 409: NOT_PAYABLE, 503: STRIPE_AWAY },
  })
  async start(@Param('token') token: string, @Body() body: StartCheckoutDto): Promise<CheckoutDto> {
    const { id } = await this.pay.find(token);
    return { url: await this.checkouts.start(id, body.amountCents) };
  }

  @Post('check')
  @Public()
  @Operation('Ask Stripe whether the invoice has just been paid', CheckedPayPageDto, { errors })
  async check(@Param('token') token: string): Promise<CheckedPayPageDto> {
    const { id } = await this.pay.find(token);
    const failure = await this.checkouts.check(id, ['open']);
    return { ...(await this.pay.read(token)), isConfirmed: !failure };
  }

  @Get('pdf')
  @Public()
  @Operation('Download the invoice', 'application/pdf', { errors })
  async invoice(@Param('token') token: string) {
    return asDownload(await this.invoices.file((await this.pay.find(token)).id));
  }

  @Get('credit-notes/:id/pdf')
  @Public()
  @Operation('Download one of its credit notes', 'application/pdf', { errors })
  async creditNote(@Param('token') token: string, @Id('credit note') id: number) {
    return asDownload(await this.creditNotes.file((await this.pay.find(token)).id, id));
  }
}
