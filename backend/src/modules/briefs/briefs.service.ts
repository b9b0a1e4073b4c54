import { isDeepStrictEqual } from 'node:util';
import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type Actor, type StaffActor, SYSTEM } from '../../core/access/actor.js';
import { EventBus, OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { Clock } from '../../platform/clock.js';
import { changesTo, saveChanges, stamps } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { calendarDate, DAY } from '../../shared/dates.js';
import { QUESTION_LIMITS } from '../../shared/questions.js';
import { joinSkills } from '../candidates/skills/join-skills.js';
import { textAfter, withLists } from '../jobs/advert-text.js';
import { AdvertsService } from '../jobs/adverts.service.js';
import type { JobRole } from '../jobs/job-role.entity.js';
import { JobsService, roleSubject } from '../jobs/jobs.service.js';
import { QuestionsService } from '../jobs/questions.service.js';
import { lockRoles } from '../jobs/role-locks.js';
import { hasEnded } from '../jobs/role-rules.js';
import { ScriptsService } from '../phone-screens/scripts.service.js';
import { PlansService } from '../shortlists/booking/plans.service.js';
import { BriefReader, type Editor } from './brief-reader.js';
import type {
  ApproveBriefDto,
  BriefDto,
  RoleBriefInputDto,
  SaveBriefDto,
  StaffBriefDto,
} from './brief.dto.js';
import { Brief } from './brief.entity.js';
import { notAskedBy, skillsNeededBy } from './drafts.js';
import { yearsIn } from './enquiry.js';

export const BRIEF_CHANGED =
  'Someone else has changed this brief since you opened it. Reload the page to see their changes.';
export const UNDER_WAY =
  'The search is under way, so please tell us what has changed, and we will update it.';
export const NOT_CONFIRMED = 'Confirm the brief first.';
const APPROVED_FIRST = 'A colleague approved these drafts first, with different wording.';
const USE_PORTAL = 'These can now be changed only in your portal.';

interface Editing {
  editor: Editor;
  actor: Actor;
}

@Injectable()
export class BriefsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly adverts: AdvertsService,
    private readonly jobs: JobsService,
    private readonly plans: PlansService,
    private readonly questions: QuestionsService,
    private readonly reader: BriefReader,
    private readonly scripts: ScriptsService,
  ) {}

  async read(id: number, editor: Editor): Promise<BriefDto> {
    return this.reader.read(this.db, await this.jobs.get(id), editor);
  }

  async forStaff(id: number): Promise<StaffBriefDto> {
    return this.reader.forStaff(this.db, await this.jobs.get(id));
  }

  save(id: number, input: SaveBriefDto, { editor, actor }: Editing): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      await lockRoles(tx, [id]);
      const role = await this.jobs.get(id, tx);
      const before = await this.reader.read(tx, role, editor);
      if (input.role && !before.mayEditRole) throw new ConflictException(UNDER_WAY);
      if (input.interviews && !before.mayEditInterviews)
        throw new ConflictException(
          hasEnded(role.status) ? 'This role has been filled or closed.' : USE_PORTAL,
        );

      const isChanged = input.role && (await this.confirm(tx, role, input.role, actor));
      if (input.interviews) await this.plans.save(tx, role, input.interviews, actor);
      // Checked last, so that sending the same brief twice is no conflict.
      const after = await this.reader.read(tx, await this.jobs.get(id, tx), editor);
      if (after.version !== before.version) assertVersion(before, input.version);
      if (isChanged)
        await this.events.publish(tx, {
          type: 'brief.confirmed',
          subject: roleSubject(role),
          actor,
          data: { role, brief: after, isFirst: !before.confirmedAt },
        });
    });
  }

  /** Adds the questions, sets the scorecard and publishes the advert, or does none of them. */
  approve(id: number, input: ApproveBriefDto, staff: StaffActor): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      await lockRoles(tx, [id]);
      const role = await this.jobs.get(id, tx);
      const brief = await tx.findOneBy(Brief, { jobRoleId: id });
      if (!brief) throw new ConflictException(NOT_CONFIRMED);
      if (brief.approvedAt && !input.isReplacing) {
        if (!input.version || (await this.isInUse(tx, role, input))) return;
        throw new ConflictException(APPROVED_FIRST);
      }
      assertVersion(await this.reader.read(tx, role, 'staff'), input.version);
      if (input.advert && role.advert && !input.isReplacing)
        throw new ConflictException('A colleague has written the advert since you opened this.');

      const questions = [...role.questions, ...notAskedBy(role, input.questions)];
      if (questions.length > QUESTION_LIMITS.questions)
        throw new FieldErrors({
          questions: `A role asks at most ${QUESTION_LIMITS.questions} questions`,
        });
      await this.questions.replace(id, { questions }, staff, tx);
      await this.scripts.update(id, { criteria: input.criteria }, staff, tx);
      if (input.advert)
        await this.adverts.publish(
          id,
          { advertHtml: withLists(input.advert) },
          staff,
          tx,
          'advert',
        );
      if (brief.approvedAt) return;
      await saveChanges(tx, brief, { approvedAt: this.clock.now() }, this.clock.now());
      await this.events.publish(tx, {
        type: 'brief.approved',
        subject: roleSubject(role),
        actor: staff,
      });
    });
  }

  private async isInUse(tx: EntityManager, role: JobRole, { advert, criteria }: ApproveBriefDto) {
    const text = advert ? textAfter(role, { advertHtml: withLists(advert) }).advert : role.advert;
    const script = await this.scripts.of(tx, role);
    return text === role.advert && isDeepStrictEqual(criteria, script.criteria);
  }

  /** So that a role that a signature opens is not empty. How many to hire waits for the client's word. */
  @OnEvent('proposal.work_started')
  async fillNewRole(
    tx: EntityManager,
    { data }: DomainEvent<'proposal.work_started'>,
  ): Promise<void> {
    const role = await this.jobs.get(data.proposal.jobRoleId ?? 0, tx);
    if (role.createdAt < data.signedAt) return;
    const { location, salaryMin, salaryMax } = await this.reader.suggestedFor(tx, role);
    const urgency = await this.reader.urgencyFor(tx, role);
    await this.jobs.update(
      role.id,
      { ...(location && { location }), salaryMin, salaryMax, urgency },
      SYSTEM,
      tx,
    );
  }

  /** Returns whether anything changed. */
  private async confirm(tx: EntityManager, role: JobRole, input: RoleBriefInputDto, actor: Actor) {
    const {
      location,
      places,
      mustHaves,
      salaryMin = null,
      salaryMax = null,
      startsOn = null,
    } = input;
    const brief = await tx.findOneBy(Brief, { jobRoleId: role.id });
    const now = this.clock.now();
    if (
      startsOn &&
      startsOn !== brief?.startsOn &&
      startsOn < calendarDate(this.clock.in(-DAY), 'UTC')
    )
      throw new FieldErrors({ 'role.startsOn': 'Choose a start date that is still to come' });
    if ((salaryMin ?? 0) > (salaryMax ?? Infinity))
      throw new FieldErrors({
        'role.salaryMax': 'The top of the pay range must not be below the bottom',
      });

    const wanted = {
      location,
      places,
      salaryMin,
      salaryMax,
      ...scoringFor(role, brief?.mustHaves ?? [], mustHaves),
    };
    const changes = changesTo(role, wanted);
    await this.jobs.update(role.id, wanted, actor, tx);
    if (!brief) await tx.insert(Brief, { jobRoleId: role.id, mustHaves, startsOn, ...stamps(now) });
    const edit =
      brief && (await saveChanges(tx, brief, changesTo(brief, { mustHaves, startsOn }), now));
    return !brief || Boolean(edit) || Object.keys(changes).length > 0;
  }
}

function assertVersion({ version }: BriefDto, seen = version) {
  if (seen !== version) throw new FieldErrors({ version: BRIEF_CHANGED }, 409);
}

/** What candidates are scored against follows the must-haves, apart from what staff have added. */
function scoringFor(role: JobRole, before: string[], after: string[]) {
  if (isDeepStrictEqual(before, after)) return {};
  const yearsOf = (mustHaves: string[]) =>
    mustHaves.map(yearsIn).find((years) => years !== undefined) ?? null;
  const dropped = skillsNeededBy(before);
  const ownYears = role.minYearsExperience === yearsOf(before) ? null : role.minYearsExperience;
  return {
    skills: joinSkills(
      role.skills.filter((skill) => !dropped.includes(skill)),
      skillsNeededBy(after),
    ),
    minYearsExperience: yearsOf(after) ?? ownYears,
  };
}
