import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type EntityManager, IsNull } from 'typeorm';
import { OnEvent } from '../../../core/events/event-bus.js';
import type { DomainEvent } from '../../../core/events/event.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import type { Match } from '../match.entity.js';
import { InterviewLink } from './interview-link.entity.js';

@Injectable()
export class InterviewLinks {
  constructor(
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /** For a locked match, and the same each time. With no address it is the candidate's. */
  async urlOf(tx: EntityManager, { id: matchId }: Match, contactEmail?: string): Promise<string> {
    const known = await tx.findOneBy(InterviewLink, {
      matchId,
      contactEmail: contactEmail ?? IsNull(),
    });
    const token = known?.token ?? randomBytes(32).toString('hex');
    if (!known)
      await tx.insert(InterviewLink, { matchId, contactEmail, token, createdAt: this.clock.now() });
    return `${this.config.publicUrl}/interview/${token}`;
  }

  /** The old address may have been someone else's. The next mail has a new link. */
  @OnEvent('candidate.updated')
  async endCandidates(
    tx: EntityManager,
    { data }: DomainEvent<'candidate.updated'>,
  ): Promise<void> {
    const { before, changes } = data;
    if (before.email === null || !('email' in changes)) return;
    await tx.query(
      `DELETE FROM interview_links WHERE contact_email IS NULL
         AND match_id IN (SELECT id FROM matches WHERE candidate_id = $1)`,
      [before.id],
    );
  }

  /** As with the portal, restoring access revives no link. */
  @OnEvent('client.access_changed')
  async endContacts(
    tx: EntityManager,
    { data }: DomainEvent<'client.access_changed'>,
  ): Promise<void> {
    if (!data.isWithdrawn) return;
    await tx.query(
      `DELETE FROM interview_links WHERE contact_email = $2 AND match_id IN (SELECT entry.id FROM matches entry
         JOIN job_roles role ON role.id = entry.job_role_id WHERE role.client_company_id = $1)`,
      [data.clientCompanyId, data.email],
    );
  }
}
