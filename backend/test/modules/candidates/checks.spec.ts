import { RetentionTask } from '../../../src/modules/candidates/checks/documents/retention.task.js';
import { RefereeRemindersTask } from '../../../src/modules/candidates/checks/references/reminders.task.js';
import { ExpiryAlertsTask } from '../../../src/modules/candidates/checks/right-to-work/expiry-alerts.task.js';
import { addDays, calendarDate, DAY } from '../../../src/shared/dates.js';
import { useAgency } from '../../support/agency.js';
import { drop } from '../../support/conversations.js';
import { addMatch, addSearch } from '../../support/hiring.js';
import { eml } from '../../support/mail-account.js';
import {
  addCandidate,
  addClient,
  addLead,
  addRole,
  atOnce,
  created,
  everyTable,
  historyOf,
  newEmail,
} from '../../support/records.js';
import { formOf } from '../../support/resumes.js';

const agency = useAgency();

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const SETTINGS = '/api/admin/settings/documents';
const ANSWERS = { workedTogether: 'Two years', strengths: 'Unflappable', wouldRehire: 'yes' };

let timeZone;
beforeAll(async () => {
  ({ timeZone } = (await agency.staff.get('/api/admin/settings/business')).body);
});

const day = (days) => addDays(calendarDate(agency.clock.now(), timeZone), days);
const post = ({ id }, what, body = {}) =>
  agency.staff.post(`/api/admin/candidates/${id}/${what}`, body);
const checksOf = async ({ id }) =>
  (await agency.staff.get(`/api/admin/candidates/${id}/checks`)).body;
const summariesOf = async ({ id }) =>
  (await historyOf(agency, { candidateId: id })).map(({ summary }) => summary);
const alertsAbout = async ({ id }) =>
  (await agency.staff.list('/api/alerts')).filter(
    ({ subject }) => subject?.type === 'candidate' && subject.id === id,
  );
const upload = (candidate, kind, bytes = PNG, name = 'Passport.png') =>
  post(candidate, 'documents', formOf({ kind }, bytes, name));
const check = (candidate, fields) =>
  post(candidate, 'right-to-work-checks', { result: 'conditional', method: 'vevo', ...fields });
const referee = (fields) => ({
  fullName: 'Pat Nguyen',
  email: newEmail(),
  relationship: 'manager',
  ...fields,
});
const withAddress = (fields) => addCandidate(agency, { email: newEmail(), ...fields });

async function mailTo(address) {
  await agency.deliverMail();
  return agency.mailbox.to(address);
}

/** The page and the API's path for the link in the latest mail to an address. */
async function linkFor({ email }) {
  const [page, kind, token] = /\/(referees|reference)\/([\w-]+)/.exec(
    (await mailTo(email)).at(-1).text,
  );
  return {
    page,
    token,
    api: `/api/${kind === 'reference' ? 'references' : 'reference-requests'}/${token}`,
  };
}

async function ask(candidate, fields) {
  const asked = await created(post(candidate, 'referees', referee(fields)));
  return { ...asked, ...(await linkFor(asked)), path: `/api/admin/referees/${asked.id}` };
}

