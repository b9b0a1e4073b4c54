import type { NamedBytes } from '../../../platform/files/files.service.js';
import {
  type Column,
  labelledTexts,
  PAGE,
  type PrintedBrand,
  Sheet,
  STYLES,
  WIDTH,
} from '../../../platform/pdf/sheet.js';
import type { TextStyle } from '../../../platform/pdf/typesetter.js';
import { AGE_KEYS, AGES } from '../../../shared/ageing.js';
import { neutrals } from '../../../shared/brand.js';
import { formatCalendarDate, formatDate } from '../../../shared/dates.js';
import { formatMoneyExact } from '../../../shared/money.js';
import { instantAt } from '../../../shared/wall-time.js';
import {
  BANK_WARNING,
  drawAmountToPay,
  drawParties,
  INSET,
} from '../../invoices/documents/parts.js';
import type { InvoiceDocument } from '../../invoices/invoice.entity.js';
import type { StatementDto } from './statement.dto.js';

export interface Letterhead extends Pick<InvoiceDocument, 'seller' | 'buyer' | 'bank'> {
  today: string;
}

export const periodText = ({ from, to }: StatementDto): string =>
  `${formatCalendarDate(from)} to ${formatCalendarDate(to)}`;

export const balanceText = (cents: number): string =>
  `${formatMoneyExact(Math.abs(cents))}${cents < 0 ? ' in credit' : ''}`;

const SMALL = { size: 9 };
const FINE = { ...STYLES.quiet, size: 8.5 };
const FIGURE_WIDTH = 68;
const DATE_WIDTH = 64;

const figure = (place: number, text: string, style: TextStyle): Column => ({
  x: WIDTH - (place + 1) * FIGURE_WIDTH,
  width: FIGURE_WIDTH,
  texts: [[text, { ...style, align: 'right' }]],
});

/** It holds no time of day, so the same statement is the same bytes all day. */
export async function renderStatement(
  statement: StatementDto,
  letterhead: Letterhead,
  brand: PrintedBrand,
): Promise<NamedBytes> {
  const { seller, today } = letterhead;
  const title = `Statement for ${statement.clientName}`;
  const CreationDate = instantAt(`${today}T00:00`, seller.timeZone);
  const sheet = new Sheet({ Title: title, Author: seller.name, CreationDate }, brand);
  sheet.masthead(seller.name, formatCalendarDate(today));
  sheet.y += 26;
  sheet.text('Statement', STYLES.title, 18);
  drawParties(sheet, 'For', letterhead);
  sheet.pair(
    labelledTexts('Period', periodText(statement)),
    labelledTexts('Closing balance', balanceText(statement.closingBalanceCents)),
  );
  drawLines(sheet, statement);
  drawAgeing(sheet, statement);
  drawHowToPay(sheet, statement, letterhead);
  const bytes = await sheet.finish(`${title} · ${seller.name} · ABN ${seller.abn}`);
  return { name: `Statement-${statement.to}.pdf`, mediaType: 'application/pdf', bytes };
}

/** Room for a line with a few rows of detail. A longer one is cut to fit. */
const TALLEST_LINE = 66;
const LONGEST_DETAIL = 130;

const shortened = (text: string) =>
  text.length > LONGEST_DETAIL ? `${text.slice(0, LONGEST_DETAIL).toWellFormed().trim()}…` : text;

