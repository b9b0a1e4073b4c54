import { MailboxSyncTask } from '../../src/modules/mailboxes/sync/mailbox-sync.task.js';
import { MailAccount } from './mail-account.js';
import { created } from './records.js';

export const MESSAGES = '/api/admin/messages';
export const CONVERSATIONS = '/api/admin/conversations';
export const MAILBOXES = '/api/admin/mailboxes';

export const sync = ({ app }) => app.get(MailboxSyncTask).run();

/** Oldest first. */
export const messagesOf = ({ staff }, filter) =>
  staff.list(MESSAGES, filter, { sort: ['createdAt', 'ASC'] });

export const write = (caller, type, record, fields = {}) =>
  created(
    caller.post(MESSAGES, {
      about: { type, id: record.id },
      to: [record.email],
      subject: 'Hiring in Geelong',
      text: 'Yes, we cover Geelong.',
      ...fields,
    }),
  );

export function formOf(bytes, name, fields = {}) {
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) form.set(field, value);
  form.set('file', new Blob([bytes]), name);
  return form;
}

export const drop = (caller, source, fields) =>
  caller.post(`${MESSAGES}/import`, formOf(source, 'saved.eml', fields));

export const openAlerts = ({ staff }, alertType) =>
  staff.list('/api/alerts', { alertType, isDismissed: false });

/** Returns a function that starts an account and connects it. Each is disconnected after its test. */
export function useMailboxes(agency) {
  const accounts = [];
  afterEach(async () => {
    await agency.db.query('DELETE FROM mailboxes');
    await Promise.all(accounts.splice(0).map((account) => account.stop()));
  });
  const start = async (address) =>
    accounts[accounts.push(await new MailAccount(address).start()) - 1];
  async function connect(account, whose = 'own', caller = agency.staff) {
    const { status, body } = await caller.put(`${MAILBOXES}/${whose}/connection`, account.settings);
    if (status !== 200) throw new Error(body.message);
    return account;
  }
  return {
    start,
    connect,
    open: async (address, ...rest) => connect(await start(address), ...rest),
  };
}
