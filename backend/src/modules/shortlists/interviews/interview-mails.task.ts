import { Injectable } from '@nestjs/common';
import { EntityManager, type FindOptionsWhere, LessThanOrEqual } from 'typeorm';
import { SYSTEM } from '../../../core/access/actor.js';
import { Scheduled, ScheduledTask } from '../../../core/tasks/scheduled-task.js';
import { OnTask } from '../../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../../core/tasks/task-queue.js';
import { defineTask, type Task } from '../../../core/tasks/task.js';
import { Clock } from '../../../platform/clock.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { DAY } from '../../../shared/dates.js';
import { roleSubject } from '../../jobs/jobs.service.js';
import { hasEnded } from '../../jobs/role-rules.js';
import { lockMatch } from '../match-locks.js';
import { isUnavailable, openOfferOf } from '../match-rules.js';
import { StepMails } from '../step-mails.js';
import { Interviewers } from './interviewers.js';
import { Interview } from './interview.entity.js';
import { withMatch } from './interviews.list.js';
import { InterviewsService } from './interviews.service.js';
import { Invitations } from './invitations.js';

const describe = (doing: string) => async (id: number, db: EntityManager) => {
  const interview = await withMatch(db).where({ id }).getOne();
  return {
    text: `${doing} interview ${id}`,
    about: interview ? roleSubject(interview.match.jobRole) : undefined,
  };
};

const REMIND = defineTask({
  name: 'interview.remind',
  label: 'Sending reminders of interviews',
  describe: describe('Sending a reminder of'),
});

const ASK_VERDICT = defineTask({
  name: 'interview.ask_verdict',
  label: 'Asking clients how interviews went',
  describe: describe('Asking for the verdict on'),
});

/** After an outage, an interview this long ago is left to staff. */
const TOO_LATE_TO_ASK = 7 * DAY;

/** The reminder before an interview, and the question after it. */
@Injectable()
export class InterviewMailsTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly interviewers: Interviewers,
    private readonly interviews: InterviewsService,
    private readonly invitations: Invitations,
    private readonly mails: StepMails,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    const [select, isDue] = [{ id: true }, LessThanOrEqual(this.clock.now())];
    const due = (where: FindOptionsWhere<Interview>) => this.db.find(Interview, { select, where });
    await this.tasks.add(this.db, REMIND, await due({ remindAt: isDue }));
    await this.tasks.add(this.db, ASK_VERDICT, await due({ askVerdictAt: isDue }));
  }

  @OnTask(REMIND)
  remind({ id }: Task): Promise<void> {
    return this.whenDue(id, 'remindAt', async (tx, interview, startsAt) => {
      if (startsAt > this.clock.now()) await this.invitations.remind(tx, interview, startsAt);
    });
  }

  @OnTask(ASK_VERDICT)
  askVerdict({ id }: Task): Promise<void> {
    return this.whenDue(
      id,
      'askVerdictAt',
      async (tx, { matchId, verdict, contactEmail }, startsAt) => {
        const match = await lockMatch(tx, matchId);
        const hasMovedOn =
          match.status !== 'interview_scheduled' || openOfferOf(match) !== undefined;
        if (verdict || hasMovedOn || isUnavailable(match) || hasEnded(match.jobRole.status)) return;
        if (startsAt < this.clock.in(-TOO_LATE_TO_ASK) || (await this.interviews.coming(tx, match)))
          return;
        const host = await this.interviewers.find(tx, match.jobRole, contactEmail);
        if (host) await this.mails.toClient(tx, 'verdict', match, host, { by: SYSTEM });
      },
    );
  }

  private whenDue(
    id: number,
    column: 'remindAt' | 'askVerdictAt',
    send: (tx: EntityManager, interview: Interview, startsAt: Date) => Promise<void>,
  ) {
    return inTransaction(this.db, async (tx) => {
      if (!(await tx.existsBy(Interview, { id }))) return;
      const interview = await this.interviews.lock(tx, id);
      const { [column]: dueAt, startsAt } = interview;
      if (!dueAt || dueAt > this.clock.now()) return;
      await tx.update(Interview, id, { [column]: null });
      if (startsAt) await send(tx, interview, startsAt);
    });
  }
}
