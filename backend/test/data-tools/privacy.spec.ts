import { OWNER, useAgency } from '../support/agency.js';
import {
  addCandidate,
  addClient,
  addLead,
  addProposal,
  enquiry,
  everyTable,
  leadsOf,
} from '../support/records.js';
import { importFile } from '../support/spreadsheets.js';

const agency = useAgency();

/** Someone who has been everything: an enquirer, a candidate, a client's contact and a reader. */
async function personWithPast(fullName, email, phone) {
  const { staff, stranger } = agency;
  await stranger.post(
    '/api/contact',
    enquiry({ fullName, email, phone, message: `Ring ${fullName}` }),
  );
  const [lead] = await leadsOf(agency, email);
  await staff.post(`/api/leads/${lead.id}/reminder`);
  const candidate = await addCandidate(agency, {
    fullName,
    email,
    phone,
    notes: 'A private remark',
  });
  await staff.delete(`/api/leads/${(await addLead(agency, { fullName })).id}`);
  const { clientCompany } = (await staff.post(`/api/leads/${lead.id}/convert-to-client`)).body;
  await staff.put(`/api/admin/client-companies/${clientCompany.id}`, {
    notes: `Ask ${fullName} on ${phone}`,
  });
  await addLead(agency, { fullName: 'A Bystander', notes: `Referred by ${email.toUpperCase()}.` });
  const proposal = await addProposal(agency, { clientCompanyId: clientCompany.id });
  await staff.post(`/api/admin/proposals/${proposal.id}/send-email`);
  await stranger.post(`/api/proposals/${proposal.token}/track/reading`, { seconds: 1 });
  await agency.deliverMail();
  return { lead, candidate, proposal, clientCompany };
}

async function tablesWith(pattern) {
  const tables = await everyTable(agency.db);
  return Object.keys(tables)
    .filter((name) => tables[name].some((row) => pattern.test(row)))
    .sort();
}

test('the download has all that is held on one person, and nothing of another', async () => {
  await personWithPast('Otto Other', 'otto@example.com', '0491 570 110');
  const { lead, candidate } = await personWithPast(
    'Dana Download',
    'dana@example.com',
    '0491 570 313',
  );
  const { body, headers } = await agency.staff.get(
    `/api/admin/candidates/${candidate.id}/personal-data`,
  );

  // These parts have tests of their own.
  expect(Object.keys(body).filter((part) => body[part].length === 0)).toEqual([
    'applications',
    'resumes',
    'documents',
    'rightToWorkChecks',
    'referenceRequests',
    'checkIns',
    'runnerUp',
    'testimonials',
    'references',
    'matches',
    'interviews',
    'clientNotes',
    'portalAccess',
    'bookings',
    'phoneScreens',
    'screenBookings',
    'linkedCalendars',
    'placements',
    'invoices',
    'conversations',
    'followUps',
    'sequences',
  ]);
  expect(body).toMatchObject({
    leads: [{ id: lead.id }],
    submissions: [{ answers: { message: 'Ring Dana Download' } }],
  });
  expect(JSON.stringify(body.history)).toContain('A private remark');
  expect(JSON.stringify(body)).not.toMatch(/otto/i);
  expect(headers.get('content-disposition')).toContain('attachment');
});

test('erasing leaves no trace in any table, spares others, and an unsubscribe outlives it and an import', async () => {
  const { lead, clientCompany } = await personWithPast(
    'Zelda Vanish',
    'zelda@example.com',
    '0491 570 737',
  );
  await addLead(agency, {
    fullName: 'Near Miss',
    email: 'grizelda@example.com.au',
    notes: 'Is grizelda@example.com.au',
  });
  const reminder = agency.mailbox.to(lead.email).find(({ text }) => text.includes('unsubscribe/'));
  await agency.stranger.post(`/api/unsubscribe/${reminder.text.match(/unsubscribe\/(\w+)/)[1]}`);
  const traces = /\bzelda|vanish|570 ?737/i;
  expect((await tablesWith(traces)).length).toBeGreaterThan(7);

  const path = `/api/leads/${lead.id}/personal-data`;
  const { body: promised } = await agency.staff.get(`${path}/summary`);
  expect((await agency.staff.delete(path)).body).toEqual(promised);
  expect(await tablesWith(traces)).toEqual([]);
  expect(await leadsOf(agency, 'grizelda')).toMatchObject([
    { notes: 'Is grizelda@example.com.au' },
  ]);
  expect(
    (await agency.staff.get(`/api/admin/client-companies/${clientCompany.id}`)).body,
  ).toMatchObject({
    companyName: 'Sunward Solar',
    notes: 'Ask [erased] on [erased]',
  });
  expect((await agency.staff.delete(path)).status).toBe(404);

  await importFile(agency, 'leads', 'Name,Email\nZelda,zelda@example.com');
  expect(
    (await leadsOf(agency, 'zelda@example.com')).find(({ email }) => email === lead.email)
      .unsubscribedAt,
  ).not.toBeNull();
});

