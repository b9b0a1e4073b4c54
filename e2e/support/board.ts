import { expect } from './fixtures.ts';

export async function moveRightByKeyboard(page, name, through) {
  await page.getByRole('button', { name: `Move ${name}` }).focus();
  await page.keyboard.press('Space');
  await expect(page.getByText(/^Lifted from/)).toBeAttached();
  for (const status of through) {
    await expect(page.getByRole('region', { name: status, exact: true })).toBeInViewport();
    // The board learns of its own scrolling a frame or two later.
    await page.evaluate(
      'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))',
    );
    await page.keyboard.press('ArrowRight');
    await expect(page.getByText(`Over ${status}.`)).toBeAttached();
  }
  await page.keyboard.press('Space');
}
