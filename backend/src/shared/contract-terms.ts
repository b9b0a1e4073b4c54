/** The figures that a contract turns on. Settings hold them, and a proposal's version freezes them. */
import { count } from './text.js';

export const PAYMENT_UNITS = ['hours', 'days'] as const;

export interface PaymentTime {
  amount: number;
  unit: (typeof PAYMENT_UNITS)[number];
}

export interface ContractValues {
  paymentTime: PaymentTime;
  /** Business days, after the hire's start. */
  guaranteeDays: number;
  proposalValidityDays: number;
}

export type ContractValue = keyof ContractValues;
export const CONTRACT_VALUES = ['paymentTime', 'guaranteeDays', 'proposalValidityDays'] as const;

export interface Clause {
  heading: string;
  text: string;
}

/** Also what every agreement had before these could be changed. */
export const DEFAULT_CONTRACT: ContractValues = {
  paymentTime: { amount: 24, unit: 'hours' },
  guaranteeDays: 10,
  proposalValidityDays: 30,
};

/** The least of each is 1. */
export const CONTRACT_LIMITS = { paymentAmount: 180, guaranteeDays: 130, validityDays: 365 };

export const contractValuesIn = ({
  paymentTime,
  guaranteeDays,
  proposalValidityDays,
}: ContractValues): ContractValues => ({ paymentTime, guaranteeDays, proposalValidityDays });

/** `24 hours`, `14 days` */
export const describePaymentTime = ({ amount, unit }: PaymentTime): string =>
  count(amount, unit === 'hours' ? 'hour' : 'day');

/** `10 business days` */
export const describeGuarantee = (days: number): string => count(days, 'business day');

/** What the guarantee is marketed as: whole weeks by their calendar days, so 10 is `14-day`. */
export const guaranteeNameOf = (days: number): string =>
  days % 5 === 0 ? `${(days / 5) * 7}-day` : `${days}-business-day`;
