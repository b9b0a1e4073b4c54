import { extname } from 'node:path';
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
import { JobsService, roleSubject } from '../../modules/jobs/jobs.service.js';
import { pairSubject } from '../../modules/jobs/pairing.js';
import { lockRole } from '../../modules/jobs/role-locks.js';
import { isFilled } from '../../modules/jobs/role-rules.js';
import { PresentationsService } from '../../modules/presentations/presentations.service.js';
import { readyPresentations } from '../../modules/presentations/shown.js';
import { BookingService } from '../../modules/shortlists/booking/booking.service.js';
import { InterviewsService } from '../../modules/shortlists/interviews/interviews.service.js';
import { assertAvailable } from '../../modules/shortlists/match-rules.js';
import type { Match } from '../../modules/shortlists/match.entity.js';
import { MatchesService } from '../../modules/shortlists/matches.service.js';
import { ThreadService } from '../../modules/shortlists/thread.service.js';
import { lockRow } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import type { NamedBytes } from '../../platform/files/files.service.js';
import { notFound } from '../../platform/http/errors.js';
import { assertTheirRole } from './portal-scope.js';
import { FILLED, PortalVisits } from './portal-visits.js';
import type { PortalMatchStatusDto } from './portal.dto.js';

/** What a client can do. Each action enters the history and alerts staff, unless it is a repeat. */
@Injectable()
export class PortalActionsService {
  constructor(
    private readonly db: EntityManager,
    private readonly activity: ActivityService,
    private readonly booking: BookingService,
    private readonly events: EventBus,
    private readonly interviews: InterviewsService,
    private readonly jobs: JobsService,
    private readonly matches: MatchesService,
    private readonly presentations: PresentationsService,
    private readonly resumes: ResumesService,
    private readonly thread: ThreadService,
    private readonly visits: PortalVisits,
  ) {}

  setRoleStatus(contact: Contact, id: number, status: 'active' | 'paused'): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      await assertTheirRole(tx, contact, id);
      const role = await lockRole(tx, id);
      if (role.status === 'closed') throw notFound('role');
      if (isFilled(role)) throw new ConflictException(FILLED);
      if (role.status === status) return;
      await this.jobs.update(id, { status }, contactActor(contact), tx);
      await this.events.publish(tx, {
        type: 'portal.role_switched',
        subject: roleSubject(role),
        actor: contactActor(contact),
        data: { contact, title: role.title, isPaused: status === 'paused' },
      });
    });
  }

  view(contact: Contact, id: number): Promise<void> {
    return this.visits.onMatch(contact, id, () => Promise.resolve());
  }

  resume(contact: Contact, id: number): Promise<NamedBytes> {
    const read = async (tx: EntityManager, match: Match) => {
      if (!match.resumeId || !match.includesResume) throw notFound('resume');
      const file = await this.resumes.file(match.resumeId, tx);
      // The file's own name is the candidate's words too.
      return match.presentation === 'ready'
        ? { ...file, name: `${match.candidate.fullName} - resume${extname(file.name).slice(0, 6)}` }
        : file;
    };
    return this.visits.onMatch(contact, id, read, 'resume');
  }

  async profile(contact: Contact, id: number): Promise<NamedBytes> {
    const read = async (tx: EntityManager, match: Match) => {
      const presentation = (await readyPresentations(tx, [id])).get(id);
      if (!presentation) throw notFound('profile');
      return { match, presentation };
    };
    const { match, presentation } = await this.visits.onMatch(contact, id, read, 'profile');
    return this.presentations.file(match, presentation, match.sharedAt ?? presentation.updatedAt);
  }

  /** Book Interview is their yes, which sends the candidate the open times. */
  setMatchStatus(
    contact: Contact,
    id: number,
    { status, ...why }: PortalMatchStatusDto,
  ): Promise<void> {
    return this.visits.onMatch(contact, id, async (tx, match, actor) => {
      const isChange = match.status !== status;
      // Only staff bring back someone who has withdrawn, or has been told no.
      if (isChange && status !== 'reject' && match.isOut) assertAvailable(match);
      if (isChange && status !== 'matched' && status !== 'reject')
        await this.visits.assertUnfilled(tx, match);
      const interviewAt = (await this.interviews.booked(tx, match))?.startsAt ?? null;
      if (status === 'reject') await this.matches.reject(tx, match, why, actor);
      else if (isChange) await this.matches.move(tx, match, status, actor);
      if (status === 'book_interview') await this.booking.inviteOnce(tx, match, actor);
      if (isChange)
        await this.events.publish(tx, {
          type: 'portal.candidate_moved',
          subject: pairSubject(match),
          actor,
          data: { contact, match, status, interviewAt },
        });
    });
  }

  addNote(contact: Contact, id: number, content: string): Promise<void> {
    return this.visits.onMatch(contact, id, (tx, match) =>
      this.thread.addClientNote(tx, match, contact, content),
    );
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
}
