/** One organisation's books, with Xero's rules. Amounts are dollars, and days are ISO dates. */
import { randomUUID } from 'node:crypto';

export class Invalid extends Error {}

const rounded = (dollars) => Math.round(dollars * 100) / 100;
const sum = (list, of = (one) => one.Amount) =>
  rounded(list.reduce((all, one) => all + of(one), 0));
const stamp = (time) => `/Date(${new Date(time).getTime()}+0000)/`;
const isLive = ({ Status }) => !['VOIDED', 'DELETED'].includes(Status);

const account = (Code, Name, Type, Class, more = {}) => ({
  ...{ AccountID: randomUUID(), Code, Name, Type, Class, Status: 'ACTIVE' },
  ...more,
});

export class Books {
  tenantId = randomUUID();
  Contacts = [];
  Invoices = [];
  CreditNotes = [];
  Payments = [];
  allocations = [];
  Accounts = [
    account('090', 'Business Bank Account', 'BANK', 'ASSET'),
    account('200', 'Sales', 'REVENUE', 'REVENUE'),
    account('210', 'Old Sales', 'REVENUE', 'REVENUE', { Status: 'ARCHIVED' }),
    account('260', 'Other Revenue', 'REVENUE', 'REVENUE'),
    account('400', 'Advertising', 'EXPENSE', 'EXPENSE'),
  ];

  constructor(
    readonly name,
    private readonly clock,
  ) {}

  touch(record, changes = {}) {
    return Object.assign(record, changes, { updatedAt: this.clock.now() });
  }

  invoice(number) {
    return this.Invoices.findLast(({ InvoiceNumber }) => InvoiceNumber === number);
  }

  addContact(fields) {
    const isTaken = this.Contacts.some(
      (one) =>
        one.ContactStatus === 'ACTIVE' && one.Name.toLowerCase() === fields.Name.toLowerCase(),
    );
    if (isTaken) throw new Invalid('The contact name must be unique across all active contacts');
    const contact = this.touch({ ContactID: randomUUID(), ContactStatus: 'ACTIVE', ...fields });
    this.Contacts.push(contact);
    return contact;
  }

  /** `kind` is Invoices or CreditNotes. */
  addDocument(kind, fields) {
    const name = kind.slice(0, -1);
    const number = `${name}Number`;
    if (this[kind].some((one) => isLive(one) && one[number] === fields[number]))
      throw new Invalid(`${name} # must be unique`);
    const document = { [`${name}ID`]: randomUUID(), Status: 'DRAFT', ...this.checked(fields) };
    this[kind].push(this.touch(document));
    return document;
  }

  changeDocument(document, fields) {
    if (!isLive(document)) throw new Invalid('Invoice not of valid status for modification');
    const isApplied = this.dueOn(document) !== totalOf(document);
    if (isApplied && (fields.LineItems || fields.Status))
      throw new Invalid(
        'This document cannot be edited as it has a payment or credit allocated to it',
      );
    const allowed = document.Status === 'AUTHORISED' ? 'VOIDED' : 'DELETED';
    if (![undefined, 'AUTHORISED', allowed].includes(fields.Status))
      throw new Invalid('Invoice not of valid status for modification');
    return this.touch(document, this.checked(fields));
  }

  /** A payment of an invoice, or a refund of a credit note. */
  pay(document, Amount, Date, Reference = undefined) {
    this.assertRoom(document, Amount);
    const payment = { PaymentID: randomUUID(), Status: 'AUTHORISED', Amount, Date, Reference };
    this.Payments.push(this.touch(payment, { document: this.touch(document) }));
    return payment;
  }

  deletePayment(payment) {
    this.touch(this.touch(payment, { Status: 'DELETED' }).document);
  }

  /** `from` is a credit note, or an object with an `OverpaymentID` or a `PrepaymentID`. */
  allocate(from, invoice, Amount, Date) {
    this.assertRoom(invoice, Amount);
    if (from.CreditNoteID) this.assertRoom(from, Amount);
    if (from.Contact && from.Contact.ContactID !== invoice.Contact.ContactID)
      throw new Invalid('The invoice must have the same contact');
    const allocation = { AllocationID: randomUUID(), Amount, Date, from, invoice };
    this.allocations.push(allocation);
    for (const side of [from, invoice]) this.touch(side);
    return allocation;
  }

  unallocate(allocation) {
    this.allocations = this.allocations.filter((one) => one !== allocation);
    for (const side of [allocation.from, allocation.invoice]) this.touch(side);
  }

