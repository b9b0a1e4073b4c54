// What staff do. Each journey reports its timings through `note(name, times)`.
import { setTimeout as sleep } from 'node:timers/promises';

const EACH = 4;
/** About the least for which a pointer rests on something before it is pressed. */
const HOVER = 150;
const BETWEEN_KEYS = 120;

/** These two lists fill the window. */
const TODAY = [
  ['main h1', 'Today'],
  ['main [aria-label="Waiting for a reply"] [data-opens]'],
  ['main [aria-label="Calls and interviews"] a'],
];

export async function today(visitor, note) {
  note('Today, cold', await visitor.visit('/admin', TODAY));
  // Chromium keeps a script's bytes after the first visit, and its compiled form after the second.
  for (let visit = 0; visit < 3; visit++) note('Today, warm', await visitor.visit('/admin', TODAY));
}

const LISTS = { leads: 'lead', candidates: 'candidate', clients: 'client', roles: 'role' };

/** The pointer arrives as it presses, like a finger, so nothing can be fetched on hover. */
export async function records(visitor, note, { only = Object.keys(LISTS) }) {
  for (const list of only) {
    const links = `main table [data-opens^="${list}-"]`;
    await visitor.visit(`/admin/${list}`, [[links]]);
    const { page } = visitor;
    for (let row = 0; row < EACH; row++) {
      const link = page.locator(links).nth(row);
      const [name, place] = [await link.textContent(), await visitor.placeOf(link)];
      const wanted = [['[data-panel] [data-record] h2', name], ['[data-panel] [data-record] dl']];
      note(
        `Opening a ${LISTS[list]}`,
        await visitor.time(wanted, () => page.mouse.click(...place)),
      );
      await page.keyboard.press('Escape');
      await page.locator('[data-panel]').waitFor({ state: 'detached' });
      await sleep(500);
    }
  }
}

export async function queue(visitor, note, { product, roleId }) {
  const resume = ['[aria-label=Resume] canvas'];
  const order = new URLSearchParams({ filter: '{"stage":"new"}', sort: '["score","DESC"]' });
  const [, ...waiting] = await product.call('GET', `admin/job-roles/${roleId}/queue?${order}`);
  await visitor.visit(`/admin/roles/${roleId}/review`, [resume]);
  for (const [key, name] of [
    ['s', 'The next applicant, skipping'],
    ['a', 'The next applicant, advancing'],
  ])
    for (let run = 0; run < EACH; run++) {
      const { fullName } = await product.call('GET', `admin/applications/${waiting.shift().id}`);
      const press = () => visitor.page.keyboard.press(key);
      note(name, await visitor.time([['main h1', fullName], resume], press));
    }
}

const SURNAMES = ['kowalski', 'campbell', 'robinson', 'thompson'];

export async function search(visitor, note) {
  const options = '[role=group][aria-label=Records] [role=option]';
  await visitor.visit('/admin', TODAY);
  const { page } = visitor;
  const { keyboard, mouse } = page;
  const ways = {
    'by Enter': { at: 0, open: () => keyboard.press('Enter') },
    'after a hover': {
      at: 1,
      open: (place) =>
        mouse
          .move(...place)
          .then(() => sleep(HOVER))
          .then(() => mouse.click(...place)),
    },
    'with no hover': { at: 2, open: (place) => mouse.click(...place) },
  };
  for (const surname of SURNAMES) {
    for (const [way, { at, open }] of Object.entries(ways)) {
      // Other words each time, so that no results are remembered.
      const words = surname.slice(0, surname.length - at);
      await mouse.move(0, 0);
      await keyboard.press('Control+k');
      await page.getByRole('combobox', { name: 'Search everything' }).waitFor();
      const type = () => keyboard.type(words, { delay: BETWEEN_KEYS });
      const found = [[options], ['[role=dialog] [role=status]', 'arrow keys']];
      note('Search results, from the last key', await visitor.time(found, type));

      const option = page.locator(options).nth(at);
      const name = await option.locator('p').first().textContent();
      const place = await visitor.placeOf(option);
      const wanted = [['main [data-record] h1', name], ['main [data-record] dl']];
      note(`Opening a search result ${way}`, await visitor.time(wanted, () => open(place)));
      await visitor.time(TODAY, () => page.goBack({ waitUntil: 'commit' }));
    }
  }
}
