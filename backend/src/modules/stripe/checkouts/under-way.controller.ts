import { Controller, Get, Post, ServiceUnavailableException } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { Requires } from '../../../core/access/requires.js';
import { findRow } from '../../../platform/database/editing.js';
import { EXAMPLE_TIME, ResponseField } from '../../../platform/http/dto.js';
import { Id, Operation } from '../../../platform/http/operation.js';
import { Invoice } from '../../invoices/invoice.entity.js';
import { currentAccount } from '../connection/accounts.js';
import { Checkout } from './checkout.entity.js';
import { CheckoutsService } from './checkouts.service.js';

const TYPES = ['open', 'clearing', 'failed', 'unknown', 'refund', 'dispute'] as const;

export class StripeItemDto {
  @ResponseField('clearing', {
    enum: TYPES,
    description: 'A checkout in that state, or a refund or dispute that is pending.',
  })
  type: (typeof TYPES)[number];

  @ResponseField(3500_00) amountCents: number;
  @ResponseField(EXAMPLE_TIME) startedAt: Date;
}

export class InvoiceStripeDto {
  @ResponseField('live', { enum: ['live', 'test', 'off'] }) mode: 'live' | 'test' | 'off';
  @ResponseField(true, { description: 'Whether there is anything to ask Stripe about.' })
  canCheck: boolean;

  @ResponseField([StripeItemDto], { description: 'What is not among its payments. Oldest first.' })
  items: StripeItemDto[];
}

function itemsOf(checkout: Checkout): StripeItemDto[] {
  const { state, amountCents, createdAt, returns } = checkout;
  const type = TYPES.find((one) => one === state);
  if (type) return [{ type, amountCents, startedAt: createdAt }];
  return returns
    .filter(({ outcome }) => state === 'paid' && outcome === 'pending')
    .map((one) => ({
      type: one.type,
      amountCents: one.amountCents,
      startedAt: new Date(one.createdAt),
    }));
}

@ApiTags('Paying online')
@Controller('api/admin/invoices/:id/stripe')
export class UnderWayController {
  constructor(
    private readonly db: EntityManager,
    private readonly checkouts: CheckoutsService,
  ) {}

  @Get()
  @Requires('invoices.manage')
  @Operation('Read what is under way in Stripe for an invoice', InvoiceStripeDto)
  async read(@Id('invoice') invoiceId: number): Promise<InvoiceStripeDto> {
    await findRow(this.db, Invoice, invoiceId, 'invoice');
    const account = await currentAccount(this.db);
    const all = await this.db.find(Checkout, { where: { invoiceId }, order: { id: 'ASC' } });
    const items = all.flatMap(itemsOf);
    const isPaid = all.some(
      ({ state, accountId }) => state === 'paid' && accountId === account?.id,
    );
    return {
      mode: account ? (account.isLive ? 'live' : 'test') : 'off',
      canCheck: isPaid || items.some(({ type }) => type !== 'failed' && type !== 'unknown'),
      items,
    };
  }

  @Post('check')
  @Requires('invoices.manage')
  @Operation('Ask Stripe about an invoice now', InvoiceStripeDto, {
    errors: { 503: 'Stripe could not be reached.' },
  })
  async check(@Id('invoice') invoiceId: number): Promise<InvoiceStripeDto> {
    const failure = await this.checkouts.check(invoiceId, ['open', 'clearing', 'paid']);
    if (failure) throw new ServiceUnavailableException(`${failure.message}.`);
    return this.read(invoiceId);
  }
}
