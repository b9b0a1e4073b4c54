/** Decides, for each row, whether it is a new role or one that its client has already. */
import type { EntityManager } from 'typeorm';
import type { JobRoleStatus } from '../../../modules/jobs/job-role.entity.js';
import { hasEnded } from '../../../modules/jobs/role-rules.js';
import { DAY } from '../../../shared/dates.js';
import { formatSalary } from '../../../shared/money.js';
import { type Draft, keep, type Values } from '../drafts.js';
import { type Findings, quoted } from '../findings.js';
import { blanksOf, type Changes, digestOf, folded, type Known, textOf } from '../outcome.js';
import { type RoleClient, RoleClients } from './role-clients.js';
import { NO_LOCATION, STORED_ROLE } from './role-import.js';

export interface RoleRow {
  draft: Draft;
  client: RoleClient;
  key: string;
  /** The role that it is, if that is here already. */
  knownId?: number;
}

interface StoredRole {
  id: number;
  clientId: number;
  title: string;
  location: string;
  status: JobRoleStatus;
  createdAt: Date;
  key: string | null;
  blanks: string[];
}

const BY_REFERENCE = 'id:';
const isOver = ({ status = 'active' }: Values) => hasEnded(status as JobRoleStatus);

/** Whether a role of the row's client and title could be the row, the surest test first. */
const LIKENESSES: ((role: StoredRole, draft: Draft) => boolean)[] = [
  (role, { values }) =>
    values.createdAt instanceof Date && timeBetween(role, values.createdAt) < 1_000,
  (role, { values }) =>
    values.createdAt instanceof Date
      ? timeBetween(role, values.createdAt) < DAY
      : hasEnded(role.status) === isOver(values),
  // Staff may have typed in an open role before moving the rest. Its date here is then a later one.
  (role, { values }) =>
    !values.createdAt || (role.key === null && !hasEnded(role.status) && !isOver(values)),
];

const timeBetween = ({ createdAt }: StoredRole, date: Date) => Math.abs(+createdAt - +date);

/** "Geelong" is "Geelong, VIC", and a location that is not known may be anywhere. */
function isSamePlace({ location }: StoredRole, values: Values) {
  const [ours, theirs] = [folded(location), folded(values.location)];
  return location === NO_LOCATION || ours.startsWith(theirs) || theirs.startsWith(ours);
}

export class RolePlan implements Changes {
  readonly created: Draft[] = [];
  readonly updated: Known[] = [];
  readonly unsubscribed: string[] = [];
  repeated = 0;
  unchanged = 0;
  rows: RoleRow[] = [];

  private readonly clients: RoleClients;

  constructor(private readonly findings: Findings) {
    this.clients = new RoleClients(findings);
  }

  get createdClients(): Draft[] {
    return this.clients.created;
  }

  async add(tx: EntityManager, drafts: Draft[], onProgress: (share: number) => void) {
    const titled = drafts.filter(({ row, values }) => {
      if (!values.title) this.findings.skip(row, 'It has no title.');
      return values.title;
    });
    for (const draft of titled) this.checkSalary(draft);
    this.rows = this.distinct(titled, await this.clients.find(tx, titled));
    onProgress(0.5);

    const clientIds = this.rows.flatMap(({ client }) => ('id' in client ? client.id : []));
    // What an advert shows is never changed by a file.
    const stored = await tx.query<StoredRole[]>(
      `SELECT id, client_company_id AS "clientId", title, location, status, created_at AS "createdAt", key,
         CASE WHEN published_at IS NULL THEN ${blanksOf(STORED_ROLE)} ELSE '{}' END AS blanks
       FROM job_roles LEFT JOIN imported_roles ON job_role_id = id
       WHERE client_company_id = ANY($1) ORDER BY id`,
      [[...new Set(clientIds)]],
    );
    const matches = matchesOf(this.rows, stored);
    for (const row of this.rows) {
      const role = matches.get(row);
      row.knownId = role?.id;
      row.draft.values.companyName = row.client.name;
      if (role?.key === row.key && row.key.startsWith(BY_REFERENCE))
        this.checkTitle(role, row.draft);
      if (role) this.fill(role, row.draft);
      else this.created.push(row.draft);
    }
    onProgress(1);
  }

  /** The role may have been renamed, or two files may both number their rows from 1. */
  private checkTitle({ title }: StoredRole, { row, values }: Draft) {
    if (folded(title) === folded(values.title)) return;
    this.findings.warn(
      `${quoted(textOf(values.title))} is taken to be ${quoted(title)}, which was imported with the same Job ID. If it is another role, leave that column out.`,
      row,
    );
  }

