import {
  choose,
  expect,
  expectAccessible,
  newEmail,
  PHONE,
  press,
  test,
} from './support/fixtures.ts';

const PICTURE = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

test('staff check a right to work, and a reference comes back from a referee’s phone', async ({
  staffPage: page,
  api,
  agency,
  browser,
  browserErrors,
}) => {
  browserErrors.allow(/400/);
  const [email, refereeEmail] = [newEmail(), newEmail()];
  const { id } = await api('POST', 'admin/candidates', { fullName: 'Noor Haddad', email });
  const region = (name) => page.getByRole('region', { name });
  const linkTo = async (address) =>
    /http\S+/.exec((await agency.mailTo(address, /reference/)).text)[0];

  await page.goto(`/admin/candidates/${id}/show`);
  await press(page, 'Add a document');
  await choose(page, 'Kind', 'Visa or work rights');
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'Visa "2027".png', mimeType: 'image/png', buffer: PICTURE });
  await press(page, 'Add document');
  await expect(region('Documents').getByRole('link')).toHaveText('Visa "2027".png');

  await press(page, 'Record a check');
  await choose(page, 'Result', 'With conditions');
  await choose(page, 'How it was checked', 'VEVO');
  await page.getByLabel('Expiry').fill(new Date(Date.now() + 9e8).toISOString().slice(0, 10));
  await press(page, 'Record check');
  await expect(region('Right to work')).toContainText('Expires soon');

  await press(page, 'Ask for referees');
  await press(page, 'Send request');
  await expect(region('References')).toContainText('Asked to name 2 referees');

  const context = await browser.newContext({ viewport: PHONE });
  browserErrors.watch(context);
  const phone = await context.newPage();
  await phone.goto(await linkTo(email));
  await press(phone, 'Remove referee 2');
  await phone.getByLabel('Full Name').fill('Pat Nguyen');
  await phone.getByLabel('They Were Your').selectOption('Manager');
  await phone.getByLabel('Email Address').fill(email);
  await press(phone, 'Send Referees');
  await expect(phone.getByLabel('Email Address')).toHaveAccessibleDescription(/your own address/);
  await expectAccessible(phone);
  await phone.getByLabel('Email Address').fill(refereeEmail);
  await press(phone, 'Send Referees');
  await expect(phone.getByRole('heading', { name: 'We have your referees' })).toBeFocused();

  await phone.goto(await linkTo(refereeEmail));
  await phone.getByLabel('When and how').fill('I managed Noor for two years.');
  await phone.getByLabel('What did they do well?').fill('Calm with <b>hard</b> customers.');
  await phone.getByLabel('work with them again').selectOption('Yes');
  await expectAccessible(phone);
  await press(phone, 'Send Reference');
  await expect(phone.getByRole('heading', { name: 'We have your reference' })).toBeVisible();

  await page.reload();
  await page.getByText('Would you work with them again? Yes').click();
  await expect(page.getByText('Calm with <b>hard</b> customers.')).toBeVisible();
  await expectAccessible(page);

  await press(page, 'More for Pat Nguyen');
  await page.getByRole('menuitem', { name: 'Erase everywhere' }).click();
  await expect(page.getByRole('dialog')).toContainText('1 reference');
  await press(page, 'Erase for good');
  await expect(region('References')).toContainText('None');
});
