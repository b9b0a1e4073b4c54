import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull } from 'typeorm';
import type { StaffActor } from '../../../core/access/actor.js';
import { WRITTEN } from '../../../core/mail/mail-message.entity.js';
import { MailRoutes } from '../../../core/mail/mail-routes.js';
import { Mailbox } from '../../../core/mailboxes/mailbox.entity.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { StaffService } from '../../../core/staff/staff.service.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { addressArrayOf } from '../../../platform/email-address.js';
import type { About } from '../../../shared/about.js';
import { LIMITS } from '../../../shared/limits.js';
import { type Addressee, findAddressee } from '../../addressees/addressee.js';
import { INVOICE_NUMBER } from '../../invoices/invoices.list.js';
import type { CorrespondentDto } from '../conversation.dto.js';
import { ConversationsService } from '../conversations.service.js';
import { AgencyAddresses } from '../known-addresses.js';
import { IS_UNANSWERED } from '../message-store.js';
import { addressesOn, Message } from '../message.entity.js';
import { replySubjectOf } from '../threads.js';
import type { BlankDraftDto } from './draft.dto.js';
import { signatureOf } from './written-mail.js';

const CONTACTS = `
  SELECT contact_name AS name, email AS address FROM client_companies WHERE id = $1
  UNION ALL SELECT 'Accounts', unnest(${addressArrayOf('billing_email')}) FROM client_companies WHERE id = $1
  UNION ALL SELECT full_name, email FROM leads WHERE client_company_id = $1
  UNION ALL SELECT full_name, email FROM portal_contacts WHERE client_company_id = $1 AND NOT is_withdrawn`;

const ENQUIRY = `
  SELECT entry.body FROM activity entry JOIN leads lead ON lead.id = entry.lead_id
  WHERE lead.id = $1 AND entry.kind = 'submission' AND entry.body IS NOT NULL
    AND entry.created_at >= lead.awaiting_reply_since ORDER BY entry.id DESC LIMIT 1`;

const WAITING = `
  SELECT asked.id FROM conversations thread JOIN messages asked ON ${IS_UNANSWERED}
  WHERE thread.id = $1 ORDER BY asked.created_at DESC, asked.id DESC LIMIT 1`;

/** Where the record itself says what a first email is about. */
const SUBJECTS: Partial<Record<About['type'], string>> = {
  lead: `SELECT 'Your hiring enquiry' FROM leads WHERE id = $1 AND awaiting_reply_since IS NOT NULL`,
  application: `SELECT 'Your application for ' || title FROM applications
    JOIN job_roles ON job_roles.id = job_role_id WHERE applications.id = $1`,
  proposal: `SELECT 'Your proposal: ' || role_title FROM proposals WHERE id = $1`,
  invoice: `SELECT 'Invoice ' || ${INVOICE_NUMBER} FROM invoices row WHERE id = $1`,
};

type Start = Pick<BlankDraftDto, 'name' | 'replyToId' | 'to' | 'cc' | 'subject' | 'context'>;

/** Works out what a new message, or a reply, starts with. */
@Injectable()
export class BlankDraftsService {
  constructor(
    private readonly db: EntityManager,
    private readonly addresses: AgencyAddresses,
    private readonly conversations: ConversationsService,
    private readonly routes: MailRoutes,
    private readonly settings: SettingsService,
    private readonly staff: StaffService,
  ) {}

  async about(about: About, writer: StaffActor): Promise<BlankDraftDto> {
    const addressee = await findAddressee(this.db, about, writer);
    const [form] =
      about.type === 'lead' ? await this.db.query<{ body: string }[]>(ENQUIRY, [about.id]) : [];
    return this.complete(writer, addressee, {
      name: addressee.fullName ?? addressee.companyName,
      replyToId: null,
      to: addressee.email ? [addressee.email, ...(addressee.otherEmails ?? [])] : [],
      cc: [],
      subject: await this.subjectFor(about),
      context: form?.body ?? null,
    });
  }

  /** To everyone on the latest message that waits, or else that a person wrote. An out-of-office is not answered. */
  async reply(conversationId: number, writer: StaffActor): Promise<BlankDraftDto> {
    const { about, correspondent, lastMessageId } = await this.conversations.get(
      conversationId,
      writer,
    );
    const [waiting] = await this.db.query<{ id: number }[]>(WAITING, [conversationId]);
    const last =
      (await this.db.findOne(Message, {
        where: waiting ?? [
          { conversationId, kind: 'personal' },
          { conversationId, direction: 'out', kind: 'automatic' },
        ],
        order: { createdAt: 'DESC', id: 'DESC' },
      })) ?? (await this.db.findOneByOrFail(Message, { id: lastMessageId }));
    const own = await this.addresses.all(this.db);
    const to = last.direction === 'in' ? [last.replyTo ?? last.fromAddress] : last.toAddresses;
    const rest = addressesOn(last).filter((one) => one !== last.fromAddress && !to.includes(one));
    const cc = rest.filter((one) => own.get(one) !== null && own.get(one) !== writer.id);
    const isToCorrespondent = to.includes(correspondent.address);
    const name = last.direction === 'in' ? last.fromName : isToCorrespondent && correspondent.name;
    const addressee = about && (await findAddressee(this.db, about));
    return this.complete(writer, addressee, {
      name: name || (isToCorrespondent && about?.label) || null,
      replyToId: last.id,
      to: to.filter(Boolean).slice(0, LIMITS.recipients),
      cc: cc.slice(0, LIMITS.recipients),
      subject: replySubjectOf(last.subject).slice(0, LIMITS.subject).toWellFormed(),
      context: last.direction === 'in' ? last.text || null : null,
    });
  }

  async signature(writer: StaffActor): Promise<string> {
    return signatureOf(await this.staff.get(writer.id), await this.settings.get('business'));
  }

  setSignature({ id }: StaffActor, signature: string | null): Promise<void> {
    return inTransaction(this.db, (tx) => this.staff.change(tx, id, { signature }));
  }

  private async subjectFor({ type, id }: About) {
    if (!SUBJECTS[type]) return '';
    const sql = `SELECT coalesce((${SUBJECTS[type]}), '') AS subject`;
    return (await this.db.query<[{ subject: string }]>(sql, [id]))[0].subject;
  }

  private async complete(
    writer: StaffActor,
    addressee: Addressee | null,
    start: Start,
  ): Promise<BlankDraftDto> {
    const routed = { template: WRITTEN, sentBy: writer.id };
    const route = await this.routes.of(this.db, routed);
    const contacts = await this.db.query<CorrespondentDto[]>(CONTACTS, [
      addressee?.clientCompanyId,
    ]);
    const colleagues = (await this.staff.allActive(this.db)).map(({ name, email }) => ({
      name,
      address: email,
    }));
    const known = [
      { name: addressee?.fullName ?? null, address: addressee?.email ?? '' },
      ...contacts,
      ...colleagues,
    ];
    return {
      ...start,
      suggestions: known.filter(
        (one, at) => one.address && known.findIndex((two) => two.address === one.address) === at,
      ),
      from: (await this.routes.senderOf(this.db, routed, route)).from.address,
      isHeld: route === undefined,
      isAnswerRead: await this.db.existsBy(Mailbox, [
        { staffId: writer.id },
        { staffId: IsNull() },
      ]),
      signature: await this.signature(writer),
    };
  }
}