describe('documents', () => {
  test('one is typed by its content, downloads whole, and reaches only hiring staff', async () => {
    const { candidate, portal } = await addSearch(agency);
    const name = "Zoë’s 护照; 100% 'final'.html";
    const { url, ...document } = await created(upload(candidate, 'identity', PNG, name));
    expect(document).toMatchObject({ name: `${name}.png`, mediaType: 'image/png', removeAt: null });

    const asStaff = { cookie: agency.staff.cookie };
    expect((await fetch(agency.url + url, { method: 'HEAD', headers: asStaff })).ok).toBe(true);
    expect(await summariesOf(candidate)).not.toContainEqual(expect.stringMatching(/^Viewed/));
    const [{ bytes, headers }] = await atOnce(2, () => agency.staff.get(url));
    expect(bytes).toEqual(PNG);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('content-security-policy')).toContain("script-src 'none'");
    const [, encoded] = /filename\*=UTF-8''(.+)$/.exec(headers.get('content-disposition'));
    expect(decodeURIComponent(encoded)).toBe(`${name}.png`);
    expect((await summariesOf(candidate)).filter((one) => one.startsWith('Viewed'))).toEqual([
      `Viewed ${name}.png (identity document)`,
    ]);

    expect((await portal.get(url)).status).toBe(401);
    expect(JSON.stringify((await portal.get('/api/portal')).body)).not.toContain('护照');
  });

  test('what could run is refused or saved as text, and the same file is held once', async () => {
    const candidate = await addCandidate(agency);
    const page = await upload(candidate, 'other', '<html><script>1</script>', 'scan.png');
    expect(page.body.errors.file).toMatch(/a web page or XML\. Send the document as PDF/);
    const svg = await created(upload(candidate, 'other', '<svg onload="1"/>', 'scan.svg'));
    const { headers } = await agency.staff.get(svg.url);
    expect(headers.get('content-type')).toMatch(/^text\/plain/);
    expect(headers.get('content-disposition')).toMatch(/^attachment/);
    expect((await upload(candidate, 'passport')).body.errors.kind).toMatch(/must be one of/);
    const large = await upload(candidate, 'other', Buffer.alloc(10_000_001));
    expect(large.body.message).toMatch(/limit of 10 MB/);

    await atOnce(2, () => upload(candidate, 'other'));
    await upload(candidate, 'licence');
    await agency.staff.delete(`/api/admin/documents/${svg.id}`);
    expect((await checksOf(candidate)).documents).toMatchObject([{ kind: 'licence' }]);
  });

  test('a candidate has at most 20, and one that they have may still change its kind', async () => {
    const candidate = await addCandidate(agency);
    for (let at = 1; at < 20; at++) await upload(candidate, 'other', `Page ${at}`);
    const tries = await Promise.all(['A', 'B'].map((text) => upload(candidate, 'other', text)));
    expect(tries.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect((await upload(candidate, 'other')).body.message).toMatch(/up to 20 documents/);
    expect((await upload(candidate, 'licence', 'Page 1')).status).toBe(201);
  });

  test('identity documents go after the set time, only once the owner sets one', async () => {
    const candidate = await addCandidate(agency);
    for (const kind of ['identity', 'work_rights', 'licence'])
      await upload(candidate, kind, `A ${kind}`, `${kind}.txt`);
    await check(candidate, { result: 'unrestricted' });
    await upload(candidate, 'other', 'A new one', 'new.txt');
    await agency.wait(31 * DAY);
    await upload(candidate, 'identity', 'A new one', 'new.txt');
    const kept = async () => {
      await agency.app.get(RetentionTask).run();
      return (await checksOf(candidate)).documents.map(({ name }) => name);
    };
    expect(await kept()).toHaveLength(4);

    const before = (await agency.staff.get(SETTINGS)).body;
    expect(before.identityDocumentDays).toBeNull();
    expect((await agency.staff.put(SETTINGS, { identityDocumentDays: 8 })).status).toBe(400);
    await agency.staff.put(SETTINGS, { identityDocumentDays: 30 });
    expect(await kept()).toEqual(['new.txt', 'licence.txt']);
    const after = (await agency.staff.put(SETTINGS, { identityDocumentDays: null })).body;
    expect(before.choices.find(({ days }) => days === 30).due).toBe(
      before.identityDocuments - after.identityDocuments,
    );
    expect((await checksOf(candidate)).rightToWork).toBe('unrestricted');
    expect(await summariesOf(candidate)).toContain(
      'Removed identity.txt (identity document), as Settings keeps these for 30 days',
    );
  });
});

