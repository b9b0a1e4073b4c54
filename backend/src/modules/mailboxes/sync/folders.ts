import type { ListResponse } from 'imapflow';

export interface Folder {
  path: string;
  role: 'sent' | 'inbox' | 'other';
  status: ListResponse['status'];
}

const UNREAD_USES = ['\\Trash', '\\Junk', '\\Drafts', '\\Flagged'];

/** A server marks only one folder for each use, and programs may have made more. */
const UNREAD_NAMES = /^(Trash|Bin|Deleted( (Items|Messages))?|Spam|Junk( E-?mail)?|Drafts)$/i;

/** Exchange lists these beside its mail. */
const NOT_MAIL =
  /^(Calendar|Contacts|Journal|Notes|Outbox|Tasks|Sync Issues|Conversation History)$/;

const ORDER = ['sent', 'inbox', 'other'];

/** Different programs may each have made their own folder for sent mail. */
const SENT = /^Sent( (Items|Mail|Messages))?$/i;

const roleOf = ({ specialUse, path, name }: ListResponse): Folder['role'] =>
  specialUse === '\\Sent' || SENT.test(name)
    ? 'sent'
    : path.toUpperCase() === 'INBOX'
      ? 'inbox'
      : 'other';

/** Sent comes first, so that a reply or a bounce finds the message that it is about. */
export function foldersToRead(listed: ListResponse[]): Folder[] {
  const unread = listed.filter(
    ({ specialUse = '', path, name }) =>
      UNREAD_USES.includes(specialUse) || UNREAD_NAMES.test(name) || NOT_MAIL.test(path),
  );
  // Gmail's labels are views of All Mail.
  const hasAll = listed.some(({ specialUse }) => specialUse === '\\All');
  return listed
    .filter(({ flags }) => !flags.has('\\Noselect') && !flags.has('\\NonExistent'))
    .filter(
      ({ path }) =>
        !unread.some((one) => path === one.path || path.startsWith(one.path + one.delimiter)),
    )
    .filter((one) => !hasAll || one.specialUse === '\\All' || roleOf(one) !== 'other')
    .map((one) => ({ path: one.path, role: roleOf(one), status: one.status }))
    .sort((a, b) => ORDER.indexOf(a.role) - ORDER.indexOf(b.role));
}
