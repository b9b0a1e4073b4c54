import { docxOf, pdfOf } from '../backend/test/support/resumes.ts';
import {
  expect,
  expectAccessible,
  follow,
  newEmail,
  OWNER,
  PHONE,
  press,
  test as testOnShared,
  testOnFirstStart,
  WITH_OWNER,
} from './support/fixtures.ts';

// Its own product, as 30 applicants would crowd other tests' lists.
const test = testOnFirstStart(WITH_OWNER);

const GIVEN = 'Ana Ben Cleo Dev Eve Finn Gia Hugo Isla Jai'.split(' ');
/** Each has a year less than the one before, so this is their order by score. */
const PEOPLE = ['Archer', 'Baker', 'Carter']
  .flatMap((family) => GIVEN.map((given) => `${given} ${family}`))
  .map((fullName, at) => ({
    fullName,
    email: `applicant-${at}@example.com`,
    phone: '0491 570 157',
    location: 'Geelong',
    yearsExperience: String(30 - at),
  }));
const WORTH_A_CALL = [0, 1, 4];

async function addAdvert(api) {
  const client = await api('POST', 'admin/client-companies', {
    companyName: 'Sunward Solar',
    contactName: 'Jo Citizen',
    email: newEmail(),
  });
  const { id } = await api('POST', 'admin/job-roles', {
    clientCompanyId: client.id,
    title: 'Solar Consultant',
    location: 'Geelong',
    minYearsExperience: 30,
  });
  const role = await api('PUT', `admin/job-roles/${id}/advert`, { advert: 'Join us.' });
  return { ...role, client };
}

