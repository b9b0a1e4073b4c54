import { ChoiceField, NumberField, ObjectField } from '../../platform/http/fields.js';
import { CONTRACT_LIMITS, PAYMENT_UNITS, type PaymentTime } from '../../shared/contract-terms.js';

export class PaymentTimeDto {
  @NumberField(24, { min: 1, max: CONTRACT_LIMITS.paymentAmount }) amount: number;

  @ChoiceField(PAYMENT_UNITS, {
    description: 'Hours are exact. Days run to the end of the last, in the agency’s time zone.',
  })
  unit: PaymentTime['unit'];
}

export class ContractValuesDto {
  @ObjectField(PaymentTimeDto, { description: 'From an invoice’s issue until it is due.' })
  paymentTime: PaymentTimeDto;

  @NumberField(10, {
    min: 1,
    max: CONTRACT_LIMITS.guaranteeDays,
    description: 'Business days after the hire’s start.',
  })
  guaranteeDays: number;

  @NumberField(30, {
    min: 1,
    max: CONTRACT_LIMITS.validityDays,
    description: 'Days from sending a proposal until it expires.',
  })
  proposalValidityDays: number;
}
