/** Finds all that is held on one person. The download and the erasure both go by it. */
import { type EntityManager, In, IsNull, JsonContains } from 'typeorm';
import { Activity } from '../../core/activity/activity.entity.js';
import { Staff } from '../../core/staff/staff.entity.js';
import { Candidate } from '../../modules/candidates/candidate.entity.js';
import { Client } from '../../modules/clients/client.entity.js';
import { PortalContact } from '../../modules/clients/contacts/contact.entities.js';
import { withPair } from '../../modules/jobs/pairing.js';
import { Lead } from '../../modules/leads/lead.entity.js';
import { withHire } from '../../modules/placements/placement-reader.js';
import { Proposal } from '../../modules/proposals/entities/proposal.entity.js';
import { Match } from '../../modules/shortlists/match.entity.js';
import { notFound } from '../../platform/http/errors.js';
import type { RecordKind } from '../records/kinds.js';

export const idsOf = (rows: { id: number }[]) => rows.map(({ id }) => id);

const distinct = (texts: (string | null)[]) =>
  [...new Set(texts)].filter((text): text is string => Boolean(text));

export type Person = Awaited<ReturnType<typeof findPerson>>;

/** An address is one person, as a lead, a candidate, a client's contact or a proposal's reader. */
export async function findPerson(tx: EntityManager, { noun }: RecordKind, id: number) {
  const record = await tx.findOneBy<Lead | Candidate>(noun === 'lead' ? Lead : Candidate, { id });
  if (!record) throw notFound(noun);
  const identity = await identify(tx, record, distinct([record.email]));
  const { emails, leads, candidates } = identity;

  const theirs = In(emails);
  const clients = await tx.findBy(Client, [{ email: theirs }, { billingEmail: theirs }]);
  const proposals = await tx.findBy(Proposal, [{ contactEmail: theirs }, { sentTo: theirs }]);
  const portalContacts = await tx.findBy(PortalContact, { email: theirs });
  const ofCandidate = { candidateId: In(idsOf(candidates)) };
  const matches = await withPair(tx, Match).where(ofCandidate).getMany();
  const placements = await withHire(tx).where(ofCandidate).getMany();
  const staffEmails = (await tx.findBy(Staff, { email: theirs })).map(({ email }) => email);
  const own = [{ leadId: In(idsOf(leads)) }, ofCandidate, { proposalId: In(idsOf(proposals)) }];
  return {
    ...identity,
    fullName: record.fullName,
    names: distinct([...identity.names, ...portalContacts.map(({ fullName }) => fullName)]),
    clients,
    portalContacts,
    /** The ids of the clients who may have written about them. */
    shortlistedFor: [...matches, ...placements].map(({ jobRole }) => jobRole.clientCompanyId),
    placements,
    proposals,
    /** Conditions on the rows of other tables. */
    about: {
      ofCandidate,
      // One that staff have yet to confirm is theirs if it gives their address.
      resumes: [
        ofCandidate,
        ...emails.map((email) => ({ candidateId: IsNull(), suggestions: JsonContains({ email }) })),
      ],
      interviews: [{ match: ofCandidate }, { contactEmail: theirs }],
      clientNotes: [{ matchId: In(idsOf(matches)) }, { authorEmail: theirs }],
      bookings: [{ leadId: In(idsOf(leads)) }, { email: theirs }],
      history: own,
      alerts: [...own, { email: theirs }],
      // Mail to someone on the staff is about other people.
      mail: [...own, { recipient: In(emails.filter((email) => !staffEmails.includes(email))) }],
    },
  };
}

interface Identity {
  emails: string[];
  names: string[];
  phones: string[];
  leads: Lead[];
  candidates: Candidate[];
}

/**
 * Follows their addresses until no more turn up: those that a merge set aside, and that of a client
 * whose contact they are. One that was merely corrected is not followed, as it may be a stranger's.
 */
async function identify(
  tx: EntityManager,
  record: Lead | Candidate,
  emails: string[],
): Promise<Identity> {
  const leads = await tx.findBy(Lead, { email: In(emails) });
  const candidates = await tx.findBy(Candidate, [
    { email: In(emails) },
    { id: record instanceof Candidate ? record.id : 0 },
  ]);
  const merges = await tx.findBy(Activity, [
    { kind: 'merged', leadId: In(idsOf(leads)) },
    { kind: 'merged', candidateId: In(idsOf(candidates)) },
  ]);
  const setAside = (label: string) =>
    merges.flatMap(({ facts }) =>
      facts.filter((fact) => fact.label === label).map(({ value }) => value),
    );
  const records = [...leads, ...candidates];
  const names = distinct([...records.map(({ fullName }) => fullName), ...setAside('Full name')]);
  const contacts = await tx.findBy(Client, [
    { id: In(leads.map(({ clientCompanyId }) => clientCompanyId ?? 0)), contactName: In(names) },
    { email: In(emails) },
  ]);

  const found = distinct([...emails, ...setAside('Email'), ...contacts.map(({ email }) => email)]);
  if (found.length > emails.length) return identify(tx, record, found);
  return {
    emails,
    names: distinct([...names, ...contacts.map(({ contactName }) => contactName)]),
    phones: distinct([
      ...[...records, ...contacts].map(({ phone }) => phone),
      ...setAside('Phone'),
    ]),
    leads,
    candidates,
  };
}
