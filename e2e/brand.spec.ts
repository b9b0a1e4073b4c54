import { expect, expectAccessible, press, test } from './support/fixtures.ts';

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 50">
  <circle cx="25" cy="25" r="25" fill="#ffd400"/><rect x="60" y="15" width="140" height="20" fill="#5b2150"/></svg>`;

test('the owner brands the console and the site, and rewords the headline', async ({
  staffPage: page,
  api,
}) => {
  const brand = await api('GET', 'admin/settings/brand');
  const { heroHeadline } = await api('GET', 'admin/settings/landing');
  try {
    await page.goto('/admin/settings?tab=brand');
    const logo = { name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(LOGO) };
    await page.locator('input[type=file]').setInputFiles(logo);
    await page.getByLabel('Show the agency’s name beside the logo').uncheck();
    const primary = page.getByRole('textbox', { name: 'Primary colour' });
    await primary.fill('#e07ad0');
    await expect(page.getByText(/too light for text.*4\.5:1 is needed/)).toBeVisible();
    await page.getByRole('button', { name: /^Use #/ }).click();
    await expect(page.getByText(/too light for text/)).toBeHidden();
    await primary.fill('5B2150');
    await page.getByRole('textbox', { name: 'Accent colour' }).fill('#ffd400');
    await press(page, 'Save Changes');

    const sidebar = page.getByRole('navigation', { name: 'Console' });
    await expect(sidebar.getByRole('img', { name: 'Firstday Hiring' })).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('color', 'rgb(91, 33, 80)');
    await expectAccessible(page);

    await page.getByRole('tab', { name: 'Home page' }).click();
    await page.getByRole('textbox', { name: 'Main headline' }).fill('Nurses for {{fee}}.');
    await press(page, 'Save Changes');
    await expect
      .poll(async () => (await api('GET', 'admin/settings/landing')).heroHeadline)
      .toBe('Nurses for {{fee}}.');

    await page.goto('/');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Nurses for \$[\d,]+\.$/);
    const header = page.getByRole('banner');
    await expect(header.getByRole('img', { name: 'Firstday Hiring' })).toHaveJSProperty(
      'naturalWidth',
      800,
    );
    await expect(header.getByRole('link', { name: 'Start Hiring' })).toHaveCSS(
      'background-color',
      'rgb(255, 212, 0)',
    );
  } finally {
    await api('PUT', 'admin/settings/brand', { ...brand, updatedAt: undefined });
    await api('PUT', 'admin/settings/landing', { heroHeadline });
  }
});
