import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { type Contact, contactActor } from '../../modules/clients/contacts/contacts.service.js';
import { JobsService } from '../../modules/jobs/jobs.service.js';
import { isFilled } from '../../modules/jobs/role-rules.js';
import { IntroductionsService } from '../../modules/presentations/introductions/introductions.service.js';
import type { Match } from '../../modules/shortlists/match.entity.js';
import { MatchesService } from '../../modules/shortlists/matches.service.js';
import { inTransaction } from '../../platform/database/transaction.js';
import type { IntroductionKind } from '../../shared/shortlists.js';
import { lockTheirMatch } from './portal-scope.js';

export const FILLED = 'This role has been filled. Use Need Help? to open it again.';

/** The way in to a candidate, for every action that a client takes on one. */
@Injectable()
export class PortalVisits {
  constructor(
    private readonly db: EntityManager,
    private readonly introductions: IntroductionsService,
    private readonly jobs: JobsService,
    private readonly matches: MatchesService,
  ) {}

  /** Any action counts as a viewing. */
  onMatch<T>(
    contact: Contact,
    id: number,
    act: (tx: EntityManager, match: Match, actor: Actor) => Promise<T>,
    kind: IntroductionKind = 'viewed',
  ): Promise<T> {
    return inTransaction(this.db, async (tx) => {
      const match = await lockTheirMatch(tx, contact, id);
      await this.matches.markViewed(tx, match, contactActor(contact));
      await this.introductions.note(tx, match, kind, contact);
      return act(tx, match, contactActor(contact));
    });
  }

  /** The modules below refuse too, but with advice that only staff can follow. */
  async assertUnfilled(tx: EntityManager, { jobRoleId }: Match): Promise<void> {
    if (isFilled(await this.jobs.get(jobRoleId, tx))) throw new ConflictException(FILLED);
  }
}