test('an address that was merged away or changed, and a proposal that was readdressed, are reached too', async () => {
  const { staff } = agency;
  const { lead, proposal, clientCompany } = await personWithPast(
    'Quentin Moved',
    'quentin.old@example.com',
    '0491 573 087',
  );
  await staff.patch(`/api/proposals/${proposal.id}`, {
    contactPerson: 'A Colleague',
    contactEmail: 'colleague@example.com',
  });
  const twin = await addClient(agency, { phone: '03 5550 9999' });
  await staff.post(`/api/admin/client-companies/${twin.id}/merge`, {
    otherId: clientCompany.id,
    take: ['email', 'contactName'],
  });
  const kept = await addLead(agency, { fullName: 'Q Moved', email: 'quentin.new@example.com' });
  await staff.post(`/api/leads/${kept.id}/merge`, { otherId: lead.id });
  await staff.put(`/api/leads/${kept.id}`, { email: 'quentin.newest@example.com' });

  expect((await staff.delete(`/api/leads/${kept.id}/personal-data`)).body).toMatchObject({
    candidates: 1,
    unsignedProposals: 0,
  });
  expect(await tablesWith(/quentin|(?<!_re)moved|573 ?087/i)).toEqual([]);
  expect((await staff.get(`/api/proposals/${proposal.id}`)).body.document.contactPerson).toBe(
    'A Colleague',
  );
});

test('a signed agreement stays as it is, and is all that does', async () => {
  const { candidate, proposal } = await personWithPast(
    'Sven Signer',
    'sven@example.com',
    '0491 571 266',
  );
  await agency.stranger.post(`/api/proposals/${proposal.token}/sign`, {
    signerName: 'Sven Signer',
  });
  const pdfOf = async () => (await agency.staff.get(`/api/proposals/${proposal.id}/pdf`)).bytes;
  const pdf = await pdfOf();

  const { body } = await agency.staff.delete(`/api/admin/candidates/${candidate.id}/personal-data`);
  expect(body.signedAgreements).toMatchObject([{ id: proposal.id }]);
  expect(await tablesWith(/sven/i)).toEqual([
    'proposal_signatures',
    'proposal_versions',
    'proposals',
  ]);
  expect((await pdfOf()).equals(pdf)).toBe(true);
});

test('erasing a staff member’s own test enquiry leaves their mail about others', async () => {
  await agency.stranger.post(
    '/api/contact',
    enquiry({ fullName: 'Test Test', email: OWNER.email }),
  );
  const aboutOtto = () => agency.staff.list('/api/admin/outbox', { q: 'Otto' });
  const before = await aboutOtto();
  const lead = (await leadsOf(agency, OWNER.email)).find(({ email }) => email === OWNER.email);
  await agency.staff.delete(`/api/leads/${lead.id}/personal-data`);
  expect(before.some(({ recipient }) => recipient === OWNER.email)).toBe(true);
  expect(await aboutOtto()).toEqual(before);
});

test('a client’s contacts who are no leads are each downloaded and erased by their address', async () => {
  const { staff } = agency;
  const main = {
    contactName: 'Maude Mainwaring',
    email: 'maude@example.com',
    phone: '0491 572 549',
  };
  const [client, other] = [await addClient(agency, main), await addClient(agency)];
  const path = `/api/admin/client-companies/${client.id}`;
  await staff.post(`${path}/contacts`, { fullName: 'Ximena Extra', email: 'ximena@example.com' });
  await staff.put(path, { notes: 'Ximena Extra stands in for Maude Mainwaring' });
  const erase = (email, at = path) => staff.delete(`${at}/personal-data?email=${email}`);

  expect((await erase(main.email, `/api/admin/client-companies/${other.id}`)).status).toBe(404);
  const { bytes } = await staff.get(`${path}/personal-data?email=${main.email}`);
  expect(JSON.parse(bytes)).toMatchObject({ about: main.contactName, clientContacts: [main] });

  await erase('ximena@example.com');
  expect(await tablesWith(/ximena/i)).toEqual([]);
  expect((await staff.get(path)).body).toMatchObject(main);
  await erase(main.email);
  expect(await tablesWith(/maude|572 ?549/i)).toEqual([]);
  expect((await staff.get(path)).body.companyName).toBe(client.companyName);
  expect((await erase(main.email)).status).toBe(404);
});
