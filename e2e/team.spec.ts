import { enquiry } from '../backend/test/support/records.ts';
import {
  choose,
  expect,
  expectAccessible,
  follow,
  newEmail,
  OWNER,
  PHONE,
  press,
  test,
} from './support/fixtures.ts';

const panel = (page, name) => page.getByRole('region', { name, exact: true });
const scope = (page, name) =>
  page.getByRole('group', { name: 'Whose work' }).getByRole('button', { name });

const joined = [];

test.afterEach(async ({ api }) => {
  await api('PUT', 'admin/lead-turns', { staffIds: [] });
  for (const { id, context } of joined.splice(0)) {
    await context.close();
    await api('PUT', `admin/staff/${id}`, { isActive: false, handOverTo: null });
  }
});

test('two recruiters and a bookkeeper are at work at once, each on their own day', async ({
  staffPage: owner,
  api,
  browser,
  baseURL,
  browserErrors,
}) => {
  test.slow();
  async function join(firstName, lastName, role) {
    const account = { email: newEmail(), password: OWNER.password };
    const { url } = await api('POST', 'admin/invitations', { email: account.email, role });
    const context = await browser.newContext({ baseURL });
    browserErrors.watch(context);
    const token = new URL(url).searchParams.get('token');
    await context.request.post('/api/admin/register', {
      data: { ...account, token, firstName, lastName },
    });
    await context.request.post('/api/admin/login', { data: account });
    const { id } = await (await context.request.get('/api/admin/profile')).json();
    joined.push({ id, context });
    return { id, page: await context.newPage() };
  }
  const enquire = (fullName, message) =>
    api('POST', 'contact', enquiry({ fullName, email: newEmail(), message }));
  const { id: asha, page: ashas } = await join('Asha', 'Nair', 'recruiter');
  const { id: theo, page: theos } = await join('Theo', 'Marsh', 'recruiter');
  const { id: bree, page: brees } = await join('Bree', 'Kelly', 'bookkeeper');

  await api('PUT', 'admin/lead-turns', { staffIds: [asha, theo] });
  await enquire('Petra Vance', 'Our only rep has resigned.');
  await enquire('Omar Haddad', 'We open in Ballarat in May.');
  const client = await api('POST', 'admin/client-companies', {
    companyName: 'Wattle Roofing',
    contactName: 'Jo Citizen',
    email: newEmail(),
    assignedTo: asha,
  });
  await api('POST', 'admin/follow-ups', {
    about: { type: 'client', id: client.id },
    description: 'Ask for a purchase order',
    dueOn: (await api('GET', 'admin/today')).date,
    ownerId: bree,
  });
  const [forAsha, forTheo] = [ashas, theos].map((page) => panel(page, 'Waiting for a reply'));

  await test.step('each sees their own work, and no one else’s', async () => {
    for (const page of [ashas, theos, brees]) await page.goto('/admin');
    await expect(forAsha).toContainText('Solar consultant: “Our only rep has resigned.”');
    await expect(forAsha).not.toContainText('Omar Haddad');
    await expect(panel(ashas, 'Follow-ups due')).toContainText('None due for you');
    await expect(forTheo).toContainText('Omar Haddad');
    await expect(forTheo).not.toContainText('Petra Vance');
    await scope(brees, 'Mine').click();
    await expect(panel(brees, 'Follow-ups due')).toContainText('Ask for a purchase order');
    await expect(panel(brees, 'Overdue invoices')).toBeVisible();
    await expect(panel(brees, 'Waiting for a reply')).toBeHidden();
    await theos.setViewportSize(PHONE);
    for (const page of [ashas, theos, brees]) await expectAccessible(page);
  });

  await test.step('Theo mentions Asha in a note', async () => {
    await follow(theos, 'Omar Haddad');
    const note = theos.getByRole('textbox', { name: 'Note', exact: true });
    await note.fill('@Asha Nair do you know Ballarat?');
    await press(theos, 'Save Note');
    await ashas.getByRole('link', { name: /^Alerts/ }).click();
    await expect(ashas.getByText(/Theo Marsh mentioned you .* Omar Haddad/)).toBeVisible();
  });

  await test.step('a list shows Asha her own leads', async () => {
    await follow(ashas, 'Lead Pipeline');
    await scope(ashas, 'Mine').click();
    await expect(ashas.getByRole('row', { name: /Omar Haddad/ })).toBeHidden();
    await expect(ashas.getByRole('row', { name: /Petra Vance.*Asha/ })).toBeVisible();
    await expectAccessible(ashas);
    await follow(ashas, 'Today');
  });

  await test.step('Theo leaves, and his work reaches Asha without a reload', async () => {
    await theos.close();
    await expect(forAsha).toContainText('Petra Vance');
    await owner.goto('/admin/team');
    await expect(panel(owner, 'New leads')).toContainText('Next: Asha Nair');
    await press(owner, 'Deactivate Theo Marsh');
    await expect(owner.getByText('1 open lead')).toBeVisible();
    await choose(owner, 'Who takes it', 'Asha Nair');
    await expectAccessible(owner);
    await press(owner, 'Deactivate');
    await expect(forAsha).toContainText('Omar Haddad');
  });

  await test.step('she takes an enquiry that has no owner', async () => {
    await api('PUT', 'admin/lead-turns', { staffIds: [] });
    await enquire('Una Frost', 'Do you cover Hobart?');
    // Other tests leave enquiries waiting, and Today lists the oldest.
    const [{ fullName }] = (await api('GET', 'admin/today?scope=unassigned')).waiting;
    await expect(scope(ashas, /^Unassigned \d/)).toBeVisible();
    const take = panel(ashas, 'Enquiries with no owner').getByRole('button', { name: /^Take/ });
    await take.first().click();
    await expect(ashas.getByText(`${fullName} is yours`)).toBeVisible();
    await expect(forAsha.getByRole('button', { name: 'Log call' })).toHaveCount(3);
  });
});
