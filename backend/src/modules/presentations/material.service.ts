import { Injectable, NotFoundException } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { type WorkStatus, workStatusOf } from '../../shared/checks.js';
import { calendarDate } from '../../shared/dates.js';
import { PRESENTATION_LIMITS } from '../../shared/shortlists.js';
import { count } from '../../shared/text.js';
import type { Application } from '../applications/application.entity.js';
import { type Pair, StagesService } from '../applications/pipeline/stages.service.js';
import { resumePathOf } from '../candidates/candidate.dto.js';
import { Referee } from '../candidates/checks/references/referee.entity.js';
import { RightToWorkCheck } from '../candidates/checks/right-to-work/check.entity.js';
import { Resume } from '../candidates/resumes/resume.entity.js';
import { joinSkills } from '../candidates/skills/join-skills.js';
import { withPair } from '../jobs/pairing.js';
import { entryFor } from '../phone-screens/entries.js';
import { knownOf, withStartingValues } from '../phone-screens/pay-and-notice.js';
import { type Entry, PhoneScreen } from '../phone-screens/phone-screen.entity.js';
import { MatchResumesService } from '../shortlists/match-resumes.service.js';
import { Match, resumeOf } from '../shortlists/match.entity.js';
import { RankingService } from '../shortlists/ranking.service.js';
import type { AvailableDto } from './presentation.dto.js';

const PASSED: Partial<Record<WorkStatus, string>> = {
  unrestricted: 'Right to work checked',
  expiring: 'Right to work checked, with conditions',
  conditional: 'Right to work checked, with conditions',
};

/** What a presentation is written from. */
export interface Material {
  application: Application;
  /** Their shortlist entry, or the one that saving would make. */
  entry: Match;
  available: AvailableDto;
  screen: Entry[];
}

const short = (text: string | null | undefined) =>
  text?.slice(0, PRESENTATION_LIMITS.fact).toWellFormed() ?? null;

@Injectable()
export class MaterialService {
  constructor(
    private readonly clock: Clock,
    private readonly ranking: RankingService,
    private readonly resumes: MatchResumesService,
    private readonly settings: SettingsService,
    private readonly stages: StagesService,
  ) {}

  async of(tx: EntityManager, pair: Pair): Promise<Material> {
    const application = await this.stages.current(tx, pair);
    if (!application) throw new NotFoundException('That candidate is not in this role’s pipeline.');
    const { candidate } = application;
    const entry =
      (await withPair(tx, Match).where(pair).getOne()) ??
      (await this.unsavedEntry(tx, application));
    Object.assign(entry, resumeOf(entry));
    const screen =
      (await tx.findOneBy(PhoneScreen, { applicationId: application.id }))?.entries ?? [];
    const said = withStartingValues(screen, knownOf(application));
    const file = entry.resumeId ? await tx.findOneBy(Resume, { id: entry.resumeId }) : null;
    const fit = await this.ranking.fitToShow(tx, entry, application.id);
    const available = {
      location: short(candidate.location ?? application.location),
      yearsExperience: candidate.yearsExperience ?? application.yearsExperience,
      skills: joinSkills(fit.skills, candidate.skills)
        .filter(({ length }) => length <= PRESENTATION_LIMITS.skill)
        .slice(0, PRESENTATION_LIMITS.skills),
      payExpectation: short(entryFor(said, 'expectedPay')?.value) ?? null,
      notice: short(entryFor(said, 'notice')?.value) ?? null,
      resume: file?.name ?? entry.resumeUrl,
      resumeUrl: entry.resumeId ? resumePathOf(entry.resumeId) : entry.resumeUrl,
      checks: await this.checksOf(tx, candidate.id),
      email: candidate.email,
      phone: candidate.phone,
      score: fit.score,
    };
    return { application, entry, available, screen };
  }

  private async unsavedEntry(tx: EntityManager, application: Application) {
    const { id: applicationId, candidate, candidateId, jobRole, jobRoleId } = application;
    const resume = await this.resumes.first(tx, candidate, {
      candidateId,
      jobRoleId,
      applicationId,
    });
    const entry = { id: 0, sharedAt: null, scoreOverride: null, showsRecord: false };
    return Object.assign(new Match(), {
      ...entry,
      ...resume,
      candidate,
      candidateId,
      jobRole,
      jobRoleId,
    });
  }

  /** That a check passed, and nothing of what was seen or said. */
  private async checksOf(tx: EntityManager, candidateId: number) {
    const { timeZone } = await this.settings.get('business', tx);
    const latest = await tx.findOne(RightToWorkCheck, {
      where: { candidateId },
      order: { checkedOn: 'DESC', id: 'DESC' },
    });
    const rightToWork =
      PASSED[workStatusOf(latest ?? undefined, calendarDate(this.clock.now(), timeZone))];
    const references = await tx.countBy(Referee, {
      candidateId,
      status: 'given',
      wouldRehire: 'yes',
    });
    return [
      ...(rightToWork ? [rightToWork] : []),
      ...(references > 0 ? [`${count(references, 'reference')} checked`] : []),
    ];
  }
}
