import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { addressesIn } from '../../../platform/email-address.js';
import { formatAbn } from '../../../shared/parties.js';
import type { XeroContact } from '../connection/shapes.js';
import { XeroApi } from '../connection/xero-api.js';
import { isSameText, nameForXero } from './documents.js';
import { occasionOf, type Pair } from './pair.js';

const MOST_MERGES = 5;

const digitsOf = (abn?: string | null) => abn?.replace(/\D/g, '') ?? '';

/**
 * Finds or makes the contact for an invoice's buyer. A client's contacts are read from its invoices,
 * so merging two clients leaves nothing to bring up to date.
 */
@Injectable()
export class XeroContacts {
  constructor(
    private readonly db: EntityManager,
    private readonly api: XeroApi,
  ) {}

  /** The surest sign is tried first. A contact with another ABN is another business. */
  async find(pair: Pair): Promise<XeroContact | undefined> {
    const { buyer } = pair.invoice.document;
    const abn = digitsOf(buyer.abn);
    const earlier = await this.earlierContacts(pair);
    const searches = [
      () => this.byId(pair, earlier.find(({ name }) => isSameText(name, buyer.name))?.id),
      () => this.byName(pair, buyer.name),
      () => this.byAbn(pair, abn),
      () => this.byId(pair, earlier[0]?.id),
      async () => (buyer.tradingAs ? this.byName(pair, buyer.tradingAs) : []),
    ];
    for (const search of searches) {
      const found = (await search()).find(
        ({ ContactStatus, TaxNumber }) =>
          ContactStatus === 'ACTIVE' && (!abn || [abn, ''].includes(digitsOf(TaxNumber))),
      );
      if (found) return found;
    }
    return undefined;
  }

  /** Fills a known contact's blanks, and changes nothing that the bookkeeper has entered. */
  async findOrCreate(pair: Pair): Promise<string> {
    const { tenantId } = pair.link;
    const { buyer } = pair.invoice.document;
    const occasion = occasionOf(pair);
    const known = await this.find(pair);
    const [abn, email] = [digitsOf(buyer.abn), addressesIn(buyer.email)[0]];
    const details = {
      ...(abn && !known?.TaxNumber && { TaxNumber: abn }),
      // Xero takes no accents in an address.
      ...(email && /^[!-~]+$/.test(email) && !known?.EmailAddress && { EmailAddress: email }),
    };
    if (known) {
      const { ContactID } = known;
      const write = { path: `Contacts/${ContactID}`, occasion };
      if (Object.keys(details).length > 0)
        await this.api.update(tenantId, 'Contacts', { ContactID, ...details }, write);
      return ContactID;
    }
    const isNameTaken = abn && (await this.byName(pair, buyer.name)).length > 0;
    const Name = nameForXero(isNameTaken ? `${buyer.name} (ABN ${formatAbn(abn)})` : buyer.name);
    const made = await this.api.create(tenantId, 'Contacts', { Name, ...details }, { occasion });
    return made.ContactID;
  }

  /** Newest first. */
  private earlierContacts({ invoice, link }: Pair) {
    return this.db.query<{ id: string; name: string }[]>(
      `SELECT link.contact_id AS id, row.document #>> '{buyer,name}' AS name
       FROM invoices row JOIN xero_invoices link ON link.invoice_id = row.id
       WHERE row.client_company_id = $1 AND link.tenant_id = $2 AND link.contact_id IS NOT NULL
       ORDER BY row.id DESC`,
      [invoice.clientCompanyId, link.tenantId],
    );
  }

  /** Follows it to the contact that it was merged into. */
  private async byId({ link }: Pair, first: string | undefined): Promise<XeroContact[]> {
    for (let id = first, merges = 0; id && merges <= MOST_MERGES; merges++) {
      const contact = await this.api.get(link.tenantId, 'Contacts', id);
      if (!contact.MergedToContactID) return [contact];
      id = contact.MergedToContactID;
    }
    return [];
  }

  /** By search, as a `where` would read quotes in the name as its own. */
  private async byName({ link }: Pair, name: string) {
    const query = { searchTerm: nameForXero(name) };
    const found = await this.api.list(link.tenantId, 'Contacts', query);
    return found.filter(({ Name }) => isSameText(Name, name));
  }

  private async byAbn({ link }: Pair, abn: string) {
    if (!abn) return [];
    const where = `TaxNumber=="${abn}" OR TaxNumber=="${formatAbn(abn)}"`;
    return this.api.list(link.tenantId, 'Contacts', { where });
  }
}
