import { Injectable } from '@nestjs/common';
import { EntityManager, MoreThan } from 'typeorm';
import { OnEvent } from '../../../core/events/event-bus.js';
import type { DomainEvent } from '../../../core/events/event.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { Clock } from '../../../platform/clock.js';
import { withParents } from '../../../platform/listing/joins.js';
import type { ListQuery } from '../../../platform/listing/list-query.js';
import { byChoice, byInteger, type ListSpec } from '../../../platform/listing/list-spec.js';
import { findPage } from '../../../platform/listing/page.js';
import { formatDate, HOUR } from '../../../shared/dates.js';
import { CONSENT, INTRODUCTION_KINDS, type IntroductionKind } from '../../../shared/shortlists.js';
import { type Contact, ContactsService } from '../../clients/contacts/contacts.service.js';
import type { Match } from '../../shortlists/match.entity.js';
import { includedIn } from '../presentations.events.js';
import { readyPresentations } from '../shown.js';
import { Introduction } from './introduction.entity.js';

export const INTRODUCTION_LIST: ListSpec = {
  name: 'introductions',
  sort: ['kind'],
  filters: {
    candidateId: byInteger('row.candidate_id'),
    clientCompanyId: byInteger('row.client_company_id'),
    jobRoleId: byInteger('row.job_role_id'),
    kind: byChoice('row.kind', INTRODUCTION_KINDS),
  },
  search: { text: ['candidate.full_name', 'row.role_title', 'client.company_name'] },
};

export const withParties = (tx: EntityManager) =>
  withParents(tx.createQueryBuilder(Introduction, 'row'), {
    candidate: 'row.candidate',
    client: 'row.clientCompany',
  });

const partiesOf = ({ candidateId, jobRoleId, jobRole }: Match) => ({
  candidateId,
  jobRoleId,
  clientCompanyId: jobRole.clientCompanyId,
  roleTitle: jobRole.title,
});

/** The dated record of who was put before which client, and who there looked. */
@Injectable()
export class IntroductionsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly contacts: ContactsService,
    private readonly settings: SettingsService,
  ) {}

  list(query: ListQuery) {
    return findPage(withParties(this.db), query);
  }

  @OnEvent('shortlist.shared')
  async introduce(
    tx: EntityManager,
    { actor, data: { match } }: DomainEvent<'shortlist.shared'>,
  ): Promise<void> {
    const parties = partiesOf(match);
    const { timeZone } = await this.settings.get('business', tx);
    const readers = await this.contacts.admitted({ clientCompanyId: parties.clientCompanyId }, tx);
    const shown = (await readyPresentations(tx, [match.id])).get(match.id);
    const detail = [
      `To ${readers.map(({ email }) => email).join(', ')}.`,
      shown
        ? `With ${['a profile', includedIn(shown)].filter(Boolean).join(', ')}.`
        : 'By name only.',
      shown?.consent && shown.consentedAt
        ? `The candidate agreed ${CONSENT[shown.consent].toLowerCase()}, as recorded on ${formatDate(shown.consentedAt, timeZone)}.`
        : 'No consent was recorded.',
    ].join(' ');
    await tx.insert(Introduction, {
      ...parties,
      kind: 'introduced',
      actorName: actor.name,
      detail,
      createdAt: this.clock.now(),
    });
  }

  /** For a locked match. One contact's repeats within an hour are one viewing. */
  async note(
    tx: EntityManager,
    match: Match,
    kind: IntroductionKind,
    contact: Contact,
  ): Promise<void> {
    const viewing = {
      ...partiesOf(match),
      kind,
      actorName: contact.fullName,
      detail: `With the access given to ${contact.email}.`,
    };
    if (
      !(await tx.existsBy(Introduction, { ...viewing, createdAt: MoreThan(this.clock.in(-HOUR)) }))
    )
      await tx.insert(Introduction, { ...viewing, createdAt: this.clock.now() });
  }
}
