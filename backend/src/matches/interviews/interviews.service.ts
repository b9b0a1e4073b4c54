import { randomUUID } from 'node:crypto';
import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, IsNull, MoreThan } from 'typeorm';
import { ActivityService } from '../../activity/activity.service.js';
import { CandidatesService } from '../../candidates/candidates.service.js';
import type { Actor, StaffActor } from '../../common/access.js';
import { timeAhead } from '../../common/appointments.js';
import { Clock } from '../../common/clock.js';
import { formatAppointment } from '../../common/dates.js';
import { assertFresh, changesTo, saveChanges, stamps } from '../../common/editing.js';
import { FieldErrors, notFound } from '../../common/errors.js';
import type { ListQuery } from '../../common/list/list-query.js';
import { findPage } from '../../common/list/page.js';
import { type Contact, ContactsService } from '../../contacts/contacts.service.js';
import { inTransaction } from '../../database/transaction.js';
import { pairSubject } from '../../jobs/pairing.js';
import { SettingsService } from '../../settings/settings.service.js';
import { asShared, lockMatch, type Match } from '../match.entity.js';
import type {
  CreateInterviewDto,
  ProposeInterviewDto,
  UpdateInterviewDto,
} from './interview.dto.js';
import { Interview } from './interview.entity.js';
import { withMatch } from './interviews.list.js';
import { Invitations } from './invitations.js';

export const CANCELLED = 'This interview was cancelled. Arrange a new one.';

export const NOBODY_TO_INVITE =
  'None of this client’s contacts has access. On the client’s page, restore one’s or add another.';

const DEFAULT_MINUTES = 30;

