import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type Actor, type StaffActor, staffIdOf } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { changesTo, saveChanges, stamps } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { present } from '../../platform/http/dto.js';
import { MINUTE } from '../../shared/dates.js';
import { awaitsScreen, type Recommendation } from '../../shared/phone-screens.js';
import { OPEN_STAGES, stageLabel } from '../../shared/pipeline.js';
import type { Application } from '../applications/application.entity.js';
import { ApplicationsService } from '../applications/applications.service.js';
import { StagesService } from '../applications/pipeline/stages.service.js';
import { emailOf, phoneOf } from '../applications/reach.js';
import { CallsService } from '../calls/calls.service.js';
import { CandidatesService } from '../candidates/candidates.service.js';
import { IDENTITY_OPEN } from '../candidates/intake.service.js';
import { toFollowUpDto } from '../follow-ups/follow-up.dto.js';
import { pairSubject } from '../jobs/pairing.js';
import { toScreenBookingDto } from './booking/screen-booking.dto.js';
import { ScreenBooking } from './booking/screen-booking.entity.js';
import { CallBacksService } from './call-backs.service.js';
import { entryFor, factsOf, withSaved } from './entries.js';
import { isPayOrNotice, knownOf, uncopiedIn, withStartingValues } from './pay-and-notice.js';
import {
  type FinishScreenDto,
  PhoneScreenDto,
  type SaveEntryDto,
  type ScreenEntryDto,
  toEntryDto,
} from './phone-screen.dto.js';
import { type Entry, PhoneScreen } from './phone-screen.entity.js';
import { ScriptsService } from './scripts.service.js';
import { summariesOf } from './summaries.js';

const markCopied = (entries: Entry[], isCopied: (entry: Entry) => boolean) =>
  entries.map((entry) => (isCopied(entry) ? { ...entry, isUncopied: false } : entry));

function uncopiedNoteIn(entries: Entry[]) {
  const note = entryFor(entries, 'notes');
  return (note?.isUncopied && note.value) || null;
}

/** A note by itself was about the missed call, so the next call starts without it. */
function afterMissedCall(entries: Entry[]): Entry[] {
  const hasAnswers = entries.some(({ field, value }) => value && field !== 'notes');
  return entries.map((entry) => {
    if (entry.field !== 'notes') return entry;
    const cleared = !hasAnswers && { value: '', revision: entry.revision + 1 };
    return { ...entry, ...cleared, isUncopied: false };
  });
}

/** Until staff say who this is, a call and its answers would go on the other person's record. */
function assertIdentified(application: Application): Application {
  if (application.addressHolder?.id === application.candidateId)
    throw new ConflictException(IDENTITY_OPEN);
  return application;
}

