import { readFile } from 'node:fs/promises';
import {
  choose,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  newEmail,
  PHONE,
  press,
  test,
} from './support/fixtures.ts';

test('spend gives a campaign its cost per client, and its signature exports for Google Ads', async ({
  staffPage: page,
  api,
}) => {
  const campaign = `spring-${crypto.randomUUID().slice(0, 8)}`;
  const email = newEmail();
  await api('POST', 'contact', {
    fullName: 'Kim Ng',
    companyName: `Tern ${campaign}`,
    email,
    phone: '0491 570 006',
    roles: 'Estimator',
    urgency: 'planning',
    campaign: { utm_campaign: campaign, gclid: `Cj0-${campaign}` },
  });
  const [lead] = await api('GET', `leads?filter=${encodeURIComponent(`{"q":"${email}"}`)}`);
  const { clientCompany } = await api('POST', `leads/${lead.id}/convert-to-client`);
  const { proposal } = await api('POST', 'proposals', {
    clientCompanyId: clientCompany.id,
    status: 'sent',
  });
  await api('POST', `proposals/${proposal.token}/sign`, { signerName: 'Kim Ng' });

  await page.goto('/admin/reports');
  await page.getByRole('link', { name: /^Cost per client/ }).click();
  await expect(page).toHaveURL(/tab=spend/);
  await press(page, 'Add spend');
  await page.getByRole('combobox', { name: 'Campaign' }).fill(campaign.toUpperCase());
  await choose(page, 'Month', 'Other dates');
  await page.getByLabel('Last day').fill(await page.getByLabel('First day').inputValue());
  await page.getByLabel('Amount').fill('1,200.50');
  await press(page, 'Save');
  const row = page.getByRole('row', { name: campaign });
  await expect(row.getByRole('cell')).toHaveText([
    '$1,200.50',
    '1',
    '1',
    '0',
    '$0',
    '$1,200.50',
    '–',
  ]);

  await page.getByRole('button', { name: `Edit spend on ${campaign}` }).click();
  await page.getByLabel('Amount').fill('900');
  await press(page, 'Save');
  await expect(row.getByRole('cell').first()).toHaveText('$900');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectAccessible(page);

  const saving = page.waitForEvent('download');
  await press(page, 'Download the file');
  const file = await readFile(await (await saving).path(), 'utf8');
  expect(file).toContain(`\r\nCj0-${campaign},Proposal signed,`);

  await page.getByRole('button', { name: `Delete spend on ${campaign}` }).click();
  await press(page, 'Delete');
  await expect(page.getByText(`on ${campaign}`)).toHaveCount(0);

  await page.setViewportSize(PHONE);
  await page.getByRole('tab', { name: 'Team' }).click();
  await expect(page.getByRole('list', { name: 'Each member’s figures' })).toBeVisible();
  await expectNoSidewaysScroll(page);
  await page.getByRole('tab', { name: 'Hiring' }).click();
  await page.getByRole('link', { name: /^Roles with places, Still open/ }).click();
  await expect(page.getByText('From Reports: Roles with places, Still open')).toBeVisible();
  await expect(page.getByRole('main')).toContainText(`Tern ${campaign}`);
});
