/** Unsaved typing, kept in this tab for its author, so that a session that ends loses none of it. */
const PREFIX = 'firstday.draft.';

let authorId: number | undefined;

const keyOf = (name: string) => `${PREFIX}${authorId ?? ''}.${name}`;
const keys = () => Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX));

export const drafts = {
  /** Whoever signs in next gets only their own. */
  belongTo(staffId: number) {
    authorId = staffId;
    for (const key of keys()) if (!key.startsWith(keyOf(''))) sessionStorage.removeItem(key);
  },
  read: (name: string) => sessionStorage.getItem(keyOf(name)),
  existWithin: (scope: string) => keys().some((key) => key.startsWith(keyOf(scope))),
  write(name: string, text: string) {
    if (text) sessionStorage.setItem(keyOf(name), text);
    else sessionStorage.removeItem(keyOf(name));
  },
  discardAll() {
    for (const key of keys()) sessionStorage.removeItem(key);
  },
};
