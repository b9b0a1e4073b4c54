import { applyDecorators, Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager, type ObjectLiteral, type SelectQueryBuilder } from 'typeorm';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { ALERT_LIST, alertsFor } from '../../modules/alerts/alerts.service.js';
import { APPLICATION_LIST } from '../../modules/applications/application-list.js';
import { Application } from '../../modules/applications/application.entity.js';
import { Candidate } from '../../modules/candidates/candidate.entity.js';
import { CANDIDATE_LIST } from '../../modules/candidates/candidates.service.js';
import { resolveFilters } from '../../modules/candidates/filters/candidate-filters.js';
import { Client } from '../../modules/clients/client.entity.js';
import { CLIENT_LIST } from '../../modules/clients/clients.list.js';
import { JOB_ROLE_LIST, withClient } from '../../modules/jobs/jobs.service.js';
import { withPair } from '../../modules/jobs/pairing.js';
import { Lead } from '../../modules/leads/lead.entity.js';
import { LEAD_LIST } from '../../modules/leads/leads.list.js';
import { SelectionDto } from '../../platform/http/bulk.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListParameters } from '../../platform/listing/list-route.js';
import type { ListSpec } from '../../platform/listing/list-spec.js';
import { findIds } from '../../platform/listing/page.js';
import { LIMITS, tooManyToSelect } from '../../shared/limits.js';
import type { Permission } from '../../shared/permissions.js';

export const Ids = (path: string, spec: ListSpec, permission: Permission) =>
  applyDecorators(
    Get(`${path}/ids`),
    Requires(permission),
    ListParameters(spec),
    Operation(`List the ids of all the ${spec.name.replace('-', ' ')} that match`, SelectionDto, {
      description: `For a bulk call. If more than ${LIMITS.bulk} match, the response is 400.`,
    }),
  );

export async function select<T extends ObjectLiteral>(
  rows: SelectQueryBuilder<T>,
  query: ListQuery,
): Promise<SelectionDto> {
  const all = { ...query, offset: 0, limit: LIMITS.bulk, countTo: undefined };
  const { ids, total } = await findIds(rows, all);
  if (total > LIMITS.bulk) throw new FieldErrors({ filter: tooManyToSelect(total) });
  return { ids };
}

/** Bulk calls take ids and never a filter, so that a record which matches later is left alone. */
@ApiTags('Lists')
@Controller('api')
export class SelectionController {
  constructor(private readonly db: EntityManager) {}

  @Ids('leads', LEAD_LIST, 'leads.manage')
  leads(@Listing(LEAD_LIST) query: ListQuery) {
    return select(this.db.createQueryBuilder(Lead, 'row'), query);
  }

  @Ids('admin/client-companies', CLIENT_LIST, 'clients.manage')
  clients(@Listing(CLIENT_LIST) query: ListQuery) {
    return select(this.db.createQueryBuilder(Client, 'row'), query);
  }

  @Ids('admin/candidates', CANDIDATE_LIST, 'hiring.manage')
  async candidates(@Listing(CANDIDATE_LIST) query: ListQuery) {
    const resolved = await resolveFilters(this.db, query);
    return select(this.db.createQueryBuilder(Candidate, 'row'), resolved);
  }

  @Ids('admin/job-roles', JOB_ROLE_LIST, 'hiring.manage')
  roles(@Listing(JOB_ROLE_LIST) query: ListQuery) {
    return select(withClient(this.db), query);
  }

  @Ids('admin/applications', APPLICATION_LIST, 'hiring.manage')
  applications(@Listing(APPLICATION_LIST) query: ListQuery) {
    return select(withPair(this.db, Application), query);
  }

  @Ids('alerts', ALERT_LIST, 'console.use')
  alerts(@Listing(ALERT_LIST) query: ListQuery, @CurrentStaff() staff: StaffActor) {
    return select(alertsFor(this.db, staff), query);
  }
}
