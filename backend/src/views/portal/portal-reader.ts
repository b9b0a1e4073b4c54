import { Injectable } from '@nestjs/common';
import { EntityManager, In, IsNull, Not } from 'typeorm';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import type { Contact } from '../../modules/clients/contacts/contacts.service.js';
import { ClientInvoiceDto, toInvoiceDto } from '../../modules/invoices/invoice.dto.js';
import { Invoice } from '../../modules/invoices/invoice.entity.js';
import { InvoicesService } from '../../modules/invoices/invoices.service.js';
import { JobRole } from '../../modules/jobs/job-role.entity.js';
import { withPair } from '../../modules/jobs/pairing.js';
import { withHire } from '../../modules/placements/placement-reader.js';
import { toHireDto } from '../../modules/placements/placement.dto.js';
import { Proposal } from '../../modules/proposals/entities/proposal.entity.js';
import { SealingService } from '../../modules/proposals/sealing/sealing.service.js';
import { toInterviewTimesDto } from '../../modules/shortlists/interviews/interview.dto.js';
import { Interview } from '../../modules/shortlists/interviews/interview.entity.js';
import { Match } from '../../modules/shortlists/match.entity.js';
import { RankingService } from '../../modules/shortlists/ranking.service.js';
import { Clock } from '../../platform/clock.js';
import type { NamedBytes } from '../../platform/files/files.service.js';
import { present } from '../../platform/http/dto.js';
import { notFound } from '../../platform/http/errors.js';
import { DAY } from '../../shared/dates.js';
import {
  PortalAgreementDto,
  PortalCandidateDto,
  type PortalDto,
  PortalMatchDto,
  PortalRoleDto,
} from './portal.dto.js';

/** The only ways that the portal reaches roles, matches and agreements. */
export const rolesOf = ({ clientCompanyId }: Contact) => ({
  clientCompanyId,
  status: Not('closed' as const),
});

export const matchesOf = (tx: EntityManager, contact: Contact) =>
  withPair(tx, Match).where({ sharedAt: Not(IsNull()), jobRole: rolesOf(contact) });

const agreementsOf = ({ clientCompanyId }: Contact) => ({
  clientCompanyId,
  status: 'signed' as const,
});

function toPortalMatch(match: Match & Pick<PortalMatchDto, 'matchScore'>, interviews: Interview[]) {
  const { id, candidate } = match;
  const interview = interviews.find(({ matchId }) => matchId === id);
  return present(PortalMatchDto, {
    ...match,
    assignedAt: match.sharedAt ?? match.createdAt,
    // Someone hired twice is for staff to sort out.
    isPlacedElsewhere: match.placedElsewhere !== null && match.status !== 'hired',
    isViewed: match.viewedAt !== null,
    interview: interview ? toInterviewTimesDto(interview) : null,
    candidate: present(PortalCandidateDto, {
      ...candidate,
      name: candidate.fullName,
      experienceSummary: candidate.experience,
      resumeUrl: match.resumeId ? `/api/portal/matches/${id}/resume` : match.resumeUrl,
    }),
  });
}

@Injectable()
export class PortalReader {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly invoices: InvoicesService,
    private readonly ranking: RankingService,
    private readonly sealing: SealingService,
    private readonly settings: SettingsService,
  ) {}

  async read(contact: Contact): Promise<PortalDto> {
    const newestFirst = { id: 'DESC' } as const;
    const roles = await this.db.find(JobRole, { where: rolesOf(contact), order: newestFirst });
    const matches = await this.ranking.scoreForClient(await matchesOf(this.db, contact).getMany());
    const interviews = await this.db.find(Interview, {
      where: { matchId: In(matches.map(({ id }) => id)), cancelledAt: IsNull() },
      order: newestFirst,
    });
    const agreements = await this.db.find(Proposal, {
      where: agreementsOf(contact),
      order: newestFirst,
    });
    const { clientCompanyId } = contact;
    const hires = await withHire(this.db)
      .where({ jobRole: rolesOf(contact), withdrawnAt: IsNull() })
      .orderBy('row.id')
      .getMany();
    const invoices = await this.db.find(Invoice, {
      where: { clientCompanyId },
      order: newestFirst,
    });
    const calendar = await BusinessCalendar.of(await this.settings.get('business'));
    const weekAgo = this.clock.in(-7 * DAY);
    return {
      companyName: contact.companyName,
      contactName: contact.fullName,
      stats: {
        totalRoles: roles.length,
        candidatesViewed: matches.filter(({ viewedAt }) => viewedAt).length,
        interviewsBooked: interviews.filter(({ startsAt }) => startsAt).length,
        hiresMade: hires.length + matches.filter(({ awaitsStartDate }) => awaitsStartDate).length,
        newCandidatesThisWeek: matches.filter(({ sharedAt }) => sharedAt && sharedAt > weekAgo)
          .length,
      },
      roles: roles.map((role) =>
        present(PortalRoleDto, {
          ...role,
          status: role.status === 'active' || role.status === 'paused' ? role.status : 'filled',
          matches: matches
            .filter(({ jobRoleId }) => jobRoleId === role.id)
            .map((match) => toPortalMatch(match, interviews)),
          hires: hires.filter(({ jobRoleId }) => jobRoleId === role.id).map(toHireDto),
        }),
      ),
      agreements: agreements.map((proposal) => present(PortalAgreementDto, proposal)),
      invoices: invoices.map((invoice) =>
        present(ClientInvoiceDto, toInvoiceDto(invoice, this.clock.now())),
      ),
      daysOff: calendar.daysOffAhead(this.clock.now()).map(({ date }) => date),
    };
  }

  async invoiceFile({ clientCompanyId }: Contact, id: number): Promise<NamedBytes> {
    if (!(await this.db.existsBy(Invoice, { id, clientCompanyId }))) throw notFound('invoice');
    return this.invoices.file(id);
  }

  async agreementFile(contact: Contact, id: number): Promise<NamedBytes> {
    if (!(await this.db.existsBy(Proposal, { id, ...agreementsOf(contact) })))
      throw notFound('agreement');
    return this.sealing.sealedFile(id);
  }
}
