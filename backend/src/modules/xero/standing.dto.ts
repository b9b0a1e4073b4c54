import { EXAMPLE_TIME, ResponseField } from '../../platform/http/dto.js';
import { type Hold, HOLDS } from './sync/holds.js';

const STATES = ['not_connected', 'waiting', 'failed', 'held', 'in_xero', 'not_sent'] as const;

export class XeroStandingDto {
  @ResponseField(12) invoiceId: number;
  @ResponseField('INV-0012') number: string;
  @ResponseField('Sunward Solar') clientName: string;

  @ResponseField('in_xero', {
    enum: STATES,
    description: '`not_sent` is for one that was voided before it went across.',
  })
  state: (typeof STATES)[number];

  @ResponseField('exported', { nullable: true, enum: HOLDS, description: 'Why it is held.' })
  hold: Hold | null;

  @ResponseField('Xero says: Account code 200 has been archived.', {
    nullable: true,
    description: 'Why it failed, or why it is still waiting.',
  })
  reason: string | null;

  @ResponseField(['It was voided in Xero, but not here.']) differences: string[];
  @ResponseField('AUTHORISED', { nullable: true }) xeroStatus: string | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) checkedAt: Date | null;
  @ResponseField(0, { description: 'Payments less refunds that Xero does not have yet.' })
  unmatchedCents: number;
}

export class XeroOverviewDto {
  @ResponseField(true) isConnected: boolean;
  @ResponseField('Xero’s permission has lapsed or been withdrawn.', {
    nullable: true,
    description: 'Set while nothing is going across.',
  })
  stoppedBecause: string | null;

  @ResponseField(40) inXero: number;
  @ResponseField(0) waiting: number;
  @ResponseField(1) failed: number;
  @ResponseField(2, { description: 'Those issued since the first date that are held back.' })
  held: number;

  @ResponseField(0, { description: 'Those that are owing here and differ in Xero.' })
  differing: number;

  @ResponseField([XeroStandingDto], {
    description: 'The first 100 that failed, differ or are held, in that order.',
  })
  invoices: XeroStandingDto[];
}