  /** A record as the API gives it. */
  show(kind, { updatedAt, document, ...fields }) {
    const shown = { ...fields, UpdatedDateUTC: updatedAt && stamp(updatedAt) };
    if (kind === 'Invoices') return { ...shown, ...this.figuresOfInvoice(fields.InvoiceID) };
    if (kind === 'CreditNotes') return { ...shown, ...this.figuresOfCredit(fields.CreditNoteID) };
    if (kind !== 'Payments') return shown;
    const { InvoiceID, CreditNoteID } = document;
    // A refund gives its credit note as an invoice.
    const Type = InvoiceID ? 'ACCREC' : 'ACCRECCREDIT';
    const paid = { Invoice: { Type, InvoiceID: InvoiceID ?? CreditNoteID } };
    const PaymentType = InvoiceID ? 'ACCRECPAYMENT' : 'ARCREDITPAYMENT';
    return { ...shown, ...paid, PaymentType, Date: stamp(fields.Date), IsReconciled: true };
  }

  showAllocation({ AllocationID, Amount, Date, invoice: { InvoiceID } }) {
    return { AllocationID, Amount, Date: stamp(Date), Invoice: { InvoiceID } };
  }

  private figuresOfInvoice(id) {
    const invoice = this.Invoices.find(({ InvoiceID }) => InvoiceID === id);
    const allocations = this.allocationsOf(invoice);
    const applied = (key) =>
      allocations
        .filter(({ from }) => from[key])
        .map(({ from, Amount, Date }) => ({
          [key]: from[key],
          ...(from.CreditNoteID && { CreditNoteNumber: from.CreditNoteNumber }),
          AppliedAmount: Amount,
          Date: stamp(Date),
        }));
    return {
      ...this.figuresOf(invoice),
      DueDate: invoice.DueDate && stamp(invoice.DueDate),
      AmountDue: isLive(invoice) ? this.dueOn(invoice) : 0,
      AmountPaid: sum(this.paymentsOf(invoice)),
      AmountCredited: sum(allocations),
      CreditNotes: applied('CreditNoteID'),
      Overpayments: applied('OverpaymentID'),
      Prepayments: applied('PrepaymentID'),
    };
  }

  private figuresOfCredit(id) {
    const note = this.CreditNotes.find(({ CreditNoteID }) => CreditNoteID === id);
    return {
      ...this.figuresOf(note),
      RemainingCredit: isLive(note) ? this.dueOn(note) : 0,
      Allocations: this.allocationsOf(note).map((one) => this.showAllocation(one)),
    };
  }

  private figuresOf(document) {
    const { ContactID, Name } = this.contactOf(document);
    const [Total, TotalTax] = [totalOf(document), taxOf(document)];
    const isSettled = document.Status === 'AUTHORISED' && this.dueOn(document) === 0;
    return {
      ...{ Total, TotalTax, SubTotal: rounded(Total - TotalTax) },
      Contact: { ContactID, Name },
      Status: isSettled ? 'PAID' : document.Status,
      Date: stamp(document.Date),
      Payments: this.paymentsOf(document).map(({ PaymentID, Amount, Date, Reference }) => ({
        ...{ PaymentID, Amount, Reference },
        Date: stamp(Date),
      })),
    };
  }

  private checked(fields) {
    if (fields.Contact && this.contactOf(fields)?.ContactStatus !== 'ACTIVE')
      throw new Invalid('The contact has been archived, or does not exist');
    for (const { AccountCode } of fields.LineItems ?? [])
      if (this.Accounts.find(({ Code }) => Code === AccountCode)?.Status !== 'ACTIVE')
        throw new Invalid(`Account code '${AccountCode}' is not a valid code for this document`);
    return fields;
  }

  private assertRoom(document, amount) {
    if (document.Status !== 'AUTHORISED') throw new Invalid('The document must be authorised');
    if (amount <= 0 || amount > this.dueOn(document))
      throw new Invalid('The amount exceeds the amount outstanding on this document');
  }

  private contactOf({ Contact }) {
    return this.Contacts.find(({ ContactID }) => ContactID === Contact.ContactID);
  }

  private paymentsOf(document) {
    return this.Payments.filter((one) => one.document === document && isLive(one));
  }

  private allocationsOf(document) {
    return this.allocations.filter(({ from, invoice }) => [from, invoice].includes(document));
  }

  private dueOn(document) {
    const applied = [...this.paymentsOf(document), ...this.allocationsOf(document)];
    return rounded(totalOf(document) - sum(applied));
  }
}

const isInclusive = ({ LineAmountTypes }) => LineAmountTypes === 'Inclusive';

const taxOf = (document) =>
  sum(
    document.LineItems,
    ({ TaxAmount, Quantity, UnitAmount }) =>
      TaxAmount ?? (Quantity * UnitAmount) / (isInclusive(document) ? 11 : 10),
  );

const totalOf = (document) =>
  rounded(
    sum(document.LineItems, ({ Quantity, UnitAmount }) => Quantity * UnitAmount) +
      (isInclusive(document) ? 0 : taxOf(document)),
  );
