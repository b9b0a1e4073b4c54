import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, MoreThan } from 'typeorm';
import { Activity } from '../../core/activity/activity.entity.js';
import { ActivityService } from '../../core/activity/activity.service.js';
import { labelled } from '../../core/activity/describe-changes.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { AlertsService, type NewAlert } from '../../modules/alerts/alerts.service.js';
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
import { Clock } from '../../platform/clock.js';
import { findRow, lockRow } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import type { NamedBytes } from '../../platform/files/files.service.js';
import { notFound } from '../../platform/http/errors.js';
import { formatAppointment, MINUTE } from '../../shared/dates.js';
import { MATCH_STATUS, type MatchStatus } from '../../shared/shortlists.js';
import { matchesOf, rolesOf } from './portal-reader.js';

export const FILLED = 'This role has been filled. Use Need Help? to open it again.';

type Told = Pick<NewAlert, 'about' | 'facts'> & Partial<Pick<NewAlert, 'alertType'>>;

/** What a client can do. Each action enters the history and alerts staff, unless it is a repeat. */
@Injectable()
export class PortalActionsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly activity: ActivityService,
    private readonly alerts: AlertsService,
    private readonly interviews: InterviewsService,
    private readonly jobs: JobsService,
    private readonly matches: MatchesService,
    private readonly resumes: ResumesService,
    private readonly settings: SettingsService,
  ) {}

  setRoleStatus(contact: Contact, id: number, status: 'active' | 'paused'): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      if (!(await tx.existsBy(JobRole, { id, ...rolesOf(contact) }))) throw notFound('role');
      const role = await lockRole(tx, id);
      if (role.status === 'closed') throw notFound('role');
      if (isFilled(role)) throw new ConflictException(FILLED);
      if (role.status === status) return;
      await this.jobs.update(id, { status }, contactActor(contact), tx);
      await this.alert(tx, contact, `${status === 'paused' ? 'paused' : 'resumed'} ${role.title}`, {
        about: roleSubject(role),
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
      const startsAt = (await this.interviews.coming(tx, match))?.startsAt;
      await this.matches.move(tx, match, status, contactActor(contact));
      const isOff = Boolean(startsAt) && status === 'reject';
      const untold = match.candidate.email ? '' : '. They have no email, so tell them yourself';
      const did = `moved ${match.candidate.fullName} to ${MATCH_STATUS[status][0]} for ${match.jobRole.title}${isOff ? `, which cancelled their interview${untold}` : ''}`;
      const facts = labelled({
        [isOff ? 'Interview cancelled' : 'Interview still booked']:
          startsAt && (await this.written(tx, [startsAt])),
      });
      await this.alert(tx, contact, did, { about: pairSubject(match), facts });
    });
  }

  addNote(contact: Contact, id: number, content: string): Promise<void> {
    return this.onMatch(contact, id, async (tx, match) => {
      if (!(await this.matches.addClientNote(tx, match, contact, content))) return;
      await this.alert(tx, contact, `left a note on ${match.candidate.fullName}`, {
        about: pairSubject(match),
        facts: labelled({ Role: match.jobRole.title, Note: content }),
      });
    });
  }

  proposeInterview(contact: Contact, id: number, input: ProposeInterviewDto): Promise<void> {
    return this.onMatch(contact, id, async (tx, match) => {
      if (!(await this.interviews.coming(tx, match))?.startsAt)
        await this.assertUnfilled(tx, match);
      const times = await this.interviews.propose(tx, match, input, contact);
      if (!times) return;
      const [about, actor, name] = [
        pairSubject(match),
        contactActor(contact),
        match.candidate.fullName,
      ];
      const facts = labelled({
        Times: await this.written(tx, times),
        Length: input.minutes ? `${input.minutes} minutes` : null,
        Where: input.place,
        Message: input.message,
      });
      await this.activity.record(tx, about, actor, {
        kind: 'interview',
        summary: `Proposed times to interview ${name}`,
        facts,
      });
      if (match.status === 'matched' || match.status === 'reject')
        await this.matches.move(tx, match, 'book_interview', actor);
      await this.alert(
        tx,
        contact,
        `proposed times to interview ${name} for ${match.jobRole.title}`,
        { alertType: 'interview_requested', about, facts },
      );
    });
  }

  cancelInterviewRequest(contact: Contact, id: number): Promise<void> {
    return this.onMatch(contact, id, async (tx, match) => {
      const interview = await this.interviews.requested(tx, match);
      if (!interview) return;
      await this.interviews.dropRequest(tx, interview, contactActor(contact));
      const request = interview.startsAt ? 'to move the interview with' : 'to interview';
      const did = `cancelled their request ${request} ${match.candidate.fullName}`;
      await this.alert(tx, contact, did, { about: pairSubject(match) });
    });
  }

  askForHelp(contact: Contact, body: string): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const { id: clientCompanyId } = await lockRow(tx, Client, contact.clientCompanyId, 'client');
      const [about, entry] = [
        contactSubject(contact),
        { kind: 'portal', summary: 'Asked for help', body } as const,
      ];
      if (
        await tx.existsBy(Activity, {
          ...entry,
          clientCompanyId,
          createdAt: MoreThan(this.clock.in(-MINUTE)),
        })
      )
        return;
      await this.activity.record(tx, about, contactActor(contact), entry);
      await this.alert(tx, contact, 'asked for help', {
        alertType: 'help_requested',
        about,
        facts: labelled({ Message: body, 'Reply to': contact.email }),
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

  private async alert(tx: EntityManager, contact: Contact, did: string, told: Told) {
    const { assignedTo } = await findRow(tx, Client, contact.clientCompanyId, 'client');
    const message = `${contact.fullName} at ${contact.companyName} ${did}`;
    await this.alerts.raise(tx, {
      alertType: 'client_action',
      message,
      email: contact.email,
      owner: assignedTo,
      ...told,
    });
  }

  private async written(tx: EntityManager, times: Date[]) {
    const { timeZone } = await this.settings.get('business', tx);
    return times.map((time) => formatAppointment(time, timeZone)).join('\n');
  }
}
