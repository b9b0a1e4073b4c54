import fc from 'fast-check';
import { inTransaction } from '../../src/platform/database/transaction.js';
import { useAgency } from '../support/agency.js';
import { setUpBilling } from '../support/billing.js';
import { addMatch, inDays } from '../support/hiring.js';
import {
  addCandidate,
  addClient,
  addLead,
  addProposal,
  addRole,
  atOnce,
  created,
} from '../support/records.js';

const agency = useAgency();
beforeAll(() => setUpBilling(agency));

const RACES = Number(process.env.FUZZ_RUNS ?? 80);
const CLIENTS = '/api/admin/client-companies';
const CANDIDATES = '/api/admin/candidates';

let tangles = 0;

/** Records that all touch: the lead and a candidate have the address of the client's contact. */
async function addTangle() {
  // An erasure reads every row that has the name, so each tangle has its own.
  const fullName = `Jo Citizen${String(++tangles).replace(/\d/g, (digit) => 'bcdfghjklm'[digit])}a`;
  const [client, otherClient, otherLead, otherCandidate] = await Promise.all([
    addClient(agency, { contactName: fullName }),
    addClient(agency, { contactName: fullName }),
    addLead(agency, { fullName }),
    addCandidate(agency, { fullName }),
  ]);
  const [lead, candidate, role] = await Promise.all([
    addLead(agency, { fullName, email: client.email }),
    addCandidate(agency, { fullName, email: client.email }),
    addRole(agency, { clientCompanyId: client.id }),
  ]);
  const [proposal, match, application] = await Promise.all([
    addProposal(agency, { clientCompanyId: client.id, jobRoleId: role.id }),
    addMatch(agency, role, candidate),
    created(
      post('/api/admin/applications', { jobRoleId: role.id, candidateId: otherCandidate.id }),
    ),
  ]);
  return {
    client,
    otherClient,
    lead,
    otherLead,
    candidate,
    otherCandidate,
    role,
    proposal,
    match,
    application,
  };
}

const post = (...call) => agency.staff.post(...call);
const remove = (path) => agency.staff.delete(path);
const merge = (path, kept, other) => post(`${path}/${kept.id}/merge`, { otherId: other.id });
const screenOf = ({ id }) => `/api/admin/applications/${id}/phone-screen`;

const ACTIONS = {
  sign: ({ proposal }) =>
    agency.stranger.post(`/api/proposals/${proposal.token}/sign`, { signerName: 'Jo Citizen' }),
  mergeClientAway: ({ client, otherClient }) => merge(CLIENTS, otherClient, client),
  mergeIntoClient: ({ client, otherClient }) => merge(CLIENTS, client, otherClient),
  mergeLead: ({ lead, otherLead }) => merge('/api/leads', otherLead, lead),
  mergeCandidate: ({ candidate, otherCandidate }) => merge(CANDIDATES, otherCandidate, candidate),
  convert: ({ lead }) => post(`/api/leads/${lead.id}/convert-to-client`),
  place: ({ match }) =>
    post('/api/admin/placements', {
      matchId: match.id,
      startDate: inDays(agency, match.id % 4 ? 7 : -1).slice(0, 10),
      feeCents: 3500_00,
    }),
  present: ({ application }) =>
    post('/api/admin/applications/bulk-move', { ids: [application.id], stage: 'presented' }),
  turnDown: ({ application }) =>
    post('/api/admin/applications/bulk-reject', { ids: [application.id], reason: 'Too far away' }),
  noAnswer: ({ application }) => post(`${screenOf(application)}/no-answer`),
  screen: ({ application }) => post(`${screenOf(application)}/finish`, { isScreened: true }),
  eraseLead: ({ lead }) => remove(`/api/leads/${lead.id}/personal-data`),
  eraseCandidate: ({ candidate }) => remove(`${CANDIDATES}/${candidate.id}/personal-data`),
  deleteClient: ({ client }) => remove(`${CLIENTS}/${client.id}`),
  deleteLead: ({ lead }) => remove(`/api/leads/${lead.id}`),
  deleteRole: ({ role }) => remove(`/api/admin/job-roles/${role.id}`),
  deleteCandidate: ({ candidate }) => remove(`${CANDIDATES}/${candidate.id}`),
  deleteProposal: ({ proposal }) => remove(`/api/proposals/${proposal.id}`),
};

