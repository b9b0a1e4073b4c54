import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type StaffActor, staffIdOf } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { BrandService } from '../../core/settings/brand/brand.service.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { assertFresh, changesTo, saveChanges, stamps } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import type { NamedBytes } from '../../platform/files/files.service.js';
import { present } from '../../platform/http/dto.js';
import { FieldErrors, notFound } from '../../platform/http/errors.js';
import { stageLabel } from '../../shared/pipeline.js';
import { type Pair, StagesService } from '../applications/pipeline/stages.service.js';
import { pairSubject } from '../jobs/pairing.js';
import { entryFor, factsOf } from '../phone-screens/entries.js';
import { lockMatch } from '../shortlists/match-locks.js';
import { Match } from '../shortlists/match.entity.js';
import { MatchesService } from '../shortlists/matches.service.js';
import { SharingService } from '../shortlists/sharing.service.js';
import { type Material, MaterialService } from './material.service.js';
import {
  type AvailableDto,
  type ContentsInputDto,
  PresentationDto,
  type SavedPresentationDto,
  type SavePresentationDto,
  type ShownDto,
} from './presentation.dto.js';
import { type Contents, Presentation } from './presentation.entity.js';
import { renderProfile } from './profile-pdf.js';
import { shownOf } from './shown.js';

const NEEDS_CONSENT = 'Record how they agreed to be put forward';
const IS_SEEN = 'The client can already see this, so their consent stays on record';

function contentsOf(input: ContentsInputDto, available: AvailableDto): Contents {
  const {
    pitch,
    location = null,
    yearsExperience = null,
    skills = [],
    payExpectation = null,
    notice = null,
  } = input;
  return {
    pitch,
    location,
    yearsExperience,
    skills,
    payExpectation,
    notice,
    includesResume: input.includesResume === true && available.resume !== null,
    checks: input.includesChecks ? available.checks : [],
    email: input.includesContactDetails ? available.email : null,
    phone: input.includesContactDetails ? available.phone : null,
    score: input.includesScore ? available.score : null,
  };
}

const choicesIn = ({ includesResume, checks, email, phone, score }: Contents) => ({
  includesResume,
  includesChecks: checks.length > 0,
  includesContactDetails: (email ?? phone) !== null,
  includesScore: score !== null,
});

/** A start for staff to edit. Nothing goes with it but what they chose for the role's last candidate. */
function firstDraft({ available, screen }: Material, last: Contents | null): Contents {
  const notes = ['results', 'notes'].flatMap(
    (field) => entryFor(screen, field)?.value.trim() ?? [],
  );
  const draft = {
    ...available,
    ...(last && choicesIn(last)),
    pitch: notes.filter(Boolean).join('\n\n'),
    payExpectation: last?.payExpectation ? available.payExpectation : null,
    notice: last?.notice ? available.notice : null,
  };
  return contentsOf(draft, available);
}

@Injectable()
export class PresentationsService {
  constructor(
    private readonly db: EntityManager,
    private readonly brand: BrandService,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly matches: MatchesService,
    private readonly material: MaterialService,
    private readonly settings: SettingsService,
    private readonly sharing: SharingService,
    private readonly stages: StagesService,
  ) {}

  async read(pair: Pair, tx = this.db): Promise<PresentationDto> {
    const material = await this.material.of(tx, pair);
    const { entry, available, screen } = material;
    const saved = await tx.findOneBy(Presentation, { matchId: entry.id });
    const contents = saved ?? firstDraft(material, await this.lastFor(tx, pair));
    return present(PresentationDto, {
      consent: null,
      consentedAt: null,
      consentTakenByName: null,
      ...contents,
      candidateName: entry.candidate.fullName,
      matchId: entry.id || null,
      sharedAt: entry.sharedAt,
      updatedAt: saved?.updatedAt ?? null,
      ...choicesIn(contents),
      available,
      screeningNotes: factsOf(screen),
    });
  }

  /** What the client would see, were this saved. */
  async preview(pair: Pair, input: ContentsInputDto): Promise<ShownDto> {
    const { entry, available } = await this.material.of(this.db, pair);
    return shownOf(entry, contentsOf(input, available));
  }

  async previewFile(pair: Pair, input: ContentsInputDto): Promise<NamedBytes> {
    const { entry, available } = await this.material.of(this.db, pair);
    return this.file(entry, contentsOf(input, available), this.clock.now());
  }

  async file(entry: Match, contents: Contents, date: Date): Promise<NamedBytes> {
    const business = await this.settings.get('business');
    const brand = await this.brand.forPrint();
    return renderProfile({
      ...shownOf(entry, contents),
      role: entry.jobRole,
      business,
      brand,
      date,
    });
  }

  /** It puts them on the shortlist if need be. For someone who is shared, it is live at once. */
  save(pair: Pair, input: SavePresentationDto, staff: StaffActor): Promise<SavedPresentationDto> {
    return inTransaction(this.db, async (tx) => {
      const { consent = null, shares = false } = input;
      if (shares && !consent) throw new FieldErrors({ consent: NEEDS_CONSENT });
      const match = await this.lockEntry(tx, pair, staff);
      const contents = contentsOf(input, (await this.material.of(tx, pair)).available);
      const saved = await tx.findOneBy(Presentation, { matchId: match.id });
      if (match.sharedAt && saved?.consent && !consent) throw new FieldErrors({ consent: IS_SEEN });

      const now = this.clock.now();
      const isNewConsent = consent !== (saved?.consent ?? null);
      const values = {
        ...contents,
        ...(isNewConsent && {
          consent,
          consentedAt: consent && now,
          consentTakenBy: consent && staffIdOf(staff),
        }),
      };
      const changes = saved ? changesTo(saved, values) : values;
      if (Object.keys(changes).length > 0) {
        if (saved) assertFresh(saved, input.updatedAt === null ? '' : input.updatedAt);
        if (saved) await saveChanges(tx, saved, changes, now);
        else await tx.insert(Presentation, { ...values, matchId: match.id, ...stamps(now) });
        await this.events.publish(tx, {
          type: 'presentation.saved',
          subject: pairSubject(match),
          actor: staff,
          data: { match, contents, consent: isNewConsent ? consent : null },
        });
      }
      const shared =
        shares && !match.sharedAt
          ? await this.sharing.share(pair.jobRoleId, { matchIds: [match.id] }, staff, tx)
          : null;
      return { ...(await this.read(pair, tx)), shared };
    });
  }

  private lastFor(tx: EntityManager, { jobRoleId }: Pair) {
    return tx
      .createQueryBuilder(Presentation, 'row')
      .where('row.match_id IN (SELECT id FROM matches WHERE job_role_id = :jobRoleId)', {
        jobRoleId,
      })
      .orderBy('row.updatedAt', 'DESC')
      .getOne();
  }

  private async lockEntry(tx: EntityManager, pair: Pair, staff: StaffActor) {
    const { id: applicationId } = (await this.material.of(tx, pair)).application;
    const [application] = await this.stages.lock(tx, [applicationId]);
    if (!application) throw notFound('application');
    const { stage, isShortlisted, candidate } = application;
    const { id } = isShortlisted
      ? await tx.findOneByOrFail(Match, pair)
      : await this.matches.create({ ...pair, applicationId }, staff, tx);
    const match = await lockMatch(tx, id);
    if (!match.sharedAt && (stage === 'rejected' || stage === 'withdrawn'))
      throw new ConflictException(
        `${candidate.fullName} is at ${stageLabel(stage)}. Move them back before you present them.`,
      );
    return match;
  }
}