function drawLines(sheet: Sheet, statement: StatementDto) {
  function row(date: string, texts: Column['texts'], amounts: [string, string], style: TextStyle) {
    const details = { x: DATE_WIDTH, width: WIDTH - DATE_WIDTH - 2 * FIGURE_WIDTH, texts };
    const figures = [figure(1, amounts[0], style), figure(0, amounts[1], style)];
    sheet.row([{ width: DATE_WIDTH, texts: [[date, style]] }, details, ...figures], { after: 5 });
    sheet.rule(6);
  }
  const headings = () => {
    row('Date', [['Details', STYLES.label]], ['Amount', 'Balance'], STYLES.label);
  };
  function line(date: string, texts: Column['texts'], amount: string, cents: number, style = {}) {
    if (sheet.y + TALLEST_LINE > PAGE.bottom) {
      sheet.newPage();
      headings();
    }
    row(formatCalendarDate(date), texts, [amount, formatMoneyExact(cents)], { ...SMALL, ...style });
  }
  const strong = { ...STYLES.strong, ...SMALL };
  sheet.y += 14;
  headings();
  line(statement.from, [['Opening balance', strong]], '', statement.openingBalanceCents, strong);
  for (const { date, title, detail, amountCents, balanceCents } of statement.lines) {
    const under: Column['texts'] = detail ? [[shortened(detail.replace(/\s+/g, ' ')), FINE]] : [];
    line(date, [[title, SMALL], ...under], formatMoneyExact(amountCents), balanceCents);
  }
  line(statement.to, [['Closing balance', strong]], '', statement.closingBalanceCents, strong);
  const nothing = statement.lines.length ? '' : 'Nothing was invoiced or paid in this period. ';
  sheet.text(`${nothing}Amounts are in Australian dollars, and include GST.`, FINE, 18);
}

function drawAgeing(sheet: Sheet, { ageing, to }: StatementDto) {
  const ages = AGE_KEYS.map((age): [string, number] => [AGES[age], ageing[`${age}Cents`]]);
  if (ageing.owedBackCents > 0) ages.push(['In credit', -ageing.owedBackCents]);
  if (ages.every(([, cents]) => cents === 0)) return;
  sheet.heading(`Days overdue at ${formatCalendarDate(to)}`);
  const width = (WIDTH - 2 * INSET) / ages.length;
  const columns = ages.map(([label, cents], at): Column => ({
    x: INSET + at * width,
    width,
    texts: [
      [label, STYLES.label],
      [formatMoneyExact(cents), { ...(cents ? STYLES.strong : STYLES.quiet), ...SMALL }],
    ],
  }));
  sheet.row(columns, { fill: neutrals.sand, padding: 12, after: 8 });
  if (ageing.owedBackCents > 0)
    sheet.text(
      'Your credit is in the closing balance, but has not been taken off any other invoice.',
      FINE,
    );
  sheet.y += 10;
}

const LINK_HEIGHT = 28;

function drawHowToPay(sheet: Sheet, { toPay }: StatementDto, { bank, seller, today }: Letterhead) {
  if (toPay.length === 0) {
    sheet.text('There is nothing to pay. Thank you.', STYLES.strong);
    return;
  }
  const only = toPay.length === 1 ? toPay[0]?.number : undefined;
  const unpaid = {
    label: `Unpaid invoices at ${formatCalendarDate(today)}`,
    cents: toPay.reduce((cents, { balanceCents }) => cents + balanceCents, 0),
    bank,
    reference: only ? `Reference ${only}` : 'Use the invoice number as the reference',
  };
  drawAmountToPay(sheet, unpaid, { after: 8, keep: 56 });
  sheet.text(BANK_WARNING, FINE, 10);
  for (const { number, dueAt, balanceCents, clearingCents, payUrl } of toPay) {
    const clearing = clearingCents
      ? `. Your bank debit of ${formatMoneyExact(clearingCents)} is on its way`
      : '';
    const name = `${number}, due ${formatDate(dueAt, seller.timeZone)}${clearing}`;
    const texts: Column['texts'] = [
      [name, { ...STYLES.strong, ...SMALL, colour: sheet.palette.primary }],
      [payUrl, { ...FINE, size: 7.5 }],
    ];
    const amount = figure(0, formatMoneyExact(balanceCents), { ...STYLES.strong, ...SMALL });
    sheet.row([{ width: WIDTH - FIGURE_WIDTH, texts }, amount]);
    sheet.pdf.link(PAGE.margin, sheet.y - LINK_HEIGHT, WIDTH, LINK_HEIGHT, payUrl);
    sheet.y += 7;
  }
}
