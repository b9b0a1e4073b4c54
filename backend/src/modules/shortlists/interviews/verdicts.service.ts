import { ConflictException, Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { Clock } from '../../../platform/clock.js';
import { saveChanges } from '../../../platform/database/editing.js';
import { pairSubject } from '../../jobs/pairing.js';
import { hasEnded } from '../../jobs/role-rules.js';
import { BookingService } from '../booking/booking.service.js';
import { isUnavailable, isUndecided, openOfferOf } from '../match-rules.js';
import type { Match } from '../match.entity.js';
import { MatchesService } from '../matches.service.js';
import type { GiveVerdictDto } from './interview.dto.js';
import type { Interview } from './interview.entity.js';
import { InterviewsService } from './interviews.service.js';

export const NOT_HELD = 'An interview has a verdict only once it has begun.';
const DECIDED =
  'Things have moved on since this interview, so its verdict can no longer be changed here.';

/** What the client made of an interview, and what follows from it. */
@Injectable()
export class VerdictsService {
  constructor(
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly booking: BookingService,
    private readonly interviews: InterviewsService,
    private readonly matches: MatchesService,
  ) {}

  /** The interview that a verdict would be on, while one can still be given or changed. */
  async open(tx: EntityManager, match: Match): Promise<Interview | undefined> {
    const latest = await this.interviews.latest(tx, match);
    if (!latest?.startsAt || latest.startsAt > this.clock.now()) return undefined;
    // A slip of the thumb can be put right, until the candidate has been told.
    const isOpen = isUndecided(match) || (match.status === 'reject' && latest.verdict === 'no');

    return isOpen && !openOfferOf(match) && !isUnavailable(match) && !hasEnded(match.jobRole.status)
      ? latest
      : undefined;
  }

  /** For a locked match. */
  async give(
    tx: EntityManager,
    match: Match,
    { verdict, ...why }: GiveVerdictDto,
    actor: Actor,
  ): Promise<void> {
    const interview = await this.open(tx, match);
    if (!interview) {
      const latest = await this.interviews.latest(tx, match);
      if (latest?.verdict === verdict) return;
      throw new ConflictException(latest ? DECIDED : NOT_HELD);
    }
    if (interview.verdict !== verdict) {
      await saveChanges(tx, interview, { verdict, askVerdictAt: null }, this.clock.now());
      await this.events.publish(tx, {
        type: 'interview.judged',
        subject: pairSubject(match),
        actor,
        data: { interview, verdict },
      });
    } else if (verdict === 'yes' || verdict === 'no_show') return;

    if (verdict === 'no') return this.matches.reject(tx, match, why, actor);
    const status = verdict === 'again' ? 'book_interview' : 'interview_scheduled';
    if (match.status !== status) await this.matches.move(tx, match, status, actor);
    if (verdict === 'again') await this.booking.inviteOnce(tx, match, actor);
  }
}
