import { EXAMPLE_TIME, ResponseField } from '../../../platform/http/dto.js';
import { DateField } from '../../../platform/http/fields.js';
import { ENTRY_KINDS, type EntryKind } from '../entries.js';

const DATE = { format: 'date' };

export class StatementPeriodDto {
  @DateField({
    optional: true,
    description: 'By default, the start of the month 11 months before `to`.',
  })
  from?: string;
  @DateField({ optional: true, description: 'By default, and at the latest, today.' }) to?: string;
}

export class StatementLineDto {
  @ResponseField('2027-03-01', DATE) date: string;
  @ResponseField('payment', { enum: ENTRY_KINDS }) kind: EntryKind;
  @ResponseField(12) invoiceId: number;
  @ResponseField('Payment of INV-0012') title: string;
  @ResponseField('Bank transfer · EFT 2291', { nullable: true }) detail: string | null;
  @ResponseField(-1000_00, { description: 'What it adds to the balance.' }) amountCents: number;
  @ResponseField(2500_00, { description: 'After it.' }) balanceCents: number;
}

export class AgeingDto {
  @ResponseField(2500_00) notYetDueCents: number;
  @ResponseField(0) days1To30Cents: number;
  @ResponseField(0) days31To60Cents: number;
  @ResponseField(0) days61To90Cents: number;
  @ResponseField(0) over90Cents: number;
  @ResponseField(0, { description: 'The five ages, less this, are the closing balance.' })
  owedBackCents: number;
}

export class InvoiceToPayDto {
  @ResponseField(12) id: number;
  @ResponseField('INV-0012') number: string;
  @ResponseField(EXAMPLE_TIME) dueAt: Date;
  @ResponseField(2500_00) balanceCents: number;
  @ResponseField(0, { description: 'Bank debits that are on their way.' }) clearingCents: number;
  @ResponseField('https://example.com/pay/8c1e…') payUrl: string;
}

export class StatementDto {
  @ResponseField(2) clientCompanyId: number;
  @ResponseField('Sunward Solar Pty Ltd') clientName: string;
  @ResponseField(['accounts@example.com'], { description: 'Where it would be mailed.' })
  billingAddresses: string[];
  @ResponseField('2027-01-01', DATE) from: string;
  @ResponseField('2027-03-15', DATE) to: string;
  @ResponseField(0, { description: 'A balance below zero is owed to the client.' })
  openingBalanceCents: number;
  @ResponseField([StatementLineDto], {
    description: 'Oldest first. Reversed payments are left out.',
  })
  lines: StatementLineDto[];
  @ResponseField(2500_00) closingBalanceCents: number;
  @ResponseField(AgeingDto, { description: 'At the end of the period.' }) ageing: AgeingDto;
  @ResponseField([InvoiceToPayDto], { description: 'Those owing now, whatever the period.' })
  toPay: InvoiceToPayDto[];
}
