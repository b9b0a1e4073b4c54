import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { ActivityService } from '../../core/activity/activity.service.js';
import { EventBus } from '../../core/events/event-bus.js';
import { ResumesService } from '../../modules/candidates/resumes/resumes.service.js';
import { Client } from '../../modules/clients/client.entity.js';
import {
  type Contact,
  contactActor,
  contactSubject,
} from '../../modules/clients/contacts/contacts.service.js';
import { JobRole } from '../../modules/jobs/job-role.entity.js';
import { JobsService, roleSubject } from '../../modules/jobs/jobs.service.js';
import { pairSubject } from '../../modules/jobs/pairing.js';
import { lockRole } from '../../modules/jobs/role-locks.js';
import { isFilled } from '../../modules/jobs/role-rules.js';
import type { ProposeInterviewDto } from '../../modules/shortlists/interviews/interview.dto.js';
import { InterviewsService } from '../../modules/shortlists/interviews/interviews.service.js';
import { lockMatch } from '../../modules/shortlists/match-locks.js';
import type { Match } from '../../modules/shortlists/match.entity.js';
import { MatchesService } from '../../modules/shortlists/matches.service.js';
import { lockRow } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import type { NamedBytes } from '../../platform/files/files.service.js';
import { notFound } from '../../platform/http/errors.js';
import type { MatchStatus } from '../../shared/shortlists.js';
import { matchesOf, rolesOf } from './portal-reader.js';

export const FILLED = 'This role has been filled. Use Need Help? to open it again.';

/** What a client can do. Each action enters the history and alerts staff, unless it is a repeat. */
@Injectable()
export class PortalActionsService {
  constructor(
    private readonly db: EntityManager,

    private readonly activity: ActivityService,
    private readonly events: EventBus,
    private readonly interviews: InterviewsService,
    private readonly jobs: JobsService,
    private readonly matches: MatchesService,
    private readonly resumes: ResumesService,
  ) {}

  setRoleStatus(contact: Contact, id: number, status: 'active' | 'paused'): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      if (!(await tx.existsBy(JobRole, { id, ...rolesOf(contact) }))) throw notFound('role');
      const role = await lockRole(tx, id);
      if (role.status === 'closed') throw notFound('role');
      if (isFilled(role)) throw new ConflictException(FILLED);
      if (role.status === status) return;
      await this.jobs.update(id, { status }, contactActor(contact), tx);
      await this.events.publish(tx, {
        type: 'portal.role_switched',
        subject: roleSubject(role),
        actor: contactActor(contact),
        data: { contact, title: role.title, isPaused: status === 'paused', owner: role.assignedTo },
      });
    });
  }

  view(contact: Contact, id: number): Promise<void> {
    return this.onMatch(contact, id, () => Promise.resolve());
  }

  resume(contact: Contact, id: number): Promise<NamedBytes> {
    return this.onMatch(contact, id, (tx, { resumeId }) => {
      if (!resumeId) throw notFound('resume');
      return this.resumes.file(resumeId, tx);
    });
  }

  setMatchStatus(contact: Contact, id: number, status: MatchStatus): Promise<void> {
    return this.onMatch(contact, id, async (tx, match) => {
      if (match.status === status) return;
      if (status !== 'matched' && status !== 'reject') await this.assertUnfilled(tx, match);
      const interviewAt = (await this.interviews.coming(tx, match))?.startsAt ?? null;
      await this.matches.move(tx, match, status, contactActor(contact));
      await this.events.publish(tx, {
        type: 'portal.candidate_moved',
        subject: pairSubject(match),
        actor: contactActor(contact),
        data: { contact, match, status, interviewAt },
      });
    });
  }

  addNote(contact: Contact, id: number, content: string): Promise<void> {
    return this.onMatch(contact, id, (tx, match) =>
      this.matches.addClientNote(tx, match, contact, content),
    );
  }

  proposeInterview(contact: Contact, id: number, input: ProposeInterviewDto): Promise<void> {
    return this.onMatch(contact, id, async (tx, match) => {
      if (!(await this.interviews.coming(tx, match))?.startsAt)
        await this.assertUnfilled(tx, match);
      const times = await this.interviews.propose(tx, match, input, contact);
      if (!times) return;
      const actor = contactActor(contact);
      await this.events.publish(tx, {
        type: 'portal.times_proposed',
        subject: pairSubject(match),
        actor,
        data: { contact, match, times, request: input },
      });
      if (match.status === 'matched' || match.status === 'reject')
        await this.matches.move(tx, match, 'book_interview', actor);
    });
  }

  cancelInterviewRequest(contact: Contact, id: number): Promise<void> {
    return this.onMatch(contact, id, async (tx, match) => {
      const interview = await this.interviews.requested(tx, match);
      if (!interview) return;
      await this.interviews.dropRequest(tx, interview, contactActor(contact));

      await this.events.publish(tx, {
        type: 'portal.request_cancelled',
        subject: pairSubject(match),
        actor: contactActor(contact),
        data: { contact, match, wasToMove: interview.startsAt !== null },
      });
    });
  }

  askForHelp(contact: Contact, body: string): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      await lockRow(tx, Client, contact.clientCompanyId, 'client');
      const [type, subject] = ['portal.help_requested', contactSubject(contact)] as const;
      if (await this.activity.hasJustHad(tx, subject, { event: type, body })) return;
      await this.events.publish(tx, {
        type,
        subject,
        actor: contactActor(contact),
        data: { contact, body },
      });
    });
  }

  /** A match that is not theirs to see is one that does not exist. Any action counts as a view. */
  private onMatch<T>(
    contact: Contact,
    id: number,
    act: (tx: EntityManager, match: Match) => Promise<T>,
  ) {
    return inTransaction(this.db, async (tx) => {
      if (!(await matchesOf(tx, contact).andWhere({ id }).getExists())) throw notFound('match');
      const match = await lockMatch(tx, id);
      await this.matches.markViewed(tx, match, contactActor(contact));
      return act(tx, match);
    });
  }

  /** The modules below refuse too, but with advice that only staff can follow. */
  private async assertUnfilled(tx: EntityManager, { jobRoleId }: Match) {
    if (isFilled(await this.jobs.get(jobRoleId, tx))) throw new ConflictException(FILLED);
  }
}
