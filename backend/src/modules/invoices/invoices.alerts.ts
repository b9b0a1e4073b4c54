import type { BankDetailsDto } from '../../core/settings/bank.dto.js';
import { formatDateTime } from '../../shared/dates.js';
import { labelled } from '../../shared/facts.js';
import { formatMoney } from '../../shared/money.js';
import { invoiceNumberOf } from '../../shared/text.js';
import type { AlertRules } from '../alerts/alert-rules.js';
import type { Placement } from '../placements/placement.entity.js';

const heldAlert = ({ id, jobRole }: Placement, problem: string, advice: string) =>
  ({
    alertType: 'invoice_held',
    occasion: `placement ${id} invoice ${problem}`,
    message: `The invoice to ${jobRole.clientCompany.companyName} for their ${jobRole.title} ${problem}. ${advice}`,
  }) as const;

const accountOf = ({ bsb, accountNumber }: BankDetailsDto) =>
  bsb && `${bsb} ${accountNumber ?? ''}`;

export const INVOICE_ALERTS: AlertRules = {
  'invoice.held': ({ data: { placement, advice } }) => ({
    ...heldAlert(placement, 'is held', advice),
    cause: `placement ${placement.id}`,
  }),
  'invoice.not_mailed': ({ data }) =>
    heldAlert(
      data.placement,
      'was not mailed',
      'Give the client a billing email, then send it again.',
    ),
  'invoice.overdue': ({ data: { invoice, remindedAddress } }) => {
    const { buyer, seller } = invoice.document;
    return {
      alertType: 'invoice_overdue',
      message: `${invoiceNumberOf(invoice.number)} to ${buyer.name} for ${formatMoney(invoice.totalCents)} is overdue`,
      facts: labelled({
        Due: formatDateTime(invoice.dueAt, seller.timeZone),
        'Reminder written to': remindedAddress,
      }),
    };
  },
  'bank_details.changed': ({ actor, data: { before, after } }) => ({
    alertType: 'bank_changed',
    message: `${actor.name} changed the bank details on new invoices. Check them if you did not expect this.`,
    facts: labelled({
      'Account name': after.accountName,
      Now: accountOf(after),
      Before: accountOf(before),
    }),
  }),
};
