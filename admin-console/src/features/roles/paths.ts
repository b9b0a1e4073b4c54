/** A tab of a role's page, or a view of its pipeline. */
export type RolePart =
  '' | 'board' | 'table' | 'shortlist' | 'add' | 'brief' | 'advert' | 'history';

export const rolePath = (id: number, part: RolePart = '') =>
  `/roles/${id}/show${part && `/${part}`}`;
