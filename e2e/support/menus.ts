import { press } from './fixtures.ts';

/** Picks from the menu of a record's rarer actions. */
export async function fromMenu(page, name) {
  await press(page, 'More actions');
  await page.getByRole('menuitem', { name, exact: true }).click();
}