describe('right to work', () => {
  test('the latest check counts, earlier ones stay, and impossible dates are refused', async () => {
    const candidate = await addCandidate(agency, { fullName: 'Exported Person' });
    for (const [field, fields] of [
      ['checkedOn', { checkedOn: day(1) }],
      ['expiresOn', { expiresOn: day(-1) }],
      ['expiresOn', { result: 'none', expiresOn: day(9) }],
      ['checkedBy', { checkedBy: 999 }],
    ])
      expect(Object.keys((await check(candidate, fields)).body.errors)).toEqual([field]);

    await atOnce(2, () => check(candidate, { expiresOn: day(400) }));
    await check(candidate, { result: 'none', checkedOn: day(-90) });
    expect(await checksOf(candidate)).toMatchObject({
      rightToWork: 'conditional',
      rightToWorkChecks: [{ checkedOn: day(0), checkedBy: 1 }, { result: 'none' }],
    });
    const lines = (await agency.staff.get('/api/admin/candidates/export')).body.split('\r\n');
    expect(lines[0]).toContain(',Right to work,Right to work expires');
    expect(lines.find((line) => line.includes('Exported Person'))).toContain(
      `,With conditions,${day(400)}`,
    );
  });

  test('an expiry alerts once, and only for someone in play or placed', async () => {
    const role = await addRole(agency, { clientCompanyId: (await addClient(agency)).id });
    const [inPlay, idle, renewed] = await atOnce(3, () => addCandidate(agency));
    const placed = await addCandidate(agency, { status: 'placed' });
    const people = [inPlay, placed, idle, renewed];
    for (const one of [inPlay, renewed]) await addMatch(agency, role, one);
    for (const one of people) await check(one, { expiresOn: day(33) });
    await check(renewed, { expiresOn: day(500) });
    const counts = async () => {
      await agency.app.get(ExpiryAlertsTask).run();
      return Promise.all(people.map(async (one) => (await alertsAbout(one)).length));
    };
    expect(await counts()).toEqual([0, 0, 0, 0]);
    await agency.wait(5 * DAY);
    expect(await counts()).toEqual([1, 1, 0, 0]);
    expect((await checksOf(inPlay)).rightToWork).toBe('expiring');
    await agency.wait(31 * DAY);
    await addMatch(agency, role, idle);
    expect(await counts()).toEqual([1, 1, 1, 0]);
    expect((await alertsAbout(idle))[0].message).toMatch(/right to work expired on/);

    const mistake = await created(check(inPlay, { result: 'unrestricted' }));
    expect(await alertsAbout(inPlay)).toMatchObject([{ isDismissed: true }]);
    await agency.staff.delete(`/api/admin/right-to-work-checks/${mistake.id}`);
    expect((await checksOf(inPlay)).rightToWork).toBe('expired');
    expect(await counts()).toEqual([2, 1, 1, 0]);
  });
});

