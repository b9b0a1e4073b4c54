import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { SettingsService } from '../../core/settings/settings.service.js';
import { roleOwnerIn } from '../../core/staff/owners.js';
import { Clock } from '../../platform/clock.js';
import { takeLock } from '../../platform/database/locks.js';
import { notFound } from '../../platform/http/errors.js';
import { withParents } from '../../platform/listing/joins.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import {
  atOrAfter,
  atOrBefore,
  byChoice,
  byFlag,
  byInteger,
  type ListSpec,
  onOrBefore,
} from '../../platform/listing/list-spec.js';
import { findPage } from '../../platform/listing/page.js';
import { byBand, type Wait } from '../../platform/listing/waits.js';
import { calendarDate } from '../../shared/dates.js';
import { lockRoles } from '../jobs/role-locks.js';
import { lockCandidates } from '../shortlists/match-locks.js';
import { PLACEMENT_STATUS, PLACEMENT_STATUSES, toPlacementDto } from './placement.dto.js';
import { Placement } from './placement.entity.js';

export const TO_HIRE: Wait = {
  from: 'row.search_began_at',
  to: 'row.created_at',
  edges: [168, 336, 504, 1_008],
};

export const PLACEMENT_LIST: ListSpec = {
  name: 'placements',
  sort: ['startDate', 'feeCents'],
  filters: {
    status: byChoice(PLACEMENT_STATUS, PLACEMENT_STATUSES),
    candidateId: byInteger('row.candidate_id'),
    jobRoleId: byInteger('row.job_role_id'),
    clientCompanyId: byInteger('role.client_company_id'),
    assignedTo: byInteger(roleOwnerIn('role', 'client')),
    isReplacement: byFlag('row.replaces_id IS NOT NULL'),
    awaitsInvoice: byFlag('row.awaits_invoice'),
    startsBy: onOrBefore('row.start_date'),
    createdSince: atOrAfter('row.created_at'),
    createdUntil: atOrBefore('row.created_at'),
    hiringBand: byBand(TO_HIRE),
  },
  search: { text: ['candidate.full_name', 'role.title', 'client.company_name'] },
};

export const withHire = (tx: EntityManager) =>
  withParents(tx.createQueryBuilder(Placement, 'row'), {
    candidate: 'row.candidate',
    role: 'row.jobRole',
    client: 'role.clientCompany',
  });

@Injectable()
export class PlacementReader {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly settings: SettingsService,
  ) {}

  async today(tx = this.db): Promise<string> {
    return calendarDate(this.clock.now(), (await this.settings.get('business', tx)).timeZone);
  }

  async list(query: ListQuery) {
    const today = await this.today();
    return (await findPage(withHire(this.db), query)).map((one) => toPlacementDto(one, today));
  }

  async find(id: number, tx = this.db): Promise<Placement> {
    const placement = await withHire(tx).where({ id }).getOne();
    if (!placement) throw notFound('placement');
    return placement;
  }

  async read(id: number, tx = this.db) {
    return toPlacementDto(await this.find(id, tx), await this.today(tx));
  }

  /** Whoever changes a placement, or issues its invoice, starts here. */
  async lock(tx: EntityManager, id: number): Promise<Placement> {
    await takeLock(tx, 'invoiceNumbers');
    const { jobRoleId, candidateId } = await this.find(id, tx);
    await lockRoles(tx, [jobRoleId]);
    if (candidateId) await lockCandidates(tx, [candidateId]);
    return this.find(id, tx);
  }
}
