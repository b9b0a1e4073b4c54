/** Finds all that is held on one person. The download and the erasure both go by it. */
import { type EntityManager, type FindOptionsWhere, In } from 'typeorm';
import { Candidate } from '../candidates/candidate.entity.js';
import { Client } from '../clients/client.entity.js';
import { notFound } from '../common/errors.js';
import { Lead } from '../leads/lead.entity.js';
import { Proposal } from '../proposals/entities/proposal.entity.js';
import type { RecordKind } from '../records/kinds.js';
import { Staff } from '../staff/staff.entity.js';

export const idsOf = (rows: { id: number }[]) => rows.map(({ id }) => id);

export type Person = Awaited<ReturnType<typeof findPerson>>;

/** One address is one person, as a lead, a candidate, a client's contact or a proposal's reader. */
export async function findPerson(tx: EntityManager, { noun }: RecordKind, id: number) {
  const record = await tx.findOneBy<Lead | Candidate>(noun === 'lead' ? Lead : Candidate, { id });
  if (!record) throw notFound(noun);
  const { email, fullName } = record;
  const byEmail = <T extends object>(entity: new () => T, ...fields: (keyof T)[]) =>
    email
      ? tx.findBy(
          entity,
          fields.map((field) => ({ [field]: email }) as FindOptionsWhere<T>),
        )
      : Promise.resolve([]);

  const leads = await byEmail(Lead, 'email');
  const candidates = record instanceof Candidate ? [record] : await byEmail(Candidate, 'email');
  const clients = await byEmail(Client, 'email', 'billingEmail');
  const proposals = await byEmail(Proposal, 'contactEmail', 'sentTo');
  const isStaff = (await byEmail(Staff, 'email')).length > 0;
  const own = [
    { leadId: In(idsOf(leads)) },
    { candidateId: In(idsOf(candidates)) },
    { proposalId: In(idsOf(proposals)) },
  ];
  return {
    fullName,
    email,
    leads,
    candidates,
    clients,
    proposals,
    /** Conditions on history, alerts and mail. */
    about: {
      history: own,
      alerts: [...own, ...(email ? [{ email }] : [])],
      // Mail to someone on the staff is about other people.
      mail: [...own, ...(email && !isStaff ? [{ recipient: email }] : [])],
    },
  };
}
