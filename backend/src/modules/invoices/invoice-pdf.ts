import type { NamedBytes } from '../../platform/files/files.service.js';
import {
  type Column,
  HALF,
  labelledTexts,
  RIGHT,
  type PrintedBrand,
  Sheet,
  STYLES,
  WIDTH,
} from '../../platform/pdf/sheet.js';
import type { TextStyle } from '../../platform/pdf/typesetter.js';
import { neutrals } from '../../shared/brand.js';
import { formatCalendarDate, formatDateTime } from '../../shared/dates.js';
import { formatMoneyExact } from '../../shared/money.js';
import { invoiceNumberOf } from '../../shared/text.js';
import type { PrintedInvoice } from './invoice.entity.js';

const INSET = 20;

/** A column that ends so many points from the right margin. */
const figure = (fromRight: number, text: string, style: TextStyle, width = 85): Column => ({
  x: WIDTH - fromRight - width,
  width,
  texts: [[text, { ...style, align: 'right' }]],
});

export async function renderInvoice(
  invoice: PrintedInvoice,
  brand: PrintedBrand,
): Promise<NamedBytes> {
  const { seller, guaranteeEndsOn } = invoice.document;
  const number = invoiceNumberOf(invoice.number);
  const sheet = new Sheet(
    {
      Title: `Tax invoice ${number}`,
      Author: seller.name,
      CreationDate: invoice.createdAt,
    },
    brand,
  );
  sheet.masthead(seller.name, number);
  sheet.y += 26;
  sheet.text('Tax invoice', STYLES.title, 18);
  drawParties(sheet, invoice);
  drawCharges(sheet, invoice);
  drawPayment(sheet, invoice);
  if (guaranteeEndsOn) {
    sheet.text(
      `Your replacement guarantee runs to ${formatCalendarDate(guaranteeEndsOn)}.`,
      STYLES.quiet,
      2,
    );
  }
  sheet.text(
    `If you are ever told that our bank details have changed, ring us before you pay.`,
    STYLES.quiet,
  );
  const bytes = await sheet.finish(`Tax invoice ${number} · ${seller.name} · ABN ${seller.abn}`);
  return { name: `${number}.pdf`, mediaType: 'application/pdf', bytes };
}

function drawParties(
  sheet: Sheet,
  { document: { seller, buyer }, issuedOn, dueAt }: PrintedInvoice,
) {
  sheet.pair(
    labelledTexts('Billed to', buyer.name, buyer.email),
    labelledTexts('From', seller.name, `ABN ${seller.abn}`, ...seller.contact),
  );
  sheet.pair(
    labelledTexts('Issue date', formatCalendarDate(issuedOn)),
    labelledTexts('Due', formatDateTime(dueAt, seller.timeZone)),
  );
}

function drawCharges(sheet: Sheet, { document, totalCents, gstCents }: PrintedInvoice) {
  const net = formatMoneyExact(totalCents - gstCents);
  const line = (
    first: Column['texts'],
    [quantity, price, amount]: [string, string, string],
    style: TextStyle,
  ) => {
    const columns = [
      figure(180, quantity, style, 50),
      figure(90, price, style),
      figure(0, amount, style),
    ];
    sheet.row([{ width: WIDTH - 240, texts: first }, ...columns], { after: 8 });
    sheet.rule(10);
  };
  sheet.y += 22;
  line([['Description', STYLES.label]], ['Quantity', 'Unit price', 'Amount'], STYLES.label);
  const under: Column['texts'] = document.reference
    ? [[`As agreed in ${document.reference}`, STYLES.quiet]]
    : [];
  line([[document.description, STYLES.strong], ...under], ['1', net, net], STYLES.body);

  const total = (label: string, amount: string, style: TextStyle) => {
    sheet.row([{ x: RIGHT, width: 130, texts: [[label, style]] }, figure(0, amount, style, 100)], {
      after: 6,
    });
  };
  total('Subtotal', net, STYLES.quiet);
  total('GST (10%)', formatMoneyExact(gstCents), STYLES.quiet);
  total('Total including GST', formatMoneyExact(totalCents), { ...STYLES.strong, size: 11 });
}

function drawPayment(sheet: Sheet, { number, totalCents, document: { bank } }: PrintedInvoice) {
  const light = { colour: sheet.palette.onPrimaryMuted };
  const bright = { ...STYLES.strong, colour: neutrals.surface };
  sheet.y += 22;
  sheet.row(
    [
      {
        x: INSET,
        width: HALF - INSET,
        texts: [
          ['Amount due, in Australian dollars', { ...STYLES.label, ...light }],
          [
            formatMoneyExact(totalCents),
            { ...STYLES.title, size: 28, leading: 1.3, colour: neutrals.surface },
          ],
          ['Payable within 24 hours of issue', light],
        ],
      },
      {
        x: RIGHT,
        width: HALF - INSET,
        texts: [
          ['Pay by bank transfer', { ...STYLES.label, ...light }],
          [bank.accountName, bright],
          [`BSB ${bank.bsb} · Account ${bank.accountNumber}`, bright],
          [`Reference ${invoiceNumberOf(number)}`, light],
        ],
      },
    ],
    { fill: sheet.palette.primary, padding: 18, after: 20 },
  );
}
