/** Finds the client of each role in a file. */
import type { EntityManager } from 'typeorm';
import { inBatches } from '../batches.js';
import type { Draft } from '../drafts.js';
import { type Findings, quoted } from '../findings.js';
import { textOf } from '../outcome.js';

/** One that is here has an id, and one that the file adds has a draft. */
export type RoleClient = { name: string } & ({ id: number } | { draft: Draft });

interface Lookup {
  wanted: string;
  key: string;
  clients: { id: number; name: string }[];
}

// Locked, so that none is deleted before its roles are written.
const lookup = (key: string, condition: string) => `
  SELECT wanted, ${key} AS key, to_json(ARRAY(
    SELECT json_build_object('id', id, 'name', company_name) FROM client_companies
    WHERE ${condition} ORDER BY id FOR KEY SHARE)) AS clients
  FROM unnest($1::text[]) wanted`;

const BY_NAME = lookup('name_key(wanted)', 'name_key(company_name) = name_key(wanted)');
const BY_EMAIL = lookup(
  'wanted',
  `id = ANY(ARRAY(
     SELECT id FROM client_companies WHERE email = wanted
     UNION SELECT client.id FROM client_companies client JOIN old_spellings ON email = stored WHERE clean = wanted
     UNION SELECT client_company_id FROM leads WHERE email = wanted))`,
);

export class RoleClients {
  readonly created: Draft[] = [];

  private readonly byId = new Map<number, RoleClient>();
  /** Names that differ only as "Acme" and "ACME Pty Ltd" do share one list. */
  private readonly named = new Map<string, RoleClient[]>();
  private readonly addressed = new Map<string, RoleClient[]>();

  constructor(private readonly findings: Findings) {}

  /** Each row's client. A row that has none is skipped, and left out of the result. */
  async find(tx: EntityManager, drafts: Draft[]): Promise<Map<Draft, RoleClient>> {
    const all = (name: string) => drafts.map(({ values }) => textOf(values[name])).filter(Boolean);
    await this.load(tx, BY_NAME, all('companyName'), this.named);
    await this.load(tx, BY_EMAIL, all('email'), this.addressed);
    const found = new Map<Draft, RoleClient>();
    // The rows that can add a client go first, as the others may need it.
    const canAdd = ({ values }: Draft) => Number(Boolean(values.email && values.companyName));
    for (const draft of drafts.toSorted((a, b) => canAdd(b) - canAdd(a))) {
      const client = this.clientOf(draft);
      if (typeof client === 'string') this.findings.skip(draft.row, client);
      else found.set(draft, client);
    }
    return found;
  }

  private async load(tx: EntityManager, sql: string, all: string[], into: typeof this.named) {
    const byKey = new Map<string, RoleClient[]>();
    await inBatches(
      [...new Set(all)],
      () => undefined,
      async (batch) => {
        for (const { wanted, key, clients } of await tx.query<Lookup[]>(sql, [batch])) {
          for (const client of clients)
            if (!this.byId.has(client.id)) this.byId.set(client.id, client);
          const list = byKey.get(key) ?? clients.flatMap(({ id }) => this.byId.get(id) ?? []);
          byKey.set(key, list);
          into.set(wanted, list);
        }
      },
    );
  }

  /** A client, or the reason that there is none. */
  private clientOf({ row, values, exportedId }: Draft): RoleClient | string {
    const [name, email] = [textOf(values.companyName), textOf(values.email)];
    const [named = [], addressed = []] = [this.named.get(name), this.addressed.get(email)];
    const isHere = (client: RoleClient) => 'id' in client;
    // In our own export, two names or two addresses are two clients.
    const isOurs = exportedId !== undefined && Boolean(name && email);
    const [client, other] =
      [
        named.filter((one) => addressed.includes(one)),
        isOurs ? named.filter(isHere) : named,
        isOurs ? [] : name ? addressed.filter(isHere) : addressed,
      ].find(({ length }) => length > 0) ?? [];

    if (other) {
      return `Several clients have the ${named.length > 0 ? `name ${quoted(name)}` : `address ${email}`}, so it could be any of them. Merge them, or give both the client’s name and its email address.`;
    }
    if (client && name && !named.includes(client)) {
      const message = `${quoted(name)} is taken to be the client ${quoted(client.name)}, whose contact has the same email address.`;
      this.findings.warn(message, row);
    }
    if (client) return client;
    if (!name)
      return email
        ? `No client has the address ${email}. Add the client’s name.`
        : 'It names no client.';
    if (!email)
      return `${quoted(name)} is not a client yet. Import your clients first, or add its contact’s email address.`;

    const { contactName = name, phone } = values;
    const draft = { row, values: { companyName: name, email, contactName, phone } };
    const added = { name, draft };
    this.created.push(draft);
    named.push(added);
    addressed.push(added);
    return added;
  }
}
