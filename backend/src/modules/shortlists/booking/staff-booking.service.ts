import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../../core/access/actor.js';
import { MailService } from '../../../core/mail/mail.service.js';
import { Clock } from '../../../platform/clock.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { MINUTE } from '../../../shared/dates.js';
import { MATCH_STATUS } from '../../../shared/shortlists.js';
import { JobsService } from '../../jobs/jobs.service.js';
import { assertHiring } from '../../jobs/role-rules.js';
import { InterviewLinks } from '../interviews/interview-links.js';
import type { GiveVerdictDto } from '../interviews/interview.dto.js';
import type { Interview } from '../interviews/interview.entity.js';
import { InterviewsService } from '../interviews/interviews.service.js';
import { NOT_HELD, VerdictsService } from '../interviews/verdicts.service.js';
import { lockMatch } from '../match-locks.js';
import { assertAvailable, isUndecided } from '../match-rules.js';
import { MatchesService } from '../matches.service.js';
import { NOT_SHARED } from '../thread.service.js';
import { BookingService, NO_TIMES } from './booking.service.js';
import type { BookingInvitationDto } from './interview-plan.dto.js';

const IS_BOOKED = 'They already have an interview booked.';

/** What staff do on the client's behalf. */
@Injectable()
export class StaffBookingService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly booking: BookingService,
    private readonly interviews: InterviewsService,
    private readonly jobs: JobsService,
    private readonly links: InterviewLinks,
    private readonly mail: MailService,
    private readonly matches: MatchesService,
    private readonly verdicts: VerdictsService,
  ) {}

  /** Pressed again after a minute, it mails them again. */
  invite(matchId: number, staff: StaffActor): Promise<BookingInvitationDto> {
    return inTransaction(this.db, async (tx) => {
      const match = await lockMatch(tx, matchId);
      if (!match.sharedAt) throw new ConflictException(NOT_SHARED);
      assertHiring(await this.jobs.get(match.jobRoleId, tx));
      assertAvailable(match);
      if (!isUndecided(match))
        throw new ConflictException(
          `Their status is ${MATCH_STATUS[match.status][0]}. Change that first.`,
        );
      if (await this.interviews.booked(tx, match)) throw new ConflictException(IS_BOOKED);
      const isRepeat = match.invitedAt !== null && match.invitedAt > this.clock.in(-MINUTE);
      if (match.status !== 'book_interview')
        await this.matches.move(tx, match, 'book_interview', staff);
      const url = await (isRepeat
        ? this.links.urlOf(tx, match)
        : this.booking.invite(tx, match, staff));
      if (!url) throw new ConflictException(NO_TIMES);
      return { url, delivery: await this.mail.delivery(tx) };
    });
  }

  judge(id: number, input: GiveVerdictDto, staff: StaffActor): Promise<Interview> {
    return inTransaction(this.db, async (tx) => {
      const { matchId, startsAt, cancelledAt } = await this.interviews.lock(tx, id);
      if (cancelledAt || !startsAt || startsAt > this.clock.now())
        throw new ConflictException(NOT_HELD);
      const match = await lockMatch(tx, matchId);
      if ((await this.interviews.latest(tx, match))?.id !== id)
        throw new ConflictException(
          'They have a later interview, and only the latest takes a verdict.',
        );
      await this.verdicts.give(tx, match, input, staff);
      return this.interviews.get(id, tx);
    });
  }
}