test('30 applicants become three screened and 27 answered', async ({
  staffPage: page,
  api,
  request,
  browser,
  browserErrors,
  fresh,
}) => {
  const role = await addAdvert(api);
  const files = [
    ['ana.pdf', await pdfOf(['Ana Archer', 'Sold 400 rooftop systems'])],
    ['ben.pdf', await pdfOf(['Ben Archer', 'Ran a team of six'])],
    ['cleo.docx', docxOf([], ['Cleo Archer', 'Experience', 'Managed a hardware shop'])],
  ].map(([name, buffer]) => ({ name, buffer, mimeType: 'application/octet-stream' }));
  for (const [at, person] of PEOPLE.entries()) {
    const multipart = { ...person, ...(files[at] && { file: files[at] }) };
    await expect(await request.post(`/api/jobs/${role.slug}/applications`, { multipart })).toBeOK();
  }

  const queue = `/admin/roles/${role.id}/review`;
  const region = (name) => page.getByRole('region', { name, exact: true });
  const [resume, bar] = [region('Resume'), region('Decide')];
  const title = page.getByRole('heading', { level: 1 });
  const showing = (at) => expect(title).toHaveText(PEOPLE[at].fullName);
  const idShown = () => Number(new URL(page.url()).searchParams.get('at'));
  const namesAt = async (stage) => {
    const query = new URLSearchParams({ filter: JSON.stringify({ stage }) });
    const rows = await api('GET', `admin/job-roles/${role.id}/pipeline?${query}`);
    return rows.map(({ fullName }) => fullName).sort();
  };

  await test.step('the best applicant’s resume is drawn, and a colleague sees who is open', async () => {
    await page.goto(queue);
    await showing(0);
    await expect(page.getByText('1 of 30')).toBeVisible();
    await expect(resume.locator('canvas')).toBeVisible();
    await resume.getByText('Sold 400 rooftop systems').click({ clickCount: 3 });
    expect(await page.evaluate('String(getSelection())')).toContain('Sold 400 rooftop systems');

    const invitation = { email: 'mia@example.com', role: 'recruiter' };
    const { url } = await api('POST', 'admin/invitations', invitation);
    const mia = await browser.newContext({ baseURL: fresh.url });
    const token = new URL(url).searchParams.get('token');
    await mia.request.post('/api/admin/register', {
      data: { ...OWNER, email: invitation.email, firstName: 'Mia', lastName: 'Tran', token },
    });
    await mia.request.post('/api/admin/login', { data: { ...OWNER, email: invitation.email } });
    browserErrors.watch(mia);
    const hers = await mia.newPage();
    await hers.goto(`${queue}?at=${idShown()}`);
    await expect(hers.getByText(`Open by ${OWNER.email}`)).toBeVisible();
    await expectAccessible(page);
    await expect(page.getByText('Open by Mia Tran')).toBeVisible();
    await mia.close();
  });

  await test.step('typing, a modifier and a held key decide nothing', async () => {
    await page.getByRole('textbox', { name: 'Note' }).pressSequentially('add');
    await press(page, 'Save Note');
    await expect(region('Notes and contact').getByRole('listitem')).toContainText('add');
    await page.keyboard.press('Alt+d');
    await page.dispatchEvent('body', 'keydown', { key: 'd', repeat: true });
    await showing(0);
  });

  await test.step('a turn-down says when its email goes, and one key undoes it', async () => {
    await page.keyboard.press('d');
    await showing(1);
    await expect(resume).toContainText('Ran a team of six');
    await expect(bar).toContainText(/Turned down Ana Archer.*Email goes/);
    await page.keyboard.press('u');
    await showing(0);
    await expect.poll(() => namesAt('rejected')).toEqual([]);
  });

  await test.step('a colleague’s decision stands, and the person comes back', async () => {
    browserErrors.allow(/409/);
    const path = `admin/applications/${idShown()}`;
    // The colleague gets in between the key and its save.
    await page.route(
      (url) => url.pathname === `/api/${path}`,
      (route) => api('PUT', path, { stage: 'withdrawn' }).then(() => route.continue()),
      { times: 1 },
    );
    await page.keyboard.press('a');
    await expect(page.getByText('Ana Archer was not moved to To call')).toBeVisible();
    await showing(0);
    expect(await namesAt('withdrawn')).toEqual(['Ana Archer']);
    await api('PUT', path, { stage: 'new' });
    await page.reload();
  });

  await test.step('reviewing costs one key a person, and survives a reload', async () => {
    await showing(0);
    const countInput = () =>
      page.evaluate(`for (const type of ['keydown', 'click'])
        addEventListener(type, () => sessionStorage[type] = Number(sessionStorage[type] ?? 0) + 1, true)`);
    await countInput();
    for (const at of PEOPLE.keys()) {
      await showing(at);
      if (at === 2) await expect(resume).toContainText('Managed a hardware shop');
      if (at === 11) {
        await expect(bar).toContainText(/Turned down Ana Baker.*Email goes/);
        await page.reload();
        await expect(page.getByText('12 of 30')).toBeVisible();
        await showing(at);
        await countInput();
      }
      await page.keyboard.press(WORTH_A_CALL.includes(at) ? 'a' : 'd');
    }
    await expect(title).toHaveText('End of the queue');
    await expect(page.getByRole('list', { name: 'What you did' })).toHaveText(
      '3 To call27 Not proceeding',
    );
    expect(await page.evaluate('[sessionStorage.keydown, sessionStorage.click ?? 0]')).toEqual([
      '30',
      0,
    ]);
  });

  const turnedDown = PEOPLE.filter((_, at) => !WORTH_A_CALL.includes(at));
  await test.step('answering the 27 today takes at most five clicks', async () => {
    await expect(page.getByText('27 turn-down emails will go')).toBeVisible();
    await expectAccessible(page);
    await press(page, 'Change the time');
    await page.getByRole('radio', { name: 'Email now' }).click();
    await page.getByRole('dialog').locator('[type=submit]').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(Number(await page.evaluate('sessionStorage.click'))).toBeLessThanOrEqual(5);
  });

  await test.step('the three are screened by keyboard, and presenting opens its own page', async () => {
    await follow(page, 'Call the 3');
    const screen = region('Phone screen');
    for (const at of WORTH_A_CALL) {
      await showing(at);
      const first = screen.getByRole('textbox').first();
      await expect(first).toBeVisible();
      // It starts outside any field, and most of its letters are shortcuts.
      await page.keyboard.type('Leads a sales desk');
      await expect(first).toHaveValue('Leads a sales desk');
      await screen.getByRole('radio', { name: 'No', exact: true }).press('s');
      if (at === 0) {
        await expect(resume.locator('canvas')).toBeInViewport();
        await expectAccessible(page);
      }
      await page.keyboard.press('Control+Enter');
    }
    await follow(page, 'Present the 3 screened');
    await showing(0);
    await expect(screen).toContainText(/Strong yes.*Leads a sales desk/);
    await expect(region('Checks')).toContainText('Right to work');
    await page.keyboard.press('a');
    await expect(page.getByRole('heading', { name: 'Present Ana Archer' })).toBeVisible();
    await page.goBack();
    await showing(0);
    await page.goBack();
    await expect(page.getByRole('list', { name: 'What you did' })).toHaveText('3 Screened');
  });

  expect(await namesAt('screened')).toEqual(['Ana Archer', 'Ben Archer', 'Eve Archer']);
  // Everyone has had an acknowledgement, so the answer is their second message.
  const answered = () => PEOPLE.filter(({ email }) => fresh.mailbox.to(email).length === 2);
  await expect.poll(answered).toEqual(turnedDown);
  expect(fresh.mailbox.to(role.client.email)).toEqual([]);
});

