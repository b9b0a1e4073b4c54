import type { BankDetailsDto } from '../../core/settings/bank.dto.js';
import { labelled } from '../../shared/facts.js';
import { formatMoney } from '../../shared/money.js';
import { invoiceNumberOf } from '../../shared/text.js';
import type { AlertRules } from '../alerts/alert-rules.js';
import type { AlertType } from '../alerts/alert.entity.js';
import type { Placement } from '../placements/placement.entity.js';
import { dueTextOf, type Invoice } from './invoice.entity.js';

const heldAlert = ({ id, jobRole }: Placement, problem: string, advice: string) =>
  ({
    alertType: 'invoice_held',
    occasion: `placement ${id} invoice ${problem}`,
    message: `The invoice to ${jobRole.clientCompany.companyName} for their ${jobRole.title} ${problem}. ${advice}`,
  }) as const;

const accountOf = ({ bsb, accountNumber }: BankDetailsDto) =>
  bsb && `${bsb} ${accountNumber ?? ''}`;

const ADD_ADDRESS = 'Give the client a billing email, then send it again.';

/** Keeps one open alert of what the client is owed, and closes those that the balance has outdated. */
function followBalance({ data: { invoice } }: { data: { invoice: Invoice } }) {
  const { balanceCents, document, voidedAt } = invoice;
  const settled: AlertType[] =
    balanceCents > 0 ? [] : ['invoice_overdue', 'invoice_held', 'invoice_reopened'];
  const owed = {
    alertType: 'refund_due',
    message: `${document.buyer.name} is owed ${formatMoney(-balanceCents)} on ${invoiceNumberOf(invoice)}${voidedAt ? ', which is void' : ''}`,
  } as const;
  return [{ closes: ['refund_due' as const, ...settled] }, balanceCents < 0 ? owed : undefined];
}

export const INVOICE_ALERTS: AlertRules = {
  'invoice.held': ({ data: { placement, advice } }) => ({
    ...heldAlert(placement, 'is held', advice),
    cause: `placement ${placement.id}`,
  }),
  'invoice.not_mailed': ({ data: { invoice, placement } }) =>
    placement
      ? heldAlert(placement, 'was not mailed', ADD_ADDRESS)
      : {
          alertType: 'invoice_held',
          message: `${invoiceNumberOf(invoice)} to ${invoice.document.buyer.name} was not mailed. ${ADD_ADDRESS}`,
        },
  'payment.recorded': followBalance,
  'payment.reversed': followBalance,
  'credit_note.issued': followBalance,
  'credit_note.voided': followBalance,
  'invoice.left_owing': ({ data: { invoice, refund } }) => ({
    alertType: 'invoice_reopened',
    message: `${formatMoney(refund.amountCents)} went back to ${invoice.document.buyer.name}, so ${formatMoney(invoice.balanceCents)} is owing on ${invoiceNumberOf(invoice)}. Its reminders are paused. If you lowered the price, issue a credit note.`,
  }),
  'invoice.overdue': ({ data: { invoice, remindedAddress, nextReminder } }) => {
    const { buyer } = invoice.document;
    return {
      alertType: 'invoice_overdue',
      message: `${invoiceNumberOf(invoice)} to ${buyer.name} for ${formatMoney(invoice.balanceCents)} is overdue`,
      facts: labelled({
        Due: dueTextOf(invoice),
        'Reminder written to': remindedAddress,
        'Next reminder': nextReminder,
      }),
    };
  },
  'bank_details.changed': ({ actor, data: { before, after } }) => ({
    alertType: 'bank_changed',
    message: `${actor.name} changed the bank details on new invoices and pay pages. Check them if you did not expect this.`,
    facts: labelled({
      'Account name': after.accountName,
      Now: accountOf(after),
      Before: accountOf(before),
    }),
  }),
};