describe('references', () => {
  const get = (path) => agency.stranger.get(path);
  const send = (path, body) => agency.stranger.post(path, body);

  test('a candidate names referees once, in no words of their own, and never sees an answer', async () => {
    expect((await post(await addCandidate(agency), 'reference-requests')).status).toBe(409);
    const candidate = await withAddress();
    await atOnce(2, () => post(candidate, 'reference-requests'));
    expect(await mailTo(candidate.email)).toHaveLength(1);
    const link = await linkFor(candidate);

    const spam = 'Cheap watches';
    const [pat, lee] = [referee({ fullName: spam, organisation: spam, phone: spam }), referee()];
    for (const [field, referees] of [
      ['referees', [pat, lee, referee(), referee()]],
      ['referees.1.email', [pat, pat]],
      ['referees.0.email', [referee({ email: candidate.email.toUpperCase() })]],
      ['referees.0.email', [referee({ email: `${newEmail()}, ${newEmail()}` })]],
    ])
      expect(Object.keys((await send(link.api, { referees })).body.errors)).toEqual([field]);
    const tries = await atOnce(2, () => send(link.api, { referees: [pat, lee] }));
    expect(tries.map(({ status }) => status).sort()).toEqual([200, 409]);
    const [mail, ...more] = await mailTo(pat.email);
    expect([mail.subject, more]).toEqual(['A reference for Sam Okafor', []]);
    expect(mail.html + mail.text).not.toContain('watches');

    const [pats, lees] = [await linkFor(pat), await linkFor(lee)];
    expect((await get(`/api/references/${link.token}`)).status).toBe(404);
    const answers = await atOnce(2, () => send(pats.api, ANSWERS));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    await send(`${lees.api}/decline`, { reason: 'Hardly knew them' });
    expect((await send(lees.api, ANSWERS)).body.message).toMatch(/already declined/);

    expect((await get(link.api)).body).toEqual({ status: 'answered', wanted: 2 });
    expect((await get(pats.api)).body).toEqual({ status: 'given', candidateName: null });
    expect(await checksOf(candidate)).toMatchObject({
      referenceRequests: [],
      referees: [
        { status: 'given', reference: { ...ANSWERS, isConfidential: true } },
        { status: 'declined', declineReason: 'Hardly knew them' },
      ],
    });
    expect((await alertsAbout(candidate)).map(({ message }) => message).sort()).toEqual([
      'Cheap watches gave a reference for Sam Okafor',
      'Pat Nguyen declined to give a reference for Sam Okafor',
    ]);
  });

  test('a mail scanner changes nothing, and no page is indexed', async () => {
    const candidate = await withAddress();
    await post(candidate, 'reference-requests');
    const links = [await linkFor(candidate), await ask(candidate)];
    const before = await everyTable(agency.db);
    for (const method of ['GET', 'HEAD'])
      for (const { page, api } of links) {
        const { status, headers } = await fetch(agency.url + page, { method });
        expect([status, headers.get('x-robots-tag')]).toEqual([200, 'noindex, nofollow']);
        expect((await fetch(agency.url + api, { method })).status).toBe(200);
      }
    expect(await everyTable(agency.db)).toEqual(before);
  });

  test('a referee gets one reminder, and a link expires until it is sent again', async () => {
    const candidate = await withAddress();
    await post(candidate, 'reference-requests');
    const own = await linkFor(candidate);
    const [slow, quick, dropped] = await atOnce(3, () => ask(candidate));
    const unreachable = referee();
    agency.mailbox.refusals.set(unreachable.email, 550);
    await post(candidate, 'referees', unreachable);
    await send(quick.api, ANSWERS);
    await agency.staff.post(`${dropped.path}/cancel`);
    expect((await send(dropped.api, ANSWERS)).body.message).toMatch(/no longer need/);
    expect((await agency.staff.post(`${quick.path}/cancel`)).status).toBe(409);
    const mailed = async (days) => {
      await agency.deliverMail();
      await agency.wait(days * DAY);
      await agency.app.get(RefereeRemindersTask).run();
      await agency.deliverMail();
      return [slow, quick, dropped].map(({ email }) => agency.mailbox.to(email).length);
    };
    expect(await mailed(2)).toEqual([1, 1, 1]);
    expect(await mailed(2)).toEqual([2, 1, 1]);
    expect((await checksOf(candidate)).referees.at(-1)).toMatchObject({
      remindedAt: null,
      mail: { status: 'failed' },
    });
    expect(await mailed(11)).toEqual([2, 1, 1]);
    expect((await get(slow.api)).body).toEqual({ status: 'expired', candidateName: null });
    expect((await send(slow.api, ANSWERS)).body.message).toMatch(/expired/);
    expect((await send(own.api, { referees: [referee()] })).body.message).toMatch(/expired/);

    await atOnce(2, () => agency.staff.post(`${slow.path}/resend`, {}));
    expect(await mailed(4)).toEqual([3, 1, 1]);
    expect((await send(slow.api, ANSWERS)).status).toBe(200);
  });

  test('a referee who was asked on both of two merged records is reminded at most once', async () => {
    const [kept, other] = await atOnce(2, () => withAddress());
    const [slow, quick] = [await ask(kept), await ask(kept)];
    for (const { email } of [slow, quick]) await ask(other, { email });
    await post(kept, 'merge', { otherId: other.id });
    await send(quick.api, ANSWERS);
    await agency.wait(4 * DAY);
    await agency.app.get(RefereeRemindersTask).run();
    expect([(await mailTo(slow.email)).length, (await mailTo(quick.email)).length]).toEqual([3, 2]);
  });

  test('a link that went to the wrong address stops working', async () => {
    const candidate = await withAddress();
    await post(candidate, 'reference-requests');
    const [wrong, pat] = [await linkFor(candidate), await ask(candidate)];
    expect((await post(candidate, 'referees', referee({ email: pat.email }))).status).toBe(409);
    const [own, pats] = [{ email: newEmail() }, { email: newEmail() }];
    await agency.staff.put(`/api/admin/candidates/${candidate.id}`, own);
    const request = await created(post(candidate, 'reference-requests'));
    await agency.staff.post(`${pat.path}/resend`, pats);
    expect((await get(wrong.api)).body.status).toBe('cancelled');
    expect((await get(pat.api)).status).toBe(404);
    expect((await get((await linkFor(pats)).api)).body.status).toBe('waiting');

    const { api } = await linkFor(own);
    await agency.staff.post(`/api/admin/reference-requests/${request.id}/cancel`);
    expect((await send(api, { referees: [referee()] })).body.message).toMatch(/no longer need/);
  });

  test('one taken by phone answers any request, and mails and alerts nobody', async () => {
    const candidate = await withAddress();
    const [pat, lee] = [await ask(candidate), await ask(candidate, { fullName: 'Lee Chan' })];
    await agency.staff.post(`${pat.path}/reference`, ANSWERS);
    await post(candidate, 'references', {
      ...referee({ email: lee.email, fullName: 'Lee Chan' }),
      reference: ANSWERS,
    });
    const jo = await ask(candidate, { fullName: 'Jo Bell' });
    const byName = { ...referee({ fullName: 'Jo Bell', email: null }), reference: ANSWERS };
    expect((await post(candidate, 'references', byName)).body).toMatchObject({
      id: jo.id,
      email: jo.email,
    });
    const kim = { ...referee({ fullName: 'Kim Roy' }), reference: ANSWERS };
    await atOnce(2, () => post(candidate, 'references', kim));
    expect((await send(pat.api, ANSWERS)).body.message).toMatch(/already have your reference/);
    const taken = { status: 'given', takenByName: expect.any(String) };
    expect((await checksOf(candidate)).referees).toMatchObject([taken, taken, taken, taken]);
    expect([await mailTo(kim.email), await alertsAbout(candidate)]).toEqual([[], []]);
  });
});

