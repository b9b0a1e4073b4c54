import type { MailTemplate } from '../../core/mail/templates.js';
import { PROPOSAL_MAILS } from '../../core/mail/wording/proposal-mails.js';
import { formatCalendarDate } from '../../shared/dates.js';
import { labelled } from '../../shared/facts.js';
import { formatMoney } from '../../shared/money.js';
import { firstNameOf } from '../../shared/text.js';
import type { ProposalDocumentDto } from './document/proposal-document.js';

interface ProposalMail {
  greeting: string;
  agencyName: string;
  clientName: string;
  roleTitle: string;
  facts: { label: string; value: string }[];
  url: string;
}

type Invitation = ProposalMail & { pixelUrl: string; validUntil: string };

export const PROPOSAL_MAIL: MailTemplate<Invitation> = {
  name: 'proposal',
  wording: () => PROPOSAL_MAILS.sent,
};

export const REMINDER_MAIL: MailTemplate<Invitation & { isLast: boolean }> = {
  name: 'proposal-reminder',
  wording: ({ isLast }) => PROPOSAL_MAILS[isLast ? 'expiring' : 'waiting'],
};

export const STAFF_COPY_MAIL: MailTemplate<ProposalMail & { number: string }> = {
  name: 'proposal-sealed',
  subject: ({ number, clientName }) => `Signed agreement with ${clientName} (${number})`,
};

export const SIGNED_MAIL: MailTemplate<
  ProposalMail &
    Record<'pdfUrl' | 'briefUrl' | 'verifyUrl' | 'signerName', string> & { isCopy: boolean }
> = {
  name: 'proposal-signed',
  wording: ({ isCopy }) => PROPOSAL_MAILS[isCopy ? 'copy' : 'signed'],
};

export const greetingFor = (reader: string | null) =>
  reader ? `Hi ${firstNameOf(reader)},` : 'Hello,';

export function mailValuesOf(
  document: ProposalDocumentDto,
  reader: string | null,
  url: string,
  moreFacts: Record<string, string | null>,
): ProposalMail {
  return {
    greeting: greetingFor(reader),
    agencyName: document.agency.name,
    clientName: document.clientName,
    roleTitle: document.roleTitle,
    url,
    facts: labelled({
      Position: document.roleTitle,
      'Fee for each hire': `${formatMoney(document.feeCents)} including GST`,
      'Campaign start': formatCalendarDate(document.campaignStart),
      ...moreFacts,
    }),
  };
}
