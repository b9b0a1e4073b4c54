import { formatCalendarDate } from '@firstday/backend/dates';
import { formatMoneyExact as money } from '@firstday/backend/money';
import type { PayState } from './link';
import { type Look, lookOf } from './look';

interface Words {
  look: Look;
  heading: string;
  lines: (string | false)[];
}

/** Where an invoice stands, as its payer is told. */
export function wordsFor(page: PayState): Words {
  const { status, balanceCents, clearingCents, paidCents, paidOn, due } = page;
  const look = lookOf(page);
  const owedBack =
    balanceCents < 0 &&
    `We owe you ${money(-balanceCents)}. If we haven’t arranged a refund, please contact us.`;
  const spareDebit =
    clearingCents > 0 &&
    `Your bank debit of ${money(clearingCents)} is still clearing. If it goes through, we will owe you that${owedBack ? ' too' : ''}.`;

  if (status === 'void')
    return {
      look,
      heading: 'This invoice is cancelled',
      lines: [
        page.replacement
          ? `Please don’t pay it. ${page.replacement.number} takes its place.`
          : 'Please don’t pay it.',
        owedBack,
        spareDebit,
      ],
    };
  if (balanceCents <= 0)
    return {
      look,
      heading: paidOn ? 'Paid, thank you' : 'There is nothing to pay',
      lines: [
        paidOn
          ? `This invoice was settled on ${formatCalendarDate(paidOn)}.`
          : 'This invoice has been credited in full.',
        owedBack,
        spareDebit,
      ],
    };
  if (clearingCents > 0)
    return {
      look,
      heading: 'Your payment is on its way',
      lines: [
        `Your bank debit of ${money(clearingCents)} takes a few business days to clear. Please don’t pay again: we’ll email a receipt when it has.`,
        balanceCents > clearingCents &&
          `The other ${money(balanceCents - clearingCents)} can be paid here after that.`,
        balanceCents < clearingCents &&
          `It is now ${money(clearingCents - balanceCents)} more than you owe, and we will owe you that.`,
      ],
    };
  if (page.isUnconfirmed)
    return {
      look: ['Checking', 'info'],
      heading: 'We can’t confirm your payment yet',
      lines: [
        'Stripe, which takes our online payments, is not answering us just now. If you paid, please don’t pay again: we’ll email a receipt once we hear.',
      ],
    };
  return {
    look,
    heading: `${money(balanceCents)} ${paidCents > 0 ? 'left ' : ''}to pay`,
    lines: [status === 'overdue' ? `It was due on ${due}.` : `Due ${due}.`],
  };
}