describe('privacy', () => {
  const tablesWith = async (pattern) =>
    Object.entries(await everyTable(agency.db)).flatMap(([name, rows]) =>
      pattern.test(rows.join()) ? name : [],
    );

  test('a merge keeps everything, the download withholds confidences, and erasure leaves nothing', async () => {
    const [kept, other] = await atOnce(2, () => withAddress({ fullName: 'Ysolde Marr' }));
    for (const one of [kept, other]) {
      await upload(one, 'identity', PNG, 'Ysolde.png');
      await check(one, { note: 'Ysolde may work 48 hours' });
      await post(one, 'reference-requests');
    }
    const [secret, open, waiting] = await atOnce(3, () => ask(other));
    await agency.stranger.post(secret.api, { ...ANSWERS, comments: 'Ysolde was often late' });
    await post(kept, 'merge', { otherId: other.id });
    await agency.stranger.post(open.api, { ...ANSWERS, strengths: 'Candid', mayBeShared: true });
    expect(
      Object.values(await checksOf(kept))
        .map((all) => all.length)
        .slice(1),
    ).toEqual([2, 2, 3, 2]);

    const path = `/api/admin/candidates/${kept.id}/personal-data`;
    const { body } = await agency.staff.get(path);
    expect(body.documents[0].base64).toBe(PNG.toString('base64'));
    expect([body.rightToWorkChecks.length, body.referenceRequests.length]).toEqual([2, 2]);
    const text = JSON.stringify(body);
    expect(text).toContain('Candid"');
    expect(text).toContain('answered in confidence');
    for (const hidden of ['often late', 'Unflappable', waiting.token])
      expect(text).not.toContain(hidden);

    const erased = await agency.staff.delete(path);
    expect(erased.body).toMatchObject({ documents: 2, rightToWorkChecks: 2, references: 3 });
    expect(await tablesWith(/ysolde/i)).toEqual([]);
  });

  test('a referee’s request finds what they said, and spares a colleague at their address', async () => {
    const [first, second, third] = await atOnce(3, () => withAddress());
    const details = { fullName: 'Quillon Abara', phone: '0491 578 957' };
    const quillon = await ask(first, details);
    await agency.stranger.post(quillon.api, { ...ANSWERS, strengths: 'Said by Q' });
    await post(second, 'references', {
      ...referee({ ...details, email: null, phone: '+61 491 578 957' }),
      reference: ANSWERS,
    });
    await ask(third, { fullName: 'Nina Park', email: quillon.email });

    const path = `${quillon.path}/personal-data`;
    expect((await agency.staff.get(path)).body.references).toMatchObject([
      { reference: { strengths: 'Said by Q' } },
      { reference: ANSWERS },
    ]);
    const review = (await agency.staff.get(`${path}/review`)).body;
    expect(review.sharedWith).toEqual(['Nina Park']);
    const eraseNameIn = review.nameMentions.map(({ key }) => key);
    await agency.staff.send('DELETE', path, { eraseNameIn });
    expect(await tablesWith(new RegExp(`Quillon|Said by Q|578 957|${quillon.email}`))).toEqual([]);
    expect((await checksOf(third)).referees).toMatchObject([
      { fullName: 'Nina Park', email: null },
    ]);
  });

  test('a referee with no address or phone can be erased, and a namesake stays', async () => {
    const take = async () =>
      created(
        post(await withAddress(), 'references', {
          ...referee({ email: null }),
          reference: ANSWERS,
        }),
      );
    const [one, namesake] = [await take(), await take()];
    const summaryOf = ({ id }) =>
      agency.staff.get(`/api/admin/referees/${id}/personal-data/summary`);
    const erased = await agency.staff.delete(`/api/admin/referees/${one.id}/personal-data`);
    expect(erased.body).toMatchObject({ references: 1, candidates: 0 });
    expect((await summaryOf(one)).status).toBe(404);
    expect((await summaryOf(namesake)).body.references).toBe(1);
  });

  test('a referee’s email is in their own download, and not in the candidate’s', async () => {
    const candidate = await withAddress();
    const pat = await ask(candidate);
    const [{ messageId, text }] = await mailTo(pat.email);
    const about = { aboutType: 'candidate', aboutId: candidate.id };
    const reply = { 'In-Reply-To': messageId, text: `Between us, no.\n\n> ${text}` };
    for (const From of [pat.email, newEmail()])
      await created(drop(agency.staff, eml({ ...reply, From })));
    await created(drop(agency.staff, eml({ From: pat.email, text: 'Between us, again.' }), about));
    await created(drop(agency.staff, eml({ From: candidate.email, Cc: pat.email, text: 'Mine' })));

    const { body } = await agency.staff.get(`/api/admin/candidates/${candidate.id}/personal-data`);
    expect(body.conversations.filter(({ withheld }) => withheld)).toHaveLength(3);
    expect(body.conversations).toContainEqual(expect.objectContaining({ text: 'Mine' }));
    for (const hidden of ['Between us', pat.token])
      expect(JSON.stringify(body)).not.toContain(hidden);
    const own = await agency.staff.get(`${pat.path}/personal-data`);
    expect(JSON.stringify(own.body)).toContain('Between us, no.');
  });

  test('erasing a lead who was a referee takes their mail and alert, with nothing to tick', async () => {
    const candidate = await withAddress();
    const { api, email, fullName } = await ask(candidate, { fullName: 'Thessaly Voss' });
    await agency.stranger.post(api, ANSWERS);
    const { id } = await addLead(agency, { fullName, email });
    await agency.staff.delete(`/api/leads/${id}/personal-data`);
    expect(await tablesWith(new RegExp(`Thessaly|${email}`))).toEqual([]);
    expect(await summariesOf(candidate)).toContain('A reference arrived from their manager');
  });
});