/** The lock on an application's candidate covers its screen. */
@Injectable()
export class PhoneScreensService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly applications: ApplicationsService,
    private readonly callBacks: CallBacksService,
    private readonly calls: CallsService,
    private readonly candidates: CandidatesService,
    private readonly scripts: ScriptsService,
    private readonly stages: StagesService,
  ) {}

  async get(applicationId: number, tx = this.db): Promise<PhoneScreenDto> {
    const application = await this.applications.get(applicationId, tx);
    const screen = await tx.findOneBy(PhoneScreen, { applicationId });
    const callBack = await this.callBacks.open(tx, applicationId);
    const booking = await tx.findOneBy(ScreenBooking, { applicationId });
    const known = knownOf(application);
    return present(PhoneScreenDto, {
      ...application,
      applicationId,
      phone: booking?.phone ?? phoneOf(application),
      booking: booking && toScreenBookingDto(booking, this.clock.now()),
      email: emailOf(application),
      callBack: callBack && toFollowUpDto(callBack),
      script: await this.scripts.of(tx, application.jobRole),
      entries: withStartingValues(screen?.entries ?? [], known).map(toEntryDto),
      known,
      isShared: await this.candidates.isShared(tx, application.candidateId),
      finishedAt: screen?.finishedAt ?? null,
      finishedByName: screen?.finishedByName ?? null,
      isInHistory: screen?.isInHistory ?? false,
    });
  }

  async ofCandidate(candidateId: number) {
    await this.candidates.get(candidateId);
    return summariesOf(this.db, [candidateId]);
  }

  save(applicationId: number, input: SaveEntryDto, actor: StaffActor): Promise<ScreenEntryDto> {
    return inTransaction(this.db, async (tx) => {
      const named = assertIdentified(await this.applications.lock(tx, applicationId));
      const screen = await this.findOrAdd(tx, await this.holderOf(tx, named));
      const entries = withSaved(screen.entries, input, actor.name);
      if (entries) {
        const recommendation = entryFor(entries, 'recommendation')?.value || null;
        const isSame = entryFor(screen.entries, input.field)?.value === input.value;
        const changes = {
          entries,
          recommendation: recommendation as Recommendation | null,
          isInHistory: screen.isInHistory && isSame,
        };
        await saveChanges(tx, screen, changes, this.clock.now());
      }
      return toEntryDto(entryFor(screen.entries, input.field) as Entry);
    });
  }

  copy(applicationId: number, actor: Actor): Promise<PhoneScreenDto> {
    return inTransaction(this.db, async (tx) => {
      await this.copyToCandidate(tx, await this.applications.lock(tx, applicationId), actor);
      return this.get(applicationId, tx);
    });
  }

  /** On a locked application. Each value goes once, so that a later edit of the record stands. */
  async copyToCandidate(tx: EntityManager, { id, candidateId }: Application, actor: Actor) {
    const screen = await tx.findOneBy(PhoneScreen, { applicationId: id });
    if (!screen?.entries.some((entry) => isPayOrNotice(entry) && entry.isUncopied)) return;
    await this.candidates.update(candidateId, uncopiedIn(screen.entries), actor, tx);
    await tx.update(PhoneScreen, screen.id, { entries: markCopied(screen.entries, isPayOrNotice) });
  }

  finish(applicationId: number, { isScreened }: FinishScreenDto, actor: StaffActor) {
    return inTransaction(this.db, async (tx) => {
      const application = await this.lockCurrent(tx, applicationId);
      const { stage, fullName } = application;
      const isMoving = isScreened && stage !== 'screened';
      if (isMoving && !awaitsScreen(stage))
        throw new ConflictException(`${fullName} has since been moved to ${stageLabel(stage)}.`);

      const screen = await this.findOrAdd(tx, applicationId);
      if (!screen.isInHistory) await this.record(tx, application, screen, actor);
      await this.callBacks.close(tx, applicationId, actor);
      if (isMoving) await this.stages.move(tx, application, 'screened', actor);
      return this.get(applicationId, tx);
    });
  }

  logNoAnswer(applicationId: number, actor: StaffActor): Promise<PhoneScreenDto> {
    return inTransaction(this.db, async (tx) => {
      const application = await this.lockCurrent(tx, applicationId);
      const { lastAttemptAt, callAttempts, stage } = application;
      if (lastAttemptAt && lastAttemptAt > this.clock.in(-MINUTE))
        return this.get(applicationId, tx);

      const now = this.clock.now();
      const screen = await tx.findOneBy(PhoneScreen, { applicationId });
      const note = uncopiedNoteIn(screen?.entries ?? []);
      if (screen && note)
        await tx.update(PhoneScreen, screen.id, { entries: afterMissedCall(screen.entries) });
      const about = { type: 'application', id: applicationId } as const;
      await this.calls.log({ about, outcome: 'no_answer', note }, actor, tx);
      const attempt = { callAttempts: callAttempts + 1, lastAttemptAt: now };
      await saveChanges(tx, application, { ...attempt, ...(note && { notes: note }) }, now);
      if (OPEN_STAGES.includes(stage)) await this.callBacks.set(tx, application, actor);
      return this.get(applicationId, tx);
    });
  }

  /** Its one history entry shows the pay, the notice and the note, so they get none of their own. */
  private async record(
    tx: EntityManager,
    application: Application,
    screen: PhoneScreen,
    actor: StaffActor,
  ) {
    const now = this.clock.now();
    const { candidate, fullName } = application;
    const entries = withStartingValues(screen.entries, knownOf(application));
    await saveChanges(tx, candidate, changesTo(candidate, uncopiedIn(entries)), now);
    const notes = uncopiedNoteIn(entries);
    await saveChanges(tx, application, changesTo(application, { notes }), now);
    await this.events.publish(tx, {
      type: 'phone_screen.finished',
      subject: pairSubject(application),
      actor,
      data: {
        fullName,
        facts: factsOf(entries),
        note: notes,
        isUpdate: screen.finishedAt !== null,
      },
    });
    const first = !screen.finishedAt && { finishedAt: now, finishedBy: staffIdOf(actor) };
    const changes = { ...first, entries: markCopied(entries, () => true), isInHistory: true };
    await saveChanges(tx, screen, changes, now);
  }

  private async lockCurrent(tx: EntityManager, id: number): Promise<Application> {
    const [application] = await this.stages.lock(tx, [id]);
    if (application?.id === id) return assertIdentified(application);
    const { fullName } = await this.applications.get(id, tx);
    throw new ConflictException(`${fullName} has a later application for this role. Use that one.`);
  }

  /** A merge can hand a screen to the current application while someone is typing in it. */
  private async holderOf(tx: EntityManager, named: Application): Promise<number> {
    if (named.isCurrent || (await tx.existsBy(PhoneScreen, { applicationId: named.id })))
      return named.id;
    return ((await this.stages.current(tx, named)) ?? named).id;
  }

  private async findOrAdd(tx: EntityManager, applicationId: number): Promise<PhoneScreen> {
    const blank = { applicationId, entries: [], finishedAt: null, ...stamps(this.clock.now()) };
    return (
      (await tx.findOneBy(PhoneScreen, { applicationId })) ??
      (await tx.save(tx.create(PhoneScreen, blank)))
    );
  }
}