testOnShared(
  'someone is screened on a phone, after a call that they miss',
  async ({ staffPage: page, api, request }) => {
    const role = await addAdvert(api);
    const buffer = await pdfOf(['Ana Archer', 'Sold 400 rooftop systems']);
    const file = { name: 'ana.pdf', buffer, mimeType: 'application/pdf' };
    const multipart = { ...PEOPLE[0], email: newEmail(), file };
    await expect(await request.post(`/api/jobs/${role.slug}/applications`, { multipart })).toBeOK();
    const line = async () => (await api('GET', `admin/job-roles/${role.id}/pipeline`))[0];
    const screen = page.getByRole('region', { name: 'Phone screen' });
    const answer = (name) => screen.getByRole('textbox', { name });

    await page.setViewportSize(PHONE);
    await page.goto(`/admin/roles/${role.id}/review`);
    await press(page, 'Start a phone screen');
    await expect(screen.getByRole('link')).toHaveAttribute('href', /^tel:.*491570157$/);
    await press(page, 'No answer');
    await expect(screen).toContainText(/1 unanswered call.*Call back on/);
    await press(page, 'Text');
    await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(
      /^Hi Ana.*Solar Consultant/,
    );
    await press(page, 'Cancel');

    await answer('Results').fill('120% of target');
    await expect(screen).toContainText('All saved');
    await page.reload();
    await press(page, 'Continue');
    await expect(answer('Results')).toHaveValue('120% of target');
    const place = await page.evaluate('scrollY');
    await press(page, 'Resume');
    await expect(page.getByRole('dialog')).toContainText('Sold 400 rooftop systems');
    await press(page, 'Back to the phone screen');
    await expect(page.getByRole('button', { name: 'Resume' })).toBeFocused();
    expect(await page.evaluate('scrollY')).toBe(place);

    await answer('Expected pay').fill('85k plus super');
    await answer('Notice').fill('4 weeks');
    await screen.getByRole('group', { name: 'Communication' }).getByLabel('4').check();
    await answer('Note').fill('Worth meeting.');
    await screen.getByRole('radio', { name: 'Yes', exact: true }).check();
    // Scrolling stops on a whole pixel, and the page may end on part of one.
    await expect(page.getByRole('region', { name: 'Decide' })).toBeInViewport({ ratio: 0.99 });
    await expectAccessible(page);
    await press(page, 'Screened');
    await expect(page.getByRole('list', { name: 'What you did' })).toHaveText('1 Screened');

    await expect.poll(line).toMatchObject({ stage: 'screened', callAttempts: 1, callBackOn: null });
    expect(await api('GET', `admin/candidates/${(await line()).candidateId}`)).toMatchObject({
      expectedSalary: 85_000,
      noticePeriod: '4 weeks',
    });
    await follow(page, 'See the pipeline');
    await expect(page.getByRole('main')).toContainText(/Screen: Yes.*Worth meeting\./);
  },
);
