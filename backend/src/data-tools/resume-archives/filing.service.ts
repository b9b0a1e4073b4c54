import { Injectable } from '@nestjs/common';
import { type EntityManager, LessThan } from 'typeorm';
import { type Actor, SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Staff } from '../../core/staff/staff.entity.js';
import { Candidate, candidateSubject } from '../../modules/candidates/candidate.entity.js';
import { CandidatesService } from '../../modules/candidates/candidates.service.js';
import { IntakeService } from '../../modules/candidates/intake.service.js';
import { Resume } from '../../modules/candidates/resumes/resume.entity.js';
import { ResumesService } from '../../modules/candidates/resumes/resumes.service.js';
import { joinSkills } from '../../modules/candidates/skills/join-skills.js';
import { Clock } from '../../platform/clock.js';
import { lockRow } from '../../platform/database/editing.js';
import { ArchiveFile, ResumeArchive } from './archive.entities.js';
import { doubtAbout, isAnothers } from './doubts.js';
import { isOtherPaper } from './file-names.js';

type Filed = Pick<ArchiveFile, 'outcome' | 'reason' | 'candidateId'> & { resumeId?: number };

interface Job {
  tx: EntityManager;
  file: ArchiveFile;
  resume: Resume;
  archiveName: string;
  actor: Actor;
}

const waits = (reason: string): Filed => ({ outcome: 'to_confirm', reason, candidateId: null });
const held = (candidateId: number | null): Filed => ({
  outcome: 'already_here',
  reason: candidateId ? null : 'The same file is already waiting to be confirmed.',
  candidateId,
});

function personIn({ suggestions }: Resume) {
  const {
    fullName,
    email,
    phone,
    location,
    yearsExperience,
    skills = [],
    licences = [],
  } = suggestions ?? {};
  return {
    fullName: fullName ?? '',
    email,
    phone,
    location,
    yearsExperience,
    skills: joinSkills(skills, licences),
  };
}

/** Gives a file that has been read to its candidate. It overwrites nothing, and changes nothing that a client sees. */
@Injectable()
export class FilingService {
  constructor(
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly candidates: CandidatesService,
    private readonly intake: IntakeService,
    private readonly resumes: ResumesService,
  ) {}

  async file(tx: EntityManager, id: number): Promise<void> {
    const lock = { mode: 'for_no_key_update' } as const;
    const file = await tx.findOne(ArchiveFile, { where: { id, outcome: 'pending' }, lock });
    if (!file) return;
    const seen = await tx.findOneBy(Resume, { id: file.resumeId ?? 0 });
    if (!seen) {
      await tx.update(ArchiveFile, id, { outcome: 'skipped', reason: 'Staff deleted it.' });
      return;
    }
    await this.intake.lockPerson(tx, personIn(seen));
    const named = file.candidateId && (await lockRow(tx, Candidate, file.candidateId, 'candidate'));
    const resume = await lockRow(tx, Resume, seen.id, 'resume');
    const { name: archiveName, startedBy } = await tx.findOneOrFail(ResumeArchive, {
      select: { id: true, name: true, startedBy: true },
      where: { id: file.archiveId },
    });
    const staff = await tx.findOneBy(Staff, { id: startedBy ?? 0 });
    const actor = staff ? { type: 'staff' as const, id: staff.id, name: staff.name } : SYSTEM;
    const job = { tx, file, resume, archiveName, actor };
    await tx.update(
      ArchiveFile,
      id,
      named ? await this.byRow(job, named) : await this.byContent(job),
    );
  }

  private async byRow(job: Job, candidate: Candidate): Promise<Filed> {
    const { tx, file, resume } = job;
    const row = file.sheetRow ?? 0;
    const [copy] = await tx.findBy(Resume, { candidateId: candidate.id, sha256: resume.sha256 });
    if (copy) return { ...held(candidate.id), resumeId: copy.id };
    if (!file.isListed && resume.candidateId) return held(resume.candidateId);
    const isInDoubt = isAnothers(resume, candidate);
    // A referee's letter has the referee's name.
    if (!file.isListed && isInDoubt && !isOtherPaper(file.path))
      return waits(`Its file name points to row ${row}, but it gives another person’s name.`);

    const resumeId = await this.give(job, candidate, !isInDoubt);
    const reason = file.isListed
      ? `Row ${row} names it${isInDoubt ? ', though it gives another person’s name' : ''}.`
      : `Its name has the id or the name in row ${row}.`;
    return { outcome: 'joined', reason, candidateId: candidate.id, resumeId };
  }

  private async byContent(job: Job): Promise<Filed> {
    const { tx, file, resume, actor } = job;
    if (resume.candidateId) return held(resume.candidateId);
    const person = personIn(resume);
    // An agency that puts its own heading on a resume puts its own address there too.
    const isStaffs = person.email && (await tx.existsBy(Staff, { email: person.email }));
    const doubt = isStaffs ? 'Its address is a staff member’s.' : doubtAbout(resume, file.path);
    if (doubt) {
      const earlier = {
        resumeId: resume.id,
        outcome: 'to_confirm',
        id: LessThan(file.id),
      } as const;
      return (await tx.existsBy(ArchiveFile, earlier)) ? held(null) : waits(doubt);
    }
    const { candidate, isNew } = await this.intake.findOrAdd(tx, person, actor);
    await this.give(job, candidate, !isNew);
    if (isNew) {
      // It is all that is remembered of someone who was deleted or erased.
      const reason =
        candidate.unsubscribedAt && 'Its address was unsubscribed earlier, and stays so.';
      return { outcome: 'created', reason, candidateId: candidate.id };
    }
    const reason = `It has their ${resume.knownAs ? 'address' : 'name and contact details'}.`;
    return { outcome: 'joined', reason, candidateId: candidate.id };
  }

  /** For a locked candidate. Returns the id of their copy. */
  private async give(
    { tx, file, resume, archiveName, actor }: Job,
    candidate: Candidate,
    fillsBlanks: boolean,
  ) {
    const mayShow = !isOtherPaper(file.path) && !(await this.candidates.isShared(tx, candidate.id));
    const isMain = mayShow && !candidate.resumeId && !candidate.resumeUrl;
    const { id } = resume.candidateId
      ? await this.resumes.addFromApplicant(tx, candidate, await this.resumes.file(resume.id, tx))
      : resume;
    const chosenAt = isMain ? this.clock.now() : null;
    await tx.update(Resume, id, { candidateId: candidate.id, chosenAt, isFromApplicant: false });
    await this.events.publish(tx, {
      type: 'resume.added',
      subject: candidateSubject(candidate),
      actor,
      data: { name: `${resume.name} from ${archiveName}` },
    });
    if (mayShow && fillsBlanks) await this.fillBlanks(tx, candidate, resume, actor);
    return id;
  }

  private async fillBlanks(tx: EntityManager, candidate: Candidate, resume: Resume, actor: Actor) {
    const { email, skills, ...details } = personIn(resume);
    const isFree =
      email && !(await tx.existsBy(Candidate, { email })) && !(await tx.existsBy(Staff, { email }));
    await this.intake.fillBlanks(tx, candidate, { ...details, ...(isFree && { email }) }, actor);
    if (candidate.skills.length === 0)
      await this.candidates.update(candidate.id, { skills }, actor, tx);
  }
}
