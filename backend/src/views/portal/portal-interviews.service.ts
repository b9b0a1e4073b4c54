import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { EventBus } from '../../core/events/event-bus.js';
import type { Contact } from '../../modules/clients/contacts/contacts.service.js';
import { pairSubject } from '../../modules/jobs/pairing.js';
import type { MakeOfferDto } from '../../modules/offers/offer-input.dto.js';
import { OffersService } from '../../modules/offers/offers.service.js';
import { BookingService } from '../../modules/shortlists/booking/booking.service.js';
import type { ChooseInterviewTimeDto } from '../../modules/shortlists/booking/interview-plan.dto.js';
import type {
  GiveVerdictDto,
  ProposeInterviewDto,
} from '../../modules/shortlists/interviews/interview.dto.js';
import { InterviewsService } from '../../modules/shortlists/interviews/interviews.service.js';
import { VerdictsService } from '../../modules/shortlists/interviews/verdicts.service.js';
import { assertAvailable } from '../../modules/shortlists/match-rules.js';
import { MatchesService } from '../../modules/shortlists/matches.service.js';
import { notFound } from '../../platform/http/errors.js';
import { matchesOf } from './portal-scope.js';
import { PortalVisits } from './portal-visits.js';
import type { OpenSlotsDto } from './portal.dto.js';

/** What a client can do about interviews and offers, in the portal or by a link in their mail. */
@Injectable()
export class PortalInterviewsService {
  constructor(
    private readonly db: EntityManager,
    private readonly booking: BookingService,
    private readonly events: EventBus,
    private readonly interviews: InterviewsService,
    private readonly matches: MatchesService,
    private readonly offers: OffersService,
    private readonly verdicts: VerdictsService,
    private readonly visits: PortalVisits,
  ) {}

  async slots(contact: Contact, id: number): Promise<OpenSlotsDto> {
    const match = await matchesOf(this.db, contact).andWhere({ id }).getOne();
    if (!match) throw notFound('match');
    return { slots: (await this.booking.opening(this.db, match))?.slots ?? [] };
  }

  propose(contact: Contact, id: number, input: ProposeInterviewDto): Promise<void> {
    return this.visits.onMatch(contact, id, async (tx, match, actor) => {
      if (!(await this.interviews.booked(tx, match))) {
        await this.visits.assertUnfilled(tx, match);
        assertAvailable(match);
      }
      const times = await this.interviews.propose(tx, match, input, contact);
      if (!times) return;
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

  cancelRequest(contact: Contact, id: number): Promise<void> {
    return this.visits.onMatch(contact, id, async (tx, match, actor) => {
      const interview = await this.interviews.requested(tx, match);
      if (!interview) return;
      await this.interviews.dropRequest(tx, interview, actor);
      await this.events.publish(tx, {
        type: 'portal.request_cancelled',
        subject: pairSubject(match),
        actor,
        data: { contact, match, wasToMove: interview.startsAt !== null },
      });
    });
  }

  move(contact: Contact, id: number, choice: ChooseInterviewTimeDto): Promise<void> {
    return this.visits.onMatch(contact, id, (tx, match, actor) =>
      this.booking.choose(tx, match, choice, actor),
    );
  }

  cancel(contact: Contact, id: number, message?: string | null): Promise<void> {
    return this.visits.onMatch(contact, id, (tx, match, actor) =>
      this.booking.cancel(tx, match, actor, message),
    );
  }

  judge(contact: Contact, id: number, input: GiveVerdictDto): Promise<void> {
    return this.visits.onMatch(contact, id, (tx, match, actor) =>
      this.verdicts.give(tx, match, input, actor),
    );
  }

  offer(contact: Contact, id: number, input: MakeOfferDto): Promise<void> {
    return this.visits.onMatch(contact, id, async (tx, match, actor) => {
      await this.visits.assertUnfilled(tx, match);
      await this.offers.make(tx, match, input, actor);
    });
  }

  withdrawOffer(contact: Contact, id: number): Promise<void> {
    return this.visits.onMatch(contact, id, (tx, match, actor) =>
      this.offers.withdraw(tx, match, actor),
    );
  }
}
