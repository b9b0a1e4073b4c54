/** The operations of Xero's accounting API, on one organisation's books. */
import { Invalid } from './books.js';

const COMMON = ['where', 'order', 'page', 'pageSize'];
const PARAMETERS = {
  Accounts: ['where', 'order'],
  Contacts: [...COMMON, 'searchTerm', 'includeArchived'],
  CreditNotes: COMMON,
  Invoices: [...COMMON, 'InvoiceNumbers'],
  Payments: COMMON,
};

/** What a POST goes by, when the record has no id. */
const NATURAL_KEYS = {
  Contacts: 'Name',
  Invoices: 'InvoiceNumber',
  CreditNotes: 'CreditNoteNumber',
};

/** A list that is not paged has no lines. */
const withoutLines = (one) => (one.LineItems ? { ...one, LineItems: [] } : one);

/** An invoice on its own leaves these out while it has none. A list has them. */
const withoutBlanks = (one) => ({
  ...one,
  ...(one.AmountPaid === 0 && { Payments: undefined }),
  ...(one.AmountCredited === 0 && { AmountCredited: undefined, CreditNotes: undefined }),
});

/** Returns the body and the name of its schema, or nothing for a 404. */
export function operate(books, { method, path, query, body, since, largestPage }) {
  const [kind, id, part, partId] = path.split('/');
  if (!PARAMETERS[kind]) return undefined;
  const idField = `${kind.slice(0, -1)}ID`;
  const record = id && books[kind].find((one) => one[idField] === id);
  if (id && !record) return undefined;
  if (part) return allocate(books, record, method, body, partId);

  const reply = (records, trim, more = {}) => ({
    schema: kind,
    body: { ...more, [kind]: records.map((one) => trim(books.show(kind, one))) },
  });
  if (method === 'GET' && record) return reply([record], withoutBlanks);
  if (method === 'GET') {
    const found = search(books[kind], kind, query, since);
    if (!query.page) return reply(found, withoutLines);
    const [page, pageSize] = [Number(query.page), Math.min(query.pageSize ?? 100, largestPage)];
    const pageCount = Math.ceil(found.length / pageSize);
    const pagination = { page, pageSize, pageCount, itemCount: found.length };
    return reply(found.slice((page - 1) * pageSize, page * pageSize), (one) => one, { pagination });
  }
  const save = (fields) => {
    const key = fields[idField] ? idField : NATURAL_KEYS[kind];
    const known =
      method === 'POST' && (record ?? books[kind].find((one) => one[key] === fields[key]));
    if (kind === 'Contacts') return known ? books.touch(known, fields) : books.addContact(fields);
    return known ? books.changeDocument(known, fields) : books.addDocument(kind, fields);
  };
  return reply(body[kind].map(save), withoutBlanks);
}

function allocate(books, note, method, body, allocationId) {
  if (method === 'DELETE') {
    const allocation = books.allocations.find((one) => one.AllocationID === allocationId);
    if (!allocation) return undefined;
    books.unallocate(allocation);
    return { schema: 'Allocation', body: { ...books.showAllocation(allocation), IsDeleted: true } };
  }
  const Allocations = body.Allocations.map(({ Invoice, Amount, Date }) => {
    const invoice = books.Invoices.find(({ InvoiceID }) => InvoiceID === Invoice.InvoiceID);
    if (!Date) throw new Invalid('An allocation needs a date');
    return books.showAllocation(books.allocate(note, invoice, Amount, Date));
  });
  return { schema: 'Allocations', body: { Allocations } };
}

function search(records, kind, query, since) {
  const unknown = Object.keys(query).find((name) => !PARAMETERS[kind].includes(name));
  if (unknown) throw new Error(`${kind} takes no ${unknown}`);
  const { where, order, searchTerm, InvoiceNumbers, includeArchived } = query;
  const found = records.filter(
    (one) =>
      (!since || one.updatedAt >= since) &&
      (!where || meets(one, where)) &&
      (!searchTerm || one.Name.toLowerCase().includes(searchTerm.toLowerCase())) &&
      (!InvoiceNumbers || InvoiceNumbers.split(',').includes(one.InvoiceNumber)) &&
      (includeArchived || one.ContactStatus !== 'ARCHIVED'),
  );
  return order ? found.toSorted((a, b) => a[order].localeCompare(b[order])) : found;
}

const meets = (record, where) =>
  where.split(' OR ').some((either) =>
    either.split(' AND ').every((condition) => {
      const [, field, text] = /^(\w+)=="([^"]*)"$/.exec(condition) ?? [];
      if (field) return record[field] === text;
      const [, ...day] = /^Date>=DateTime\((\d{4}),(\d\d),(\d\d)\)$/.exec(condition);
      return record.Date >= day.join('-');
    }),
  );
