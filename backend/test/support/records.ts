let serial = 0;

export const newEmail = () => `person${++serial}@example.com`;

export const enquiry = (answers = {}) => ({
  fullName: 'Jo Citizen',
  companyName: 'Sunward Solar',
  email: newEmail(),
  phone: '0491 570 006',
  roles: 'Solar consultant',
  urgency: 'planning',
  ...answers,
});

export async function created(answer) {
  const { status, body } = await answer;
  if (status !== 201) throw new Error(`Creating answered ${status}: ${body.message}`);
  return body;
}

export const addLead = ({ staff }, fields = {}) =>
  created(staff.post('/api/leads', { fullName: 'Jo Citizen', email: newEmail(), ...fields }));

export const addClient = ({ staff }, fields = {}) =>
  created(
    staff.post('/api/admin/client-companies', {
      companyName: 'Sunward Solar',
      contactName: 'Jo Citizen',
      email: newEmail(),
      ...fields,
    }),
  );

export const addRole = ({ staff }, fields) =>
  created(
    staff.post('/api/admin/job-roles', {
      title: 'Solar Consultant',
      location: 'Geelong',
      ...fields,
    }),
  );

export const addCandidate = ({ staff }, fields = {}) =>
  created(staff.post('/api/admin/candidates', { fullName: 'Sam Okafor', ...fields }));

export async function addProposal(agency, fields = {}) {
  const clientCompanyId = fields.clientCompanyId ?? (await addClient(agency)).id;
  const body = { clientCompanyId, status: 'sent', ...fields };
  return (await created(agency.staff.post('/api/proposals', body))).proposal;
}

export const leadsOf = ({ staff }, email) => staff.list('/api/leads', { q: email });

/** Oldest first. */
export const historyOf = ({ staff }, filter) =>
  staff.list('/api/admin/activity', filter, { sort: ['id', 'ASC'] });

export const atOnce = (times, call) =>
  Promise.all(Array.from({ length: times }, (_, index) => call(index)));

export const profileStatus = async (caller) => (await caller.get('/api/admin/profile')).status;

export const tokenIn = (text) => text.match(/token=([\w-]+)/)[1];

/** Every row of every table, as text. */
export async function everyTable(db) {
  const query = async (sql) => ((answer) => answer.rows ?? answer)(await db.query(sql));
  const tables = {};
  for (const { name } of await query(
    `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`,
  )) {
    tables[name] = (await query(`SELECT to_jsonb(row)::text AS row FROM ${name} row`))
      .map(({ row }) => row)
      .sort();
  }
  return tables;
}
