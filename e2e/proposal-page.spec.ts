import { expect, expectAccessible, newEmail, press, test } from './support/fixtures.ts';

const write = async (api, fields) =>
  (
    await api('POST', 'proposals', {
      clientName: 'Redgum Electrical',
      contactEmail: newEmail(),
      status: 'sent',
      ...fields,
    })
  ).proposal;

test('a number in place of the link finds nothing', async ({ page, api, browserErrors }) => {
  browserErrors.allow(/404/);
  await page.goto(`/proposal/${(await write(api)).id}`);
  await expect(page.getByRole('heading', { name: 'Proposal Not Found' })).toBeVisible();
  await expect(
    page.getByText("The proposal you're looking for doesn't exist or has been removed."),
  ).toBeVisible();
  await expectAccessible(page);
});

test('a draft cannot be signed, and its page is private', async ({ page, api }) => {
  const response = await page.goto((await write(api, { status: 'draft' })).publicUrl);
  await expect(page.getByText('This is a draft.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Accept Proposal & Sign' })).toBeHidden();
  expect(response.headers()).toMatchObject({
    'cache-control': 'no-store',
    'referrer-policy': 'no-referrer',
    'x-robots-tag': 'noindex, nofollow',
  });
});

test('an edit made while the client reads is shown before they can sign', async ({
  page,
  api,
  browserErrors,
}) => {
  browserErrors.allow(/409/);
  const { id, publicUrl } = await write(api, { clientName: '<b>Redgum</b>' });
  await page.goto(publicUrl);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('<b>Redgum</b>');
  await page.getByLabel('Your full name').fill('José O’Brien');
  await api('PATCH', `proposals/${id}`, { investmentAmount: 4000 });

  await press(page, 'Accept Proposal & Sign');
  await expect(page.getByRole('alert')).toContainText('Fee changed from $3,500 to $4,000.');
  await expect(page.getByLabel('Your full name')).toHaveValue('José O’Brien');
  await press(page, 'Accept Proposal & Sign');
  await expect(page.getByText('Proposal Digitally Signed')).toBeVisible();
  expect(await api('GET', `proposals/${id}`)).toMatchObject({
    version: 2,
    status: 'signed',
    tracking: { proposalViews: 1 },
  });
});
