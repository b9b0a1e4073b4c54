import { OWNER, useAgency } from '../../support/agency.js';
import { addClient, created, historyOf, newEmail, tokenIn } from '../../support/records.js';

const agency = useAgency();

const change = (id, body, by = agency.staff) => by.put(`/api/admin/staff/${id}`, body);
const invite = (body, by = agency.staff) =>
  by.post('/api/admin/invitations', { email: newEmail(), ...body });
const register = ({ url, email }, extra = {}) =>
  agency.stranger.post('/api/admin/register', {
    token: tokenIn(url),
    email,
    password: OWNER.password,
    ...extra,
  });
const ownerId = async () => (await agency.staff.get('/api/admin/profile')).body.id;

describe('the last active admin', () => {
  test('cannot be demoted or deactivated, whoever else is active', async () => {
    const id = await ownerId();
    const refusal = async (body) => {
      const response = await change(id, body);
      return [response.status, response.body.message];
    };
    const lastAdmin = [409, 'This is the last active admin. Make someone else an admin first.'];
    expect(await refusal({ role: 'recruiter' })).toEqual(lastAdmin);
    expect(await refusal({ isActive: false })).toEqual([
      409,
      expect.stringMatching(/last active account/),
    ]);

    await agency.addStaff('Rae', 'Lin', 'recruiter');
    await change((await agency.addStaff('Gone', 'Lin')).id, { isActive: false });
    expect(await refusal({ role: 'bookkeeper' })).toEqual(lastAdmin);
    expect(await refusal({ isActive: false })).toEqual(lastAdmin);
    expect((await change(id, { role: 'admin', isActive: true })).status).toBe(200);
  });

  test.each(['each other', 'themselves'])(
    'remains when two admins demote %s at once',
    async (whom) => {
      const owner = { id: await ownerId(), caller: agency.staff };
      const other = await agency.addStaff(whom.replace(' ', ''), 'Lin');
      const targets = whom === 'themselves' ? [owner, other] : [other, owner];
      const responses = await Promise.all(
        [owner, other].map(({ caller }, at) =>
          change(targets[at].id, { role: 'recruiter' }, caller),
        ),
      );
      expect(responses.filter(({ status }) => status === 200)).toHaveLength(1);
      const admins = await agency.staff.list('/api/admin/staff', { role: 'admin', isActive: true });
      expect(admins).toHaveLength(1);

      await change(
        owner.id,
        { role: 'admin' },
        admins[0].id === owner.id ? owner.caller : other.caller,
      );
      await change(other.id, { isActive: false });
    },
  );
});

describe('an invitation', () => {
  test.each([
    [undefined, 'admin'],
    ['recruiter', 'recruiter'],
    ['bookkeeper', 'bookkeeper'],
  ])(
    'with the role %s makes an account that is %s, whatever registering asks for',
    async (role, level) => {
      const invitation = await created(invite({ role }));
      expect(invitation.role).toBe(level);
      expect(
        await agency.staff.list('/api/admin/invitations', { id: invitation.id }),
      ).toMatchObject([{ role: level }]);
      const account = await created(register(invitation, { role: role ? 'admin' : 'recruiter' }));
      expect(account.role).toBe(level);
    },
  );

  test.each(['owner', '', null, 1])('refuses the role %p, as does a member', async (role) => {
    for (const { status, body } of [
      await invite({ role }),
      await change(await ownerId(), { role }),
    ]) {
      expect([status, Object.keys(body.errors)]).toEqual([400, ['role']]);
    }
  });
});

test('a recruiter learns what Settings lack, and none of the bank details', async () => {
  const { caller } = await agency.addStaff('Noor', 'Aziz', 'recruiter');
  const gaps = async () => (await caller.get('/api/admin/settings/gaps')).body;
  expect(await gaps()).toEqual({ hasExampleContact: true, lacksAbn: true, lacksBankDetails: true });

  const business = (body) => agency.staff.put('/api/admin/settings/business', body);
  await business({ abn: '51824753556', phone: '03 5550 0199', email: 'hi@firstday.example' });
  expect(await gaps()).toEqual({
    hasExampleContact: true,
    lacksAbn: false,
    lacksBankDetails: true,
  });

  await business({ address: '2 Bay Road, Geelong' });
  await agency.staff.put('/api/admin/settings/bank', {
    accountName: 'Firstday',
    bsb: '063000',
    accountNumber: '12345678',
    currentPassword: OWNER.password,
  });
  expect(await gaps()).toEqual({
    hasExampleContact: false,
    lacksAbn: false,
    lacksBankDetails: false,
  });
});

describe('a change of level', () => {
  test('applies to the next request of a live session, and is in history once', async () => {
    const { id, caller } = await agency.addStaff('Mia', 'Tran');
    const statuses = () =>
      Promise.all(
        ['/api/leads', '/api/admin/invoices', '/api/admin/invitations'].map(
          async (path) => (await caller.get(path)).status,
        ),
      );
    expect((await change(id, { role: 'bookkeeper' })).body.role).toBe('bookkeeper');
    expect(await statuses()).toEqual([403, 200, 403]);
    await change(id, { role: 'recruiter' });
    await change(id, { role: 'recruiter' });
    expect(await statuses()).toEqual([200, 403, 403]);
    expect((await caller.get('/api/admin/profile')).body.role).toBe('recruiter');
    expect((await caller.put('/api/admin/profile', { role: 'admin' })).body.role).toBe('recruiter');

    const entries = await historyOf(agency, { event: 'staff.level_changed', q: 'Mia Tran' });
    expect(entries.map(({ summary }) => summary)).toEqual([
      'Changed the access level of Mia Tran from Admin to Bookkeeper',
      'Changed the access level of Mia Tran from Bookkeeper to Recruiter',
    ]);
  });

  test('ends the links that the new level could not make, and no others', async () => {
    const { id, caller } = await agency.addStaff('Oliver', 'Hughes');
    const [theirs, another] = [await created(invite({}, caller)), await created(invite({}))];
    const client = await addClient(agency);
    const link = await caller.post(`/api/admin/client-companies/${client.id}/portal-link`, {
      email: client.email,
    });
    const portal = agency.visitor();
    const feed = new URL((await caller.post('/api/admin/calendar-feed')).body.url).pathname;
    const statuses = async () => [
      (await portal.get('/api/portal')).status,
      (await agency.stranger.get(feed)).status,
    ];

    await change(id, { role: 'recruiter' });
    expect([(await register(theirs)).status, (await register(another)).status]).toEqual([403, 201]);
    await portal.post('/api/portal/sign-in', { token: tokenIn(link.body.url) });
    expect(await statuses()).toEqual([200, 200]);

    await change(id, { role: 'bookkeeper' });
    expect(await statuses()).toEqual([401, 404]);
    await change(id, { role: 'admin' });
    expect(await statuses()).toEqual([401, 404]);
  });
});
