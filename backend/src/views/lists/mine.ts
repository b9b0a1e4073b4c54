/** A view of Mine is stored with no id in it, so that it shows each person their own work. */
import { OWNER_FILTERS } from '../../shared/lists.js';

const ME = 'me';

const mapOwner = (filter: object, change: (owner: unknown, name: string) => unknown): object =>
  Object.fromEntries(
    Object.entries(filter).map(([name, value]: [string, unknown]) => [
      name,
      OWNER_FILTERS.includes(name) ? change(value, name) : value,
    ]),
  );

export const filterFor = (staffId: number, stored: object): object =>
  mapOwner(stored, (owner) => (owner === ME ? staffId : owner));

/** A view that already names this person goes on naming them when they change the rest of it. */
export function filterToStore(staffId: number, given: object, stored: object = {}): object {
  const before = new Map(Object.entries(stored));
  return mapOwner(given, (owner, name) =>
    owner === staffId && before.get(name) !== staffId ? ME : owner,
  );
}
