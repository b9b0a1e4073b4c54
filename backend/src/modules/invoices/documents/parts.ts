/** What invoices, credit notes and statements draw alike. */
import {
  type Column,
  HALF,
  labelledTexts,
  RIGHT,
  type Sheet,
  STYLES,
  WIDTH,
} from '../../../platform/pdf/sheet.js';
import type { TextStyle } from '../../../platform/pdf/typesetter.js';
import { neutrals, tones } from '../../../shared/brand.js';
import { formatMoneyExact } from '../../../shared/money.js';
import type { InvoiceDocument } from '../invoice.entity.js';

export const INSET = 20;
const RULES_AND_TOTALS = 100;

/** A column that ends so many points from the right margin. */
const figure = (fromRight: number, text: string, style: TextStyle, width = 85): Column => ({
  x: WIDTH - fromRight - width,
  width,
  texts: [[text, { ...style, align: 'right' }]],
});

export function drawParties(
  sheet: Sheet,
  label: string,
  { seller, buyer }: Pick<InvoiceDocument, 'seller' | 'buyer'>,
): void {
  sheet.pair(
    labelledTexts(
      label,
      buyer.name,
      buyer.tradingAs ? `Trading as ${buyer.tradingAs}` : null,
      buyer.abn ? `ABN ${buyer.abn}` : null,
      buyer.email,
    ),
    labelledTexts('From', seller.name, `ABN ${seller.abn}`, ...seller.contact),
  );
}

export function drawVoidNotice(sheet: Sheet, text: string): void {
  const colour = tones.danger.ink;
  const texts: Column['texts'] = [
    ['VOID', { ...STYLES.title, colour }],
    [text, { ...STYLES.strong, colour }],
  ];
  sheet.row([{ x: INSET, width: WIDTH - 2 * INSET, texts }], {
    fill: tones.danger.fill,
    padding: 14,
    after: 18,
  });
}

interface Charge {
  texts: Column['texts'];
  totalCents: number;
  gstCents: number;
  /** For the price before GST, the GST, and their total. */
  labels: [string, string, string];
}

export function drawCharge(sheet: Sheet, { texts, totalCents, gstCents, labels }: Charge): void {
  const net = formatMoneyExact(totalCents - gstCents);
  const width = WIDTH - 240;
  const line = (
    first: Column['texts'],
    [quantity, price, amount]: [string, string, string],
    style: TextStyle,
    keep: number,
  ) => {
    const columns = [
      figure(180, quantity, style, 50),
      figure(90, price, style),
      figure(0, amount, style),
    ];
    sheet.row([{ width, texts: first }, ...columns], { after: 8, keep });
    sheet.rule(10);
  };
  sheet.y += 22;
  // The headings, the line and its totals stay on one page.
  const rest = sheet.heightOf({ width, texts }) + RULES_AND_TOTALS;
  line([['Description', STYLES.label]], ['Quantity', 'Unit price', 'Amount'], STYLES.label, rest);
  line(texts, ['1', net, net], STYLES.body, 0);

  const total = (label: string, amount: string, style: TextStyle) => {
    sheet.row([{ x: RIGHT, width: 150, texts: [[label, style]] }, figure(0, amount, style, 80)], {
      after: 6,
    });
  };
  total(labels[0], net, STYLES.quiet);
  total(labels[1], formatMoneyExact(gstCents), STYLES.quiet);
  total(labels[2], formatMoneyExact(totalCents), { ...STYLES.strong, size: 11 });
}

export const BANK_WARNING =
  'If you are ever told that our bank details have changed, ring us before you pay.';

interface AmountToPay {
  label: string;
  cents: number;
  /** Under the amount. */
  note?: string;
  bank: InvoiceDocument['bank'];
  reference: string;
}

export function drawAmountToPay(
  sheet: Sheet,
  { label, cents, note, bank, reference }: AmountToPay,
  spacing: { after: number; keep?: number },
): void {
  const light = { colour: sheet.palette.onPrimaryMuted };
  const bright = { ...STYLES.strong, colour: neutrals.surface };
  const amount: Column['texts'] = [
    [label, { ...STYLES.label, ...light }],
    [
      formatMoneyExact(cents),
      { ...STYLES.title, size: 28, leading: 1.3, colour: neutrals.surface },
    ],
  ];
  if (note) amount.push([note, light]);
  const transfer: Column['texts'] = [
    ['Pay by bank transfer', { ...STYLES.label, ...light }],
    [bank.accountName, bright],
    [`BSB ${bank.bsb} · Account ${bank.accountNumber}`, bright],
    [reference, light],
  ];
  const width = HALF - INSET;
  sheet.row(
    [
      { x: INSET, width, texts: amount },
      { x: RIGHT, width, texts: transfer },
    ],
    { fill: sheet.palette.primary, padding: 18, ...spacing },
  );
}
