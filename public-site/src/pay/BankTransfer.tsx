import type { PayBankDto, PayPageDto } from '@firstday/backend/api';
import { formatMoneyExact, toDollars } from '@firstday/backend/money';
import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { Notice } from '../ui/Notice';
import { useToast } from '../ui/Toast';

export function BankTransfer({ bank, page }: { bank: PayBankDto; page: PayPageDto }) {
  const toast = useToast();
  const [copied, setCopied] = useState<string>();
  // A bank's form wants bare digits.
  const rows = [
    ['Account name', bank.accountName, bank.accountName],
    ['BSB', bank.bsb, bank.bsb.replace('-', '')],
    ['Account number', bank.accountNumber, bank.accountNumber],
    ['Reference', page.number, page.number],
    ['Amount', formatMoneyExact(page.balanceCents), toDollars(page.balanceCents).toFixed(2)],
  ] as const;

  async function copy(label: string, text: string) {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(label);
    } catch {
      toast({ title: 'Not copied.', text: 'Select it, and copy it yourself.', isError: true });
    }
  }

  return (
    <section className="card pay-bank" aria-labelledby="pay-bank">
      <h2 id="pay-bank">{page.canPayOnline ? 'Or pay' : 'Pay'} by bank transfer</h2>
      {bank.hasChanged && (
        <Notice>
          Our bank details have changed since this invoice was issued, so these differ from its PDF.
          Before you pay, confirm them by ringing us on a number that you already have.
        </Notice>
      )}
      <dl className="pay-rows">
        {rows.map(([label, shown, text]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <span>{shown}</span>
              <button
                type="button"
                className="button button-quiet"
                aria-label={`Copy ${label === 'BSB' ? label : label.toLowerCase()}`}
                onClick={() => void copy(label, text)}
              >
                {copied === label ? <Check /> : <Copy />}
              </button>
            </dd>
          </div>
        ))}
      </dl>
      <p className="pay-note" role="status">
        {copied ? `${copied} copied.` : 'A transfer shows here once we have recorded it.'}
      </p>
    </section>
  );
}