const retries = () => agency.log.filter(({ msg }) => msg?.includes('lost a race')).length;

test('a deadlock is retried, and each side is written once', async () => {
  const ids = [(await addLead(agency)).id, (await addLead(agency)).id];
  const holding = [];
  const held = ids.map(() => new Promise((resolve) => holding.push(resolve)));
  const mark = (tx, id) =>
    tx.query(`UPDATE leads SET full_name = full_name || '!' WHERE id = ${id}`);
  await atOnce(2, (side) =>
    inTransaction(agency.db, async (tx) => {
      await mark(tx, ids[side]);
      holding[side]();
      await Promise.all(held);
      await mark(tx, ids[1 - side]);
    }),
  );
  const leads = await agency.staff.list('/api/leads', { id: ids });
  expect(leads.map(({ fullName }) => fullName)).toEqual(['Jo Citizen!!', 'Jo Citizen!!']);
  expect(retries()).toBe(1);
});

test('signing while the client is merged needs no retry, as both lock the client first', async () => {
  const earlier = retries();
  for (let round = 0; round < 12; round++) {
    const tangle = await addTangle();
    const answers = await Promise.all([ACTIONS.sign(tangle), ACTIONS.mergeClientAway(tangle)]);
    expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  }
  expect(retries()).toBe(earlier);
});

test(`${RACES} mixed races show no caller a deadlock, and leave nothing half done`, async () => {
  const races = fc.sample(
    fc.shuffledSubarray(Object.keys(ACTIONS), { minLength: 3, maxLength: 5 }),
    {
      seed: Number(process.env.FUZZ_SEED ?? 1),
      numRuns: RACES,
    },
  );
  const [faults, succeeded] = [[], new Set()];
  for (const names of races) {
    const tangle = await addTangle();
    const answers = await Promise.all(names.map((name) => ACTIONS[name](tangle)));
    answers.forEach(({ status, body }, at) => {
      if (status < 300) succeeded.add(names[at]);
      else if (status >= 500 || body.message.includes('at the same moment'))
        faults.push(`${names[at]} among ${names}: ${status} ${body.message}`);
    });
  }
  expect(faults).toEqual([]);
  expect([...succeeded].sort()).toEqual(Object.keys(ACTIONS).sort());
  expect(
    await agency.db.query(`
      SELECT 'proposal', id FROM proposals WHERE (status = 'signed') <>
        (id IN (SELECT proposal_id FROM proposal_seals) AND client_company_id IS NOT NULL)
        OR (status <> 'signed' AND id IN (SELECT proposal_id FROM proposal_signatures))
      UNION ALL SELECT 'lead', id FROM leads WHERE status = 'client' AND client_company_id IS NULL
      UNION ALL SELECT 'match', id FROM matches entry WHERE NOT EXISTS (SELECT FROM applications
        WHERE (job_role_id, candidate_id) = (entry.job_role_id, entry.candidate_id) AND is_current
          AND (stage = 'hired') = (status = 'hired') AND (stage <> 'presented' OR shared_at IS NOT NULL))
      UNION ALL SELECT 'answer', id FROM applications
        WHERE answer_due_at IS NOT NULL AND NOT (stage = 'rejected' AND is_current)
      UNION ALL SELECT 'call-back', link.id FROM call_backs link JOIN follow_ups ON follow_ups.id = follow_up_id
        JOIN applications ON applications.id = application_id
        WHERE done_at IS NULL AND stage IN ('rejected', 'hired')
      UNION ALL SELECT 'invoice', id FROM invoices WHERE number > (SELECT count(*) FROM invoices)`),
  ).toEqual([]);
}, 600_000);
