/**
 * SQL for whose work a record is, where it has no owner of its own. Lists, Today and alerts share
 * these rules. Work whose owner has left, or may not open it, is nobody's.
 */
import {
  ACCESS_LEVELS,
  type AccessLevel,
  levelsWith,
  type Permission,
} from '../../shared/permissions.js';
import { OPEN_STAGES } from '../../shared/pipeline.js';

const listed = (words: readonly string[]) => `('${words.join("', '")}')`;

const activeAt = (levels: AccessLevel[]) =>
  `FROM staff WHERE staff.is_active AND staff.role IN ${listed(levels)}`;

/** The id if it is one of theirs, or else null. The team is read once, however many rows there are. */
function ifAt(levels: AccessLevel[], id: string) {
  const ids = `ARRAY(SELECT staff.id ${activeAt(levels)} ORDER BY 1)`;
  return `(${ids})[array_position(${ids}, ${id})]`;
}

export const ifAllowed = (permission: Permission, id: string): string =>
  ifAt(levelsWith(permission), id);

const assigneeIn = (table: string, id: string) =>
  `(SELECT parent.assigned_to FROM ${table} parent WHERE parent.id = ${id})`;

/** A role is its owner's, or else its client's owner's. For a query that has joined the two. */
export const roleOwnerIn = (role: string, client: string): string =>
  ifAllowed('hiring.manage', `coalesce(${role}.assigned_to, ${client}.assigned_to)`);

const ROLES =
  'job_roles its_role JOIN client_companies its_client ON its_client.id = its_role.client_company_id';
const ITS_OWNER = roleOwnerIn('its_role', 'its_client');

/** Its applications, shortlist, interviews and placements go with it. */
export const roleOwnerOf = (roleId: string): string =>
  `(SELECT ${ITS_OWNER} FROM ${ROLES} WHERE its_role.id = ${roleId})`;

/** Each place that a candidate holds in the pipeline of an open role that has an owner. */
export const OWNED_PLACES = `SELECT place.id, place.candidate_id, ${ITS_OWNER} AS owner_id
  FROM ${ROLES} JOIN applications place ON place.job_role_id = its_role.id
  WHERE its_role.status IN ('active', 'paused') AND place.is_current
    AND place.stage IN ${listed(OPEN_STAGES)} AND ${ITS_OWNER} IS NOT NULL`;

/** A candidate goes with the latest role that they are still in the running for. */
export const candidateOwnerOf = (candidateId: string): string =>
  `(SELECT owner_id FROM (${OWNED_PLACES}) owned
    WHERE owned.candidate_id = ${candidateId} ORDER BY owned.id DESC LIMIT 1)`;

/** A proposal goes with its client, or with its lead until it has one. */
export const proposalOwnerIn = (row: string): string =>
  ifAllowed(
    'proposals.manage',
    `CASE WHEN ${row}.client_company_id IS NULL THEN ${assigneeIn('leads', `${row}.lead_id`)}
      ELSE ${assigneeIn('client_companies', `${row}.client_company_id`)} END`,
  );

/** A call is its host's. An older one with no host goes with its lead. */
export const callOwnerIn = (row: string): string =>
  ifAllowed('leads.manage', `coalesce(${row}.host_id, ${assigneeIn('leads', `${row}.lead_id`)})`);

/** Invoices are the bookkeeper's, whoever won the client. With none or several, the client's owner decides. */
export const invoiceOwnerIn = (row: string): string => `coalesce(
  (SELECT min(staff.id) ${activeAt(['bookkeeper'])} HAVING count(*) = 1),
  ${ifAllowed('invoices.manage', assigneeIn('client_companies', `${row}.client_company_id`))})`;

/** The owner of the record that a row, such as a follow-up or a mail, is about. */
export const subjectOwnerIn = (row: string): string => `CASE
  WHEN ${row}.invoice_id IS NOT NULL
    THEN (SELECT ${invoiceOwnerIn('about')} FROM invoices about WHERE about.id = ${row}.invoice_id)
  WHEN ${row}.proposal_id IS NOT NULL
    THEN (SELECT ${proposalOwnerIn('about')} FROM proposals about WHERE about.id = ${row}.proposal_id)
  WHEN ${row}.lead_id IS NOT NULL THEN ${assigneeIn('leads', `${row}.lead_id`)}
  WHEN ${row}.job_role_id IS NOT NULL THEN ${roleOwnerOf(`${row}.job_role_id`)}
  WHEN ${row}.candidate_id IS NOT NULL THEN ${candidateOwnerOf(`${row}.candidate_id`)}
  ELSE ${assigneeIn('client_companies', `${row}.client_company_id`)} END`;

/** A mail is its writer's. One that Firstday wrote goes with its record. */
export const mailOwnerIn = (row: string): string =>
  `coalesce(${row}.sent_by, ${subjectOwnerIn(row)})`;

/** The id of an active member who may read a row, or else null. */
export function ifReader(
  id: string,
  isVisible: (viewer: { level: AccessLevel }) => string,
): string {
  const levels = ACCESS_LEVELS.map((level) => `WHEN '${level}' THEN ${isVisible({ level })}`);
  return `(SELECT reader.id FROM staff reader WHERE reader.id = (SELECT ${id})
    AND reader.is_active AND CASE reader.role ${levels.join(' ')} END)`;
}

/** A staff member's id, null for nobody, or undefined for anyone. */
export type Whose = number | null | undefined;

export const isOwnedBy = (owner: string, whose: Whose): string =>
  whose === undefined ? 'true' : `${owner} ${whose === null ? 'IS NULL' : `= ${whose}`}`;
