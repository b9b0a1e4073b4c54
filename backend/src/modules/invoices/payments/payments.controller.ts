import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import { IS_VOID } from '../invoice.dto.js';
import { PaymentDto, RecordPaymentDto, ReversePaymentDto } from './payment.dto.js';
import { FROM_STRIPE, NOTHING_TO_REFUND, PaymentsService } from './payments.service.js';

@ApiTags('Invoices')
@Controller('api/admin/invoices/:id')
export class PaymentsController {
  constructor(private readonly payments: PaymentsService) {}

  @Get('payments')
  @Requires('invoices.manage')
  @Operation('List an invoice’s payments and refunds, oldest first', [PaymentDto])
  list(@Id('invoice') id: number) {
    return this.payments.list(id);
  }

  @Post('payments')
  @Requires('invoices.manage')
  @Operation('Record a payment, and mail a receipt', PaymentDto, {
    status: 201,
    description: 'It may be for less or more than the balance. `updatedAt` is the invoice’s.',
    errors: { 409: IS_VOID },
  })
  pay(@Id('invoice') id: number, @Body() body: RecordPaymentDto, @CurrentStaff() by: StaffActor) {
    return this.payments.record(id, 'payment', body, by);
  }

  @Post('refunds')
  @Requires('invoices.manage')
  @Operation('Record a refund of what the client is owed', PaymentDto, {
    status: 201,
    description: 'It moves no money. `updatedAt` is the invoice’s.',
    errors: { 409: NOTHING_TO_REFUND },
  })
  refund(
    @Id('invoice') id: number,
    @Body() body: RecordPaymentDto,
    @CurrentStaff() by: StaffActor,
  ) {
    return this.payments.record(id, 'refund', body, by);
  }

  @Post('payments/:paymentId/reverse')
  @Requires('invoices.manage')
  @Operation('Reverse a mistaken payment or refund', PaymentDto, { errors: { 409: FROM_STRIPE } })
  reverse(
    @Id('invoice') id: number,
    @Id('payment', 'paymentId') paymentId: number,
    @Body() body: ReversePaymentDto,
    @CurrentStaff() by: StaffActor,
  ) {
    return this.payments.reverse(id, paymentId, body, by);
  }
}