/** A match has at most one interview ahead of it. Later rounds follow when that one has begun. */
@Injectable()
export class InterviewsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly activity: ActivityService,
    private readonly candidates: CandidatesService,
    private readonly contacts: ContactsService,
    private readonly invitations: Invitations,
    private readonly settings: SettingsService,
  ) {}

  list(query: ListQuery) {
    return findPage(withMatch(this.db), query);
  }

  async get(id: number, tx = this.db): Promise<Interview> {
    const interview = await withMatch(tx).where({ id }).getOne();
    if (!interview) throw notFound('interview');
    return interview;
  }

  coming(tx: EntityManager, { id: matchId }: Match): Promise<Interview | null> {
    const open = { matchId, cancelledAt: IsNull() };
    return withMatch(tx)
      .where([
        { ...open, startsAt: IsNull() },
        { ...open, startsAt: MoreThan(this.clock.now()) },
      ])
      .getOne();
  }

  /** For a locked match. Answers the times, or nothing if they are those already proposed. */
  async propose(
    tx: EntityManager,
    match: Match,
    { times, ...details }: ProposeInterviewDto,
    contact: Contact,
  ) {
    const proposedTimes = [
      ...new Set(times.map((time) => timeAhead(this.clock, time, 'times').getTime())),
    ]
      .sort((a, b) => a - b)
      .map((time) => new Date(time));
    const interview = (await this.coming(tx, match)) ?? (await this.open(tx, match, contact));
    // What both sides have been invited to changes only when staff confirm.
    const { message = null } = details;
    const changes = changesTo(interview, {
      ...(!interview.startsAt && details),
      message,
      proposedTimes,
    });
    await saveChanges(tx, interview, changes, this.clock.now());
    return Object.keys(changes).length > 0 ? proposedTimes : undefined;
  }

  arrange({ matchId, contactEmail, ...input }: CreateInterviewDto, staff: StaffActor) {
    return inTransaction(this.db, async (tx) => {
      const match = await lockMatch(tx, matchId);
      const admitted = await this.hostsFor(tx, match);
      const contact = admitted.find(({ email }) => email === (contactEmail ?? email));
      if (!contact) throw new FieldErrors({ contactEmail: 'Choose one of the client’s contacts' });
      const interview = (await this.coming(tx, match)) ?? (await this.open(tx, match, contact));
      return this.settle(tx, interview, input, staff);
    });
  }

  /** Confirms it, or changes one that is confirmed. */
  update(id: number, { updatedAt, ...input }: UpdateInterviewDto, staff: StaffActor) {
    return inTransaction(this.db, async (tx) => {
      const interview = await this.lock(tx, id);
      assertFresh(interview, updatedAt);
      if (interview.cancelledAt) throw new ConflictException(CANCELLED);
      return this.settle(tx, interview, input, staff);
    });
  }

  cancel(id: number, actor: Actor): Promise<Interview> {
    return inTransaction(this.db, async (tx) => {
      const interview = await this.lock(tx, id);
      if (!interview.cancelledAt) await this.callOff(tx, interview, actor);
      return interview;
    });
  }

  async cancelComing(tx: EntityManager, match: Match, actor: Actor): Promise<void> {
    const interview = await this.coming(tx, match);
    if (interview) await this.callOff(tx, interview, actor);
  }

  /** A confirmed time stands, as a slip in a menu must not mail the candidate. */
  async dropProposedTimes(tx: EntityManager, { id: matchId }: Match): Promise<void> {
    await tx.delete(Interview, { matchId, startsAt: IsNull() });
    await tx.update(Interview, { matchId }, { proposedTimes: [] });
  }

  private async hostsFor(tx: EntityManager, { jobRole: { clientCompanyId } }: Match) {
    const [first, ...others] = await this.contacts.admitted({ clientCompanyId }, tx);
    if (!first) throw new ConflictException(NOBODY_TO_INVITE);
    return [first, ...others] as const;
  }

  private async lock(tx: EntityManager, id: number) {
    await lockMatch(tx, (await this.get(id, tx)).matchId);
    return this.get(id, tx);
  }

  private async open(tx: EntityManager, { id: matchId }: Match, { fullName, email }: Contact) {
    const details = {
      matchId,
      contactName: fullName,
      contactEmail: email,
      minutes: DEFAULT_MINUTES,
    };
    const { id } = await tx.save(
      tx.create(Interview, { ...details, uid: randomUUID(), ...stamps(this.clock.now()) }),
    );
    return this.get(id, tx);
  }

  private async settle(
    tx: EntityManager,
    interview: Interview,
    input: Omit<UpdateInterviewDto, 'updatedAt'>,
    staff: StaffActor,
  ) {
    const { match, sequence } = interview;
    const now = this.clock.now();
    const startsAt = timeAhead(
      this.clock,
      input.startsAt ?? interview.startsAt?.toISOString() ?? '',
      'startsAt',
    );
    // Someone whose access has been withdrawn hears no more of the candidate.
    const hosts = await this.hostsFor(tx, match);
    const host = hosts.find(({ email }) => email === interview.contactEmail) ?? hosts[0];
    const handOver = host.email !== interview.contactEmail && {
      contactName: host.fullName,
      contactEmail: host.email,
    };
    const changes = changesTo(interview, { ...input, ...handOver, startsAt });
    await saveChanges(tx, interview, changesTo(interview, { proposedTimes: [] }), now);
    if (Object.keys(changes).length === 0) return interview;

    await saveChanges(
      tx,
      interview,
      { ...changes, sequence: sequence + 1, confirmedBy: staff.id },
      now,
    );
    const status = match.status === 'hired' ? 'hired' : 'interview_scheduled';
    // The invitation names the candidate to the client, so the portal shows them too.
    await saveChanges(
      tx,
      match,
      changesTo(match, { status, ...asShared(await lockMatch(tx, match.id), now) }),
      now,
    );
    if (match.candidate.status === 'available') {
      await this.candidates.update(match.candidateId, { status: 'interviewing' }, staff, tx);
    }
    await this.record(tx, interview, staff, sequence < 0 ? 'Confirmed' : 'Changed');
    await this.invitations.send(tx, interview, startsAt, staff);
    return interview;
  }

  private async callOff(tx: EntityManager, interview: Interview, actor: Actor) {
    const { match, startsAt, sequence } = interview;
    const now = this.clock.now();
    await saveChanges(
      tx,
      interview,
      { cancelledAt: now, proposedTimes: [], sequence: sequence + 1 },
      now,
    );
    await this.record(tx, interview, actor, 'Cancelled');
    if (startsAt && startsAt > now) await this.invitations.send(tx, interview, startsAt, actor);
    const hasOthers = await tx.existsBy(Interview, { matchId: match.id, cancelledAt: IsNull() });
    if (!hasOthers && ['book_interview', 'interview_scheduled'].includes(match.status)) {
      await saveChanges(tx, match, { status: 'matched' }, now);
    }
  }

  private async record(
    tx: EntityManager,
    { match, startsAt }: Interview,
    actor: Actor,
    did: string,
  ) {
    const { timeZone } = await this.settings.get('business', tx);
    const when = startsAt ? `: ${formatAppointment(startsAt, timeZone)}` : '';
    const summary = `${did} the interview with ${match.candidate.fullName}${when}`;
    await this.activity.record(tx, pairSubject(match), actor, { kind: 'interview', summary });
  }
}