  private checkSalary(draft: Draft) {
    const { salaryMin, salaryMax, ...others } = draft.values;
    if (typeof salaryMin !== 'number' || typeof salaryMax !== 'number' || salaryMin <= salaryMax)
      return;
    const value = `${formatSalary(salaryMin)} to ${formatSalary(salaryMax)}`;
    this.findings.warn(
      `The salary of ${value} runs backwards. The row is imported without it.`,
      draft.row,
    );
    keep(draft, { label: 'Salary', value });
    draft.values = others;
  }

  /** A client may want the same role many times. So only the same id, or a whole row again, is a repeat. */
  private distinct(drafts: Draft[], clients: Map<Draft, RoleClient>) {
    const seen = new Map<RoleClient, { drafts: Map<string, Draft>; counts: Map<string, number> }>();
    return drafts.flatMap((draft): RoleRow[] => {
      const client = clients.get(draft);
      if (!client) return [];
      const own = seen.get(client) ?? {
        drafts: new Map<string, Draft>(),
        counts: new Map<string, number>(),
      };
      seen.set(client, own);
      const { values, origin, exportedId } = draft;
      const reference = origin?.reference ? BY_REFERENCE + digestOf(origin.reference) : undefined;
      const identity = reference ?? digestOf(JSON.stringify([exportedId, values]));
      const earlier = own.drafts.get(identity);
      // A column headed "Code" may be shared by roles that have nothing else in common.
      if (earlier && folded(earlier.values.title) === folded(values.title)) {
        this.repeated++;
        return [];
      }
      own.drafts.set(identity, draft);
      const base =
        reference ?? digestOf([folded(values.title), folded(values.location), origin?.date].join());
      const count = (own.counts.get(base) ?? 0) + 1;
      own.counts.set(base, count);
      return [{ draft, client, key: `${base}:${count}` }];
    });
  }

  private fill({ id, title, blanks }: StoredRole, { row, values }: Draft) {
    // Half of a range could contradict the half that the role has.
    const hasSalary = !blanks.includes('salaryMin') || !blanks.includes('salaryMax');
    const fills = Object.entries(values).filter(
      ([name, value]) =>
        blanks.includes(name) && value !== NO_LOCATION && !(hasSalary && name.startsWith('salary')),
    );
    if (fills.length === 0) this.unchanged++;
    else
      this.updated.push({ id, row, values: { title }, blanks, fills: Object.fromEntries(fills) });
  }
}

/** Each stored role is at most one row. */
function matchesOf(rows: RoleRow[], stored: StoredRole[]) {
  const byKey = new Map(stored.map((role) => [`${role.clientId} ${role.key ?? ''}`, role]));
  const byId = new Map(stored.map((role) => [`${role.clientId} ${role.id}`, role]));
  const matches = new Map<RoleRow, StoredRole>();
  const taken = new Set<StoredRole>();
  const idOf = ({ client }: RoleRow) => ('id' in client ? client.id : 0);
  for (const row of rows) {
    const { exportedId, values } = row.draft;
    // The export may be another database's, where the same id is another role.
    const exported = byId.get(`${idOf(row)} ${exportedId ?? ''}`);
    const isExported = exported && folded(exported.title) === folded(values.title);
    const role = isExported ? exported : byKey.get(`${idOf(row)} ${row.key}`);
    if (!role || taken.has(role)) continue;
    matches.set(row, role);
    taken.add(role);
  }

  const free = new Map<string, Set<StoredRole>>();
  for (const role of stored.filter((one) => !taken.has(one))) {
    const name = `${role.clientId} ${folded(role.title)}`;
    free.set(name, (free.get(name) ?? new Set<StoredRole>()).add(role));
  }
  for (const isLike of LIKENESSES) {
    for (const row of rows.filter((one) => !matches.has(one))) {
      const { draft, key } = row;
      const namesakes = free.get(`${idOf(row)} ${folded(draft.values.title)}`);
      for (const role of namesakes ?? []) {
        const isAnother = key.startsWith(BY_REFERENCE) && textOf(role.key).startsWith(BY_REFERENCE);
        if (isAnother || !isLike(role, draft) || !isSamePlace(role, draft.values)) continue;
        matches.set(row, role);
        namesakes?.delete(role);
        break;
      }
    }
  }
  return matches;
}
