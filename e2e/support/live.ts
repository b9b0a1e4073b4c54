/** Keeps colleagues' changes from a page that has yet to load, as in the moments before they arrive. */
export const holdUpdates = (page) =>
  page.route('**/api/admin/changes', (route) => route.fulfill({ json: { marker: 'held' } }));
