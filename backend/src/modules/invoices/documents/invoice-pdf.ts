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
import { describePaymentTime } from '../../../shared/contract-terms.js';
import { formatCalendarDate, formatDate } from '../../../shared/dates.js';
import { invoiceNumberOf } from '../../../shared/text.js';
import { dueOf, dueTextOf, type PrintedInvoice } from '../invoice.entity.js';
import { BANK_WARNING, drawAmountToPay, drawCharge, drawParties, drawVoidNotice } from './parts.js';

/** A void invoice has nothing to pay, and may name the one that took its place. */
type State = { payUrl: string } | { voidedAt: Date; replacedBy: string | null };

export async function renderInvoice(
  invoice: PrintedInvoice,
  brand: PrintedBrand,
  state: State,
): Promise<NamedBytes> {
  const { document, issuedOn } = invoice;
  const { seller } = document;
  const number = invoiceNumberOf(invoice);
  const isVoid = 'voidedAt' in state;
  const title = `${isVoid ? 'VOID: ' : ''}Tax invoice ${number}`;
  const sheet = new Sheet(
    { Title: title, Author: seller.name, CreationDate: invoice.createdAt },
    brand,
  );
  sheet.masthead(seller.name, number);
  sheet.y += 26;
  if (isVoid) {
    const replaced = state.replacedBy ? ` It is replaced by ${state.replacedBy}.` : '';
    const day = formatDate(state.voidedAt, seller.timeZone);
    drawVoidNotice(sheet, `This invoice was cancelled on ${day}. Do not pay it.${replaced}`);
  }
  sheet.text('Tax invoice', STYLES.title, document.replaces ? 4 : 18);
  if (document.replaces)
    sheet.text(`Replaces ${document.replaces}, which is void.`, STYLES.body, 14);
  drawParties(sheet, 'Billed to', document);
  sheet.pair(
    labelledTexts('Issue date', formatCalendarDate(issuedOn)),
    labelledTexts('Due', dueTextOf(invoice)),
  );
  const under = [
    document.reference && `As agreed in ${document.reference}`,
    document.purchaseOrder && `Purchase order ${document.purchaseOrder}`,
  ].flatMap((text): Column['texts'] => (text ? [[text, STYLES.quiet]] : []));
  drawCharge(sheet, {
    ...invoice,
    texts: [[document.description, STYLES.strong], ...under],
    labels: ['Subtotal', 'GST (10%)', 'Total including GST'],
  });
  if (!isVoid) {
    drawPayment(sheet, invoice);
    drawNotes(sheet, invoice, state.payUrl);
  }
  const bytes = await sheet.finish(`${title} · ${seller.name} · ABN ${seller.abn}`);
  return { name: `${isVoid ? 'VOID-' : ''}${number}.pdf`, mediaType: 'application/pdf', bytes };
}

function drawPayment(sheet: Sheet, invoice: PrintedInvoice) {
  sheet.y += 22;
  const toPay = {
    label: 'Amount due, in Australian dollars',
    cents: invoice.totalCents,
    note: `Payable within ${describePaymentTime(dueOf(invoice).paymentTime)} of issue`,
    bank: invoice.document.bank,
    reference: `Reference ${invoiceNumberOf(invoice)}`,
  };
  drawAmountToPay(sheet, toPay, { after: 16 });
}

const LINK_HEIGHT = 30;

function drawNotes(sheet: Sheet, { document }: PrintedInvoice, payUrl: string) {
  const texts: Column['texts'] = [
    ['See the balance and the ways to pay', { ...STYLES.strong, colour: sheet.palette.primary }],
    [payUrl, { ...STYLES.quiet, size: 8.5 }],
  ];
  sheet.row([{ texts }]);
  sheet.pdf.link(PAGE.margin, sheet.y - LINK_HEIGHT, WIDTH, LINK_HEIGHT, payUrl);
  sheet.y += 12;
  if (document.guaranteeEndsOn) {
    const lastDay = formatCalendarDate(document.guaranteeEndsOn);
    sheet.text(`Your replacement guarantee runs to ${lastDay}.`, STYLES.quiet, 2);
  }
  sheet.text(BANK_WARNING, STYLES.quiet);
}
