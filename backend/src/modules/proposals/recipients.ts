/** Who is who, among the addresses that a proposal names or was sent to. */
import { type EntityManager, In, IsNull, Like, Not, Or } from 'typeorm';
import { MailMessage } from '../../core/mail/mail-message.entity.js';
import { ProposalVersion } from './entities/proposal-version.entity.js';
import type { Proposal } from './entities/proposal.entity.js';
import { PROPOSAL_MAIL } from './proposal-mail.js';

type Addressed = Pick<Proposal, 'id' | 'token' | 'contactEmail' | 'sentTo'>;

/**
 * The address in the agreement. If it has none, the first that its link was sent to stands in,
 * unless that message was refused or discarded.
 */
export async function contactAddressOf(
  tx: EntityManager,
  { id, token, contactEmail, sentTo }: Addressed,
): Promise<string | null> {
  if (contactEmail) return contactEmail;
  const first = await tx.findOne(MailMessage, {
    select: { id: true, recipient: true },
    where: {
      proposalId: id,
      template: PROPOSAL_MAIL.name,
      text: Like(`%/proposal/${token}%`),
      status: Not(In(['failed', 'discarded'])),
      fault: Or(IsNull(), Not('message' as const)),
    },
    order: { id: 'ASC' },
  });
  return first?.recipient ?? sentTo;
}

/** The address that it last went to, which may still be held, unless it was refused or discarded. */
async function lastAddressOf(tx: EntityManager, { id, sentTo }: Addressed) {
  if (!sentTo) return null;
  const last = await tx.findOne(MailMessage, {
    select: { id: true, status: true, fault: true },
    where: { proposalId: id, template: PROPOSAL_MAIL.name, recipient: sentTo },
    order: { id: 'DESC' },
  });
  return !last || last.status === 'discarded' || last.fault === 'message' ? null : sentTo;
}

/** Who besides the contact gets the signed agreement. An address that staff corrected does not. */
export async function copyAddressesOf(
  tx: EntityManager,
  proposal: Addressed,
  contact: string | null,
  linkHolders: string[],
): Promise<string[]> {
  const versions = await tx.findBy(ProposalVersion, { proposalId: proposal.id });
  const corrected = versions.flatMap(({ document, sentAt }) =>
    sentAt ? [document.contactEmail] : [],
  );
  const others = [
    ...linkHolders.filter((one) => !corrected.includes(one)),
    await lastAddressOf(tx, proposal),
  ];
  return [...new Set(others)].filter((one) => one !== null).filter((one) => one !== contact);
}
