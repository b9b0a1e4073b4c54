import { DAY } from '../../../backend/dist/shared/dates.js';
import { change, copy, count, lose, NOW } from '../sql.js';
import { Flow } from './flow.js';

/** Firstday takes the same message for a retry during one minute. After this long, a caller looks first. */
const SURELY_A_RETRY = 20_000;

const FILE = new Blob(['Our fees']);

/** Mail that staff write, drafts that go later, and replies that are read from a mailbox. */
export class Conversations extends Flow {
  drafts = [];
  replies = [];

  async setUp() {
    const { account, lines } = this.site;
    const ports = { imapPort: lines.imap.port, smtpPort: lines.smtp.port };
    await this.traffic.put('admin/mailboxes/own/connection', { ...account.settings, ...ports });
  }

  async story(n, turn) {
    const { traffic, site } = this;
    const lead = await this.enquire(n);
    const mail = { about: { type: 'lead', id: lead.id }, to: [lead.email] };
    const [subject, began] = [`Hiring ${n}`, Date.now()];
    const look = async () =>
      Date.now() > began + SURELY_A_RETRY &&
      (await traffic.list('admin/messages', { leadId: lead.id }))[0];
    await traffic.post('admin/messages', { ...mail, subject, text: 'Yes, we can.' }, { look });
    traffic.expect('messages', { subject });

    const parent = await this.messageIdOf(subject);
    const headers = { Subject: `Re: ${subject}`, 'In-Reply-To': parent, text: 'Thank you.' };
    this.replies.push({ id: this.receive(lead, headers), parent, lead_id: lead.id });

    const draft = { ...mail, subject: `Later ${n}`, html: '<p>Here are our fees.</p>' };
    const path = `admin/drafts/${(await traffic.post('admin/drafts', draft)).id}`;
    const form = new FormData();
    form.set('file', FILE, 'fees.txt');
    await traffic.post(`${path}/attachments`, form);
    const sendAt = turn % 3 === 1 ? site.in(2 * DAY) : undefined;
    const gone = /already been sent/;
    await traffic.post(`${path}/send`, { sendAt }, { done: gone });
    // Its few seconds for Undo may run out during a fault.
    const isCancelled =
      turn % 3 === 2 && (await traffic.post(`${path}/cancel`, {}, { refused: gone }));
    this.drafts.push({
      subject: draft.subject,
      is_cancelled: Boolean(isCancelled),
      send_at: sendAt,
    });
  }

  /** Only the recipient is told it, and a story does not wait for the mail to arrive. */
  async messageIdOf(subject) {
    const sql = 'SELECT message_id AS id FROM messages WHERE subject = $1';
    for (;;) {
      const rows = await this.site.database.rows(sql, [subject]).catch(() => undefined);
      if (rows) return rows[0].id;
      await this.site.database.untilAnswering();
    }
  }

  evidence = () => ({
    'drafts (subject text, is_cancelled boolean, send_at timestamptz)': this.drafts,
    'replies (id text, parent text, lead_id integer)': this.replies,
  });

  counts = {
    'email written': `messages WHERE subject LIKE 'Hiring %'`,
    'draft sent': `messages WHERE subject LIKE 'Later %'`,
    'reply read': `messages WHERE direction = 'in'`,
  };

  rules = {
    'Each written email has one row in the Outbox, a record and an entry in history': [
      `SELECT message.id AS message, mail.id AS mail FROM (SELECT * FROM messages WHERE direction = 'out') message
        FULL JOIN (SELECT id FROM mail_messages WHERE template = 'message') mail ON mail.id = message.mail_id
        LEFT JOIN (SELECT mail_id, count(*) AS entries FROM activity WHERE event = 'message.written' GROUP BY 1) history ON history.mail_id = mail.id
        WHERE entries IS DISTINCT FROM 1 OR NOT EXISTS (SELECT FROM message_links WHERE message_id = message.id)`,
      copy('messages', `direction = 'out'`),
      lose('mail_messages', `template = 'message'`),
      lose('activity', `event = 'message.written'`),
    ],
    'A draft went once with its file when it was due, and otherwise waits': [
      `SELECT * FROM (SELECT subject, (NOT is_cancelled AND coalesce(send_at <= ${NOW}, true))::integer AS due, is_cancelled FROM drill.drafts) asked
        LEFT JOIN (SELECT subject, count(DISTINCT message.id) AS sent, count(file.id) AS files FROM messages message
          LEFT JOIN attachments file ON file.message_id = message.id GROUP BY 1) messages USING (subject)
        LEFT JOIN (SELECT subject, count(*) AS kept, count(send_at) AS scheduled FROM drafts GROUP BY 1) drafts USING (subject)
        WHERE (coalesce(sent, 0), coalesce(files, 0), coalesce(kept, 0), coalesce(scheduled, 0))
          <> (due, due, 1 - due, 1 - due - is_cancelled::integer)`,
      copy('messages', `subject LIKE 'Later %'`),
      lose('attachments', 'message_id IS NOT NULL'),
      lose('drafts'),
    ],
    'Each reply is in its thread and its lead’s history, and awaits an answer': [
      `SELECT reply.id FROM drill.replies reply LEFT JOIN messages stored ON stored.message_id = reply.id
        LEFT JOIN messages parent ON parent.message_id = reply.parent LEFT JOIN conversations thread ON thread.id = parent.conversation_id
        WHERE stored.conversation_id IS DISTINCT FROM thread.id OR awaiting_since IS NULL
          OR ${count(`activity WHERE lead_id = reply.lead_id AND event = 'message.received'`)} <> 1`,
      change('messages', 'conversation_id = -1', `subject LIKE 'Re: Hiring %'`),
      `UPDATE conversations SET awaiting_since = null`,
      copy('activity', `event = 'message.received' AND body LIKE 'Re: Hiring %'`),
    ],
    'No conversation is empty': [
      'SELECT id FROM conversations EXCEPT SELECT conversation_id FROM messages',
      copy('conversations'),
    ],
  };
}
