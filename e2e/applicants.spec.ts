import { eml, filePart, multipart } from '../backend/test/support/mail-account.ts';
import {
  choose,
  expect,
  expectAccessible,
  follow,
  newEmail,
  press,
  testOnFirstStart,
  WITH_OWNER,
} from './support/fixtures.ts';

// A small daily limit, and an advert that would otherwise turn up in other tests' sitemaps.
const test = testOnFirstStart({ ...WITH_OWNER, DAILY_RESUMES_MB: '1' });

const textFile = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('staff sort out who applied, which resume goes, and what to delete', async ({
  staffPage: page,
  api,
  request,
}) => {
  const client = await api('POST', 'admin/client-companies', {
    companyName: 'Sunward Solar',
    contactName: 'Jo Citizen',
    email: newEmail(),
  });
  async function advertise(title) {
    const fields = { clientCompanyId: client.id, title, location: 'Geelong' };
    const { id } = await api('POST', 'admin/job-roles', fields);
    return api('PUT', `admin/job-roles/${id}/advert`, { advert: 'Join a small team.' });
  }
  const [sales, books] = [await advertise('Solar Consultant'), await advertise('Bookkeeper')];
  const email = newEmail();
  const apply = ({ slug }, fullName, phone, name) =>
    request.post(`/api/jobs/${slug}/applications`, {
      multipart: { fullName, phone, email, location: 'Geelong', file: textFile(name, name) },
    });
  await apply(sales, 'Hal Rivers', '0491 570 157', 'hal-old.txt');
  await apply(books, 'Hal Rivers', '0491 570 006', 'hal-new.txt');
  await apply(books, 'Tess Rivers', '0491 570 110', 'tess.txt');
  const region = (name) => page.getByRole('region', { name, exact: true });
  const dialog = page.getByRole('dialog');

  await test.step('an applicant is told that their resume was not kept', async () => {
    await page.goto(`/jobs/${sales.slug}`);
    await expect(page.getByRole('button', { name: 'Send Application' })).toBeEnabled();
    await page.getByLabel('Full Name').fill('Ana Petrov');
    await page.getByLabel('Phone Number').fill('0491 570 313');
    await page.getByLabel('Email Address').fill(newEmail());
    await page.getByLabel('Location').fill('Geelong');
    await page.getByLabel('Experience in Similar Work').selectOption('4 years');
    await page.getByLabel('Resume').setInputFiles(textFile('ana.txt', 'Ana '.repeat(300_000)));
    await press(page, 'Send Application');
    await expect(page.getByText('We couldn’t store your resume')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('Tess is someone else, and Hal has a new phone', async () => {
    await page.goto('/admin/applications');
    await expect(page.getByText('Their resume was not kept')).toBeVisible();
    await expectAccessible(page);
    await press(page, 'Someone else');
    await press(page, 'Yes, two people');
    await expect(page.getByText('Sent from Hal Rivers’s email address')).toBeHidden();
    await press(page, 'Review new details for Hal Rivers');
    await expect(dialog).toContainText('In place of 0491 570 157');
    await press(page, 'Save');
    await expect(page.getByText('Their record is updated')).toBeVisible();
  });

  await test.step('each goes on the shortlist with the resume that they applied with', async () => {
    await page.goto(`/admin/roles/${books.id}/show`);
    await follow(page, 'New 2');
    await page.getByRole('checkbox', { name: 'Select all 2' }).click();
    await expectAccessible(page);
    await press(page, 'Move to');
    await page.getByRole('menuitem', { name: 'Screened' }).click();
    await expect(page.getByText('2 people moved to Screened')).toBeVisible();
    await follow(page, 'Shortlist');
    for (const name of ['Hal', 'Tess']) await press(page, `Shortlist ${name} Rivers`);
    await expect(region('Shortlist')).toContainText('You can present them with hal-new.txt');
    await expect(region('Shortlist')).toContainText('You can present them with tess.txt');
    const presentation = { pitch: 'Worth meeting.', includesResume: true, consent: 'phone' };
    await api('PUT', `admin/job-roles/${books.id}/presentations/1`, presentation);
    await api('POST', `admin/job-roles/${books.id}/share`, {});
  });

  await test.step('an upload reaches the client only when staff choose it', async () => {
    await page.goto('/admin/candidates/1/show');
    await expect(region('Details')).toContainText('0491 570 006');
    await region('Resumes').locator('input[type=file]').setInputFiles(textFile('visa.txt', 'Visa'));
    await expect(region('Resumes')).toContainText('visa.txt');
    await expect(page.getByText('The client gets hal-new.txt')).toBeVisible();
    await press(page, 'Change the resume that Sunward Solar gets for Hal Rivers');
    await choose(page, 'Resume', /^hal-old/);
    await press(page, 'Use this resume');
    await expect(page.getByText('The client gets hal-old.txt')).toBeVisible();
  });

  await test.step('a resume with Hal’s address and another name is asked about', async () => {
    await page.goto('/admin/candidates/resumes');
    await page
      .getByLabel('Drop resumes here')
      .setInputFiles(textFile('cv.txt', `Wren Rivers\n${email}`));
    await press(page, 'Check whose cv.txt is');
    await choose(page, 'Same person?', 'No: add a new candidate');
    await press(page, 'Confirm');
    await expect(page.getByText('Wren Rivers is in the pool')).toBeVisible();
  });

  for (const [list, first] of [
    ['applications', 'Ana Petrov for Solar Consultant'],
    ['candidates', 'Ana Petrov'],
  ]) {
    await test.step(`all the ${list} are deleted at once`, async () => {
      await page.goto(`/admin/${list}`);
      await page.getByRole('checkbox', { name: `Select ${first}` }).check();
      await press(page, 'Select all 4');
      await press(page, 'Delete');
      await press(dialog, 'Delete');
      await expect(page.getByText(`4 ${list} deleted`)).toBeVisible();
    });
  }
  expect(await api('GET', 'admin/resumes')).toEqual([]);

  await test.step('a stranger who mails a resume joins a role from the Inbox', async () => {
    const parts = [
      '\nI would like a job.',
      filePart('cv.rtf', '{\\rtf1 Owen Pryce}', 'application/rtf'),
    ];
    const mail = eml({ From: `Owen Pryce <${newEmail()}>`, ...multipart('mixed', parts) });
    const { conversationId } = await page.request
      .post('/api/admin/messages/import', { multipart: { file: textFile('owen.eml', mail) } })
      .then((answer) => answer.json());
    await page.goto(`/admin/inbox/${conversationId}/show`);
    await press(page, 'Add to a role');
    await choose(page, 'Role', 'Bookkeeper at Sunward Solar');
    await press(page, 'Add');
    await expect(page.getByText('Owen Pryce is in New for Bookkeeper')).toBeVisible();
    expect(await api('GET', `admin/job-roles/${books.id}/pipeline`)).toMatchObject([
      { source: 'email', resumeId: expect.any(Number) },
    ]);
  });
});
