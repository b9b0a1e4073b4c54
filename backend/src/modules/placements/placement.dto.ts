import type { StaffActor } from '../../core/access/actor.js';
import { PaymentTimeDto } from '../../core/settings/contract.dto.js';
import { AssignedToField, AssignedToNameField, assignment } from '../../core/staff/assignee.js';
import { present, RecordDto, ResponseField } from '../../platform/http/dto.js';
import {
  DateField,
  EditOf,
  IdField,
  IdListField,
  NumberField,
  ObjectField,
  TextField,
} from '../../platform/http/fields.js';
import { LIMITS } from '../../shared/limits.js';
import { can } from '../../shared/permissions.js';
import { invoiceNumberOf } from '../../shared/text.js';
import { type PlacedElsewhereDto, PlacedElsewhereField } from '../shortlists/placed-elsewhere.js';
import type { Placement } from './placement.entity.js';

export const PLACEMENT_STATUSES = ['confirmed', 'withdrawn', 'claimed'] as const;
const BILLING = ['scheduled', 'held', 'invoiced', 'voided', 'no_charge'] as const;

class Terms {
  @DateField({}) startDate: string;

  @NumberField(3500_00, {
    min: LIMITS.feeMinCents,
    max: LIMITS.feeMaxCents,
    nullable: true,
    description: 'Needed for a role with no signed proposal. Otherwise the fee is that proposal’s.',
  })
  feeCents?: number | null;
}

export class CreatePlacementDto extends Terms {
  @IdField() matchId: number;
}

export class UpdatePlacementDto extends EditOf(Terms) {
  @ObjectField(PaymentTimeDto, {
    optional: true,
    description:
      'For a client who agreed to another than the one that was taken from the contract.',
  })
  paymentTime?: PaymentTimeDto;
}

export class ClaimDto {
  @TextField('Left after three days.', { long: true, message: 'Say what happened' }) reason: string;
  @DateField({ optional: true, description: 'When the client claimed. By default today.' })
  claimedOn?: string;

  @IdListField(LIMITS.namedPeople, {
    optional: true,
    description:
      'The candidates among the runners-up who are not to come back. It takes `hiring.manage`.',
  })
  leftOutIds?: number[];
}

const DATE = { format: 'date' };

/** What the client also sees. */
export class HireDto extends RecordDto {
  @ResponseField('Sam Okafor', { nullable: true, description: 'Null once erased.' }) candidateName:
    string | null;
  @ResponseField('2027-03-01', DATE) startDate: string;
  @ResponseField('confirmed', { enum: PLACEMENT_STATUSES })
  status: (typeof PLACEMENT_STATUSES)[number];
  @ResponseField(false) isReplacement: boolean;
  @ResponseField('2027-03-16', {
    ...DATE,
    nullable: true,
    description: 'Null once the role has had its claim.',
  })
  guaranteeEndsOn: string | null;
}

export class PlacementDto extends HireDto {
  @ResponseField(3, { nullable: true }) candidateId: number | null;
  @ResponseField(5) jobRoleId: number;
  @ResponseField('Solar Consultant') roleTitle: string;
  @ResponseField(2) clientCompanyId: number;
  @ResponseField('Sunward Solar') clientName: string;
  @ResponseField(3500_00, { description: '0 for a replacement.' }) feeCents: number;
  @ResponseField(42, { nullable: true }) proposalId: number | null;
  @ResponseField(PaymentTimeDto, {
    description: 'As signed, or else from Settings when it was made.',
  })
  paymentTime: PaymentTimeDto;
  @ResponseField(10, { description: 'Business days, from the same source.' }) guaranteeDays: number;
  @ResponseField('scheduled', { enum: BILLING, description: '`held` is due, and not yet issued.' })
  billing: (typeof BILLING)[number];
  @ResponseField(12, { nullable: true }) invoiceId: number | null;
  @ResponseField('INV-0012', { nullable: true }) invoiceNumber: string | null;
  @ResponseField('2027-03-05', { ...DATE, nullable: true }) claimedOn: string | null;
  @ResponseField('Left after three days.', { nullable: true }) claimReason: string | null;
  @ResponseField(false, { description: 'Credit notes cover the whole of its invoice.' })
  isFeeCredited: boolean;
  @ResponseField(false, { description: 'No other invoice is to follow the void one.' })
  isFeeWaived: boolean;
  @PlacedElsewhereField() placedElsewhere: PlacedElsewhereDto | null;
  @AssignedToField('Its role’s owner, or else the client’s.') assignedTo: number | null;
  @AssignedToNameField() assignedToName: string | null;
}

export const PLACEMENT_STATUS = `CASE WHEN row.withdrawn_at IS NOT NULL THEN 'withdrawn'
  WHEN row.claimed_on IS NOT NULL THEN 'claimed' ELSE 'confirmed' END`;

const asHire = (one: Placement) =>
  ({
    ...one,
    candidateName: one.candidate?.fullName ?? null,
    status: one.withdrawnAt ? 'withdrawn' : one.claimedOn ? 'claimed' : 'confirmed',
    isReplacement: one.replacesId !== null,
    guaranteeEndsOn: one.isGuaranteeUsed || one.withdrawnAt ? null : one.guaranteeEndsOn,
  }) as const;

export const toHireDto = (placement: Placement) => present(HireDto, asHire(placement));

function billingOf(
  { invoice, awaitsInvoice, startDate, withdrawnAt, replacesId }: Placement,
  today: string,
) {
  if (invoice) return 'invoiced';
  if (awaitsInvoice) return startDate > today ? 'scheduled' : 'held';
  return withdrawnAt || replacesId ? 'no_charge' : 'voided';
}

export function toPlacementDto(placement: Placement, today: string) {
  const { jobRole, invoice } = placement;
  return present(PlacementDto, {
    ...asHire(placement),
    ...assignment(placement),
    roleTitle: jobRole.title,
    clientCompanyId: jobRole.clientCompanyId,
    clientName: jobRole.clientCompany.companyName,
    billing: billingOf(placement, today),
    isFeeWaived: placement.feeWaivedAt !== null,
    isFeeCredited: invoice?.isCredited ?? false,
    invoiceId: invoice?.id ?? null,
    invoiceNumber: invoice && invoiceNumberOf(invoice),
  });
}

/** Staff who may not open invoices learn from `billing` that there is one, and no more. */
export const placementFor = ({ level }: StaffActor, placement: PlacementDto): PlacementDto =>
  can(level, 'invoices.manage')
    ? placement
    : Object.assign(placement, { invoiceId: null, invoiceNumber: null });
