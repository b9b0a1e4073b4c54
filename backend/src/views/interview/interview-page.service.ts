import { ForbiddenException, Injectable, NotFoundException } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { isLinkToken } from '../../modules/applications/own-link.js';
import { Brief } from '../../modules/briefs/brief.entity.js';
import type { Contact } from '../../modules/clients/contacts/contacts.service.js';
import { withPair } from '../../modules/jobs/pairing.js';
import type { AnswerOfferDto, MakeOfferDto } from '../../modules/offers/offer-input.dto.js';
import { OffersService } from '../../modules/offers/offers.service.js';
import { BookingService } from '../../modules/shortlists/booking/booking.service.js';
import type { ChooseInterviewTimeDto } from '../../modules/shortlists/booking/interview-plan.dto.js';
import { Interviewers } from '../../modules/shortlists/interviews/interviewers.js';
import { InterviewLink } from '../../modules/shortlists/interviews/interview-link.entity.js';
import type { GiveVerdictDto } from '../../modules/shortlists/interviews/interview.dto.js';
import { InterviewsService } from '../../modules/shortlists/interviews/interviews.service.js';
import { VerdictsService } from '../../modules/shortlists/interviews/verdicts.service.js';
import { lockMatch } from '../../modules/shortlists/match-locks.js';
import { candidateActor, mayBook } from '../../modules/shortlists/match-rules.js';
import { Match } from '../../modules/shortlists/match.entity.js';
import { Clock } from '../../platform/clock.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { PortalInterviewsService } from '../portal/portal-interviews.service.js';
import type { InterviewPageDto } from './interview-page.dto.js';

export const DEAD_INTERVIEW_LINK = 'This link is not complete, or no longer works.';
export const OTHER_SIDE = 'This link cannot do that.';

interface Holder {
  match: Match;
  /** None for the candidate. */
  contact?: Contact;
}

/** One page for both sides of an interview. Reading it changes nothing, as mail scanners open every link. */
@Injectable()
export class InterviewPageService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly booking: BookingService,
    private readonly interviewers: Interviewers,
    private readonly interviews: InterviewsService,
    private readonly offers: OffersService,
    private readonly portal: PortalInterviewsService,
    private readonly verdicts: VerdictsService,
  ) {}

  async read(token: string): Promise<InterviewPageDto> {
    const { match, contact } = await this.holderOf(token);
    const { candidate, jobRole } = match;
    const latest = await this.interviews.latest(this.db, match);
    const startsAt = latest?.startsAt;
    const isBooked = Boolean(startsAt && startsAt > this.clock.now());
    const isInvited = !isBooked && mayBook(match);
    const opening = isBooked || isInvited ? await this.booking.opening(this.db, match) : undefined;
    const planned =
      isInvited && opening ? { ...opening, contactName: opening.host.fullName } : latest;
    const brief = contact && (await this.db.findOneBy(Brief, { jobRoleId: jobRole.id }));
    return {
      side: contact ? 'client' : 'candidate',
      roleTitle: jobRole.title,
      companyName: jobRole.clientCompany.companyName,
      candidateName: candidate.fullName,
      interviewerName: planned?.contactName ?? null,
      minutes: planned?.minutes ?? null,
      place: planned?.place ?? null,
      interview: startsAt
        ? { startsAt, hasBegun: !isBooked, verdict: contact ? latest.verdict : null }
        : null,
      isInvited,
      slots: opening?.slots ?? [],
      hasAskedForTimes: match.askedForTimesAt !== null,
      takesVerdict:
        contact !== undefined && (await this.verdicts.open(this.db, match)) !== undefined,
      hasReason: contact !== undefined && match.rejectionReason !== null,
      // A hire that was undone, or never started, is nothing to congratulate anyone on.
      offer: match.offer?.status === 'accepted' && match.status !== 'hired' ? null : match.offer,
      offerStart: contact
        ? { salary: jobRole.salaryMin ?? jobRole.salaryMax, startDate: brief?.startsOn ?? null }
        : null,
    };
  }

  async choose(token: string, choice: ChooseInterviewTimeDto): Promise<void> {
    const { match, contact } = await this.holderOf(token);
    if (contact) await this.portal.move(contact, match.id, choice);
    else
      await this.asCandidate(match, (tx, locked, actor) =>
        this.booking.choose(tx, locked, choice, actor),
      );
  }

  async cancel(token: string, message?: string | null): Promise<void> {
    const { match, contact } = await this.holderOf(token);
    if (contact) await this.portal.cancel(contact, match.id, message);
    else await this.asCandidate(match, (...locked) => this.booking.cancel(...locked, message));
  }

  async askForTimes(token: string, message: string | null = null): Promise<void> {
    await this.asCandidate(await this.candidatesMatch(token), (...locked) =>
      this.booking.askForTimes(...locked, message),
    );
  }

  async answerOffer(token: string, answer: AnswerOfferDto): Promise<void> {
    await this.offers.answer((await this.candidatesMatch(token)).id, answer);
  }

  async judge(token: string, input: GiveVerdictDto): Promise<void> {
    await this.portal.judge(...(await this.clientsMatch(token)), input);
  }

  async offer(token: string, input: MakeOfferDto): Promise<void> {
    await this.portal.offer(...(await this.clientsMatch(token)), input);
  }

  private asCandidate(
    { id }: Match,
    act: (tx: EntityManager, match: Match, actor: Actor) => Promise<void>,
  ) {
    return inTransaction(this.db, async (tx) => {
      const match = await lockMatch(tx, id);
      await act(tx, match, candidateActor(match));
    });
  }

  private async candidatesMatch(token: string) {
    const { match, contact } = await this.holderOf(token);
    if (contact) throw new ForbiddenException(OTHER_SIDE);
    return match;
  }

  private async clientsMatch(token: string) {
    const { match, contact } = await this.holderOf(token);
    if (!contact) throw new ForbiddenException(OTHER_SIDE);
    return [contact, match.id] as const;
  }

  /** A contact's link works only while they could see the candidate in the portal. */
  private async holderOf(token: string): Promise<Holder> {
    const link = isLinkToken(token) && (await this.db.findOneBy(InterviewLink, { token }));
    const match = link && (await withPair(this.db, Match).where({ id: link.matchId }).getOne());
    if (!link || !match) throw new NotFoundException(DEAD_INTERVIEW_LINK);
    if (link.contactEmail === null) return { match };
    const contact = await this.interviewers.only(this.db, match.jobRole, link.contactEmail);
    if (!contact || !match.sharedAt || match.jobRole.status === 'closed')
      throw new NotFoundException(DEAD_INTERVIEW_LINK);
    return { match, contact };
  }
}
