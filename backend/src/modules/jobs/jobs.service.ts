import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { Bin } from '../../core/bin/bin.service.js';
import { EventBus } from '../../core/events/event-bus.js';
import { filedUnder } from '../../core/search/sources.js';
import { roleOwnerIn } from '../../core/staff/owners.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { BY_TAGS, retaggerFor, withKnownTags } from '../../core/tags/tags.js';
import { Clock } from '../../platform/clock.js';
import { lockRows, saveAllChanges } from '../../platform/database/edit-many.js';
import { assertFresh, changesTo, saveChanges, stamps } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { explainViolations } from '../../platform/database/violations.js';
import { FieldErrors, notFound } from '../../platform/http/errors.js';
import { indexedSearch } from '../../platform/listing/indexed-search.js';
import { withParents } from '../../platform/listing/joins.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import {
  alphabetical,
  byChoice,
  byInteger,
  type ListSpec,
} from '../../platform/listing/list-spec.js';
import { findPage } from '../../platform/listing/page.js';
import { ClientsService } from '../clients/clients.service.js';
import { advertAfter } from './advert-edits.js';
import type { BulkJobRoleEditDto, CreateJobRoleDto, UpdateJobRoleDto } from './job-role.dto.js';
import { JOB_ROLE_STATUSES, JobRole } from './job-role.entity.js';
import { JOB_ROLE_RECORD } from './job-role.record.js';
import { remoteAfter, saysOnlyRemote } from './remote.js';
import { lockRole, lockRoles } from './role-locks.js';
import { hasEnded, isFull, statusAfter } from './role-rules.js';

export const JOB_ROLE_LIST: ListSpec = {
  name: 'job-roles',
  sort: [
    alphabetical('title'),
    alphabetical('location'),
    alphabetical('clientCompany.companyName', 'client.company_name'),
    'status',
    'urgency',
    'salaryMin',
    'updatedAt',
  ],
  filters: {
    status: byChoice('row.status', JOB_ROLE_STATUSES),
    tags: BY_TAGS,
    clientCompanyId: byInteger('row.client_company_id'),
    urgency: byInteger('row.urgency'),
    assignedTo: byInteger('row.assigned_to'),
    responsibleId: byInteger(roleOwnerIn('row', 'client')),
  },
  search: {
    ...indexedSearch(JOB_ROLE_RECORD.search, { long: ['description'], apart: ['location'] }),
    attached: filedUnder('job_role_id'),
    related: {
      id: 'row.client_company_id',
      table: 'client_companies',
      name: 'other.company_name',
      isIndexed: true,
    },
  },
};

export const HAS_PLACEMENT =
  'This role has a placement, which must be kept. Close the role instead.';

export const roleSubject = ({ id, title }: Pick<JobRole, 'id' | 'title'>) =>
  ({ type: 'job_role', id, label: title }) as const;

export const withClient = (tx: EntityManager) =>
  withParents(tx.createQueryBuilder(JobRole, 'row'), { client: 'row.clientCompany' });

function assertSalaryRange({ salaryMin, salaryMax }: Partial<JobRole>) {
  if ((salaryMin ?? 0) > (salaryMax ?? Infinity)) {
    throw new FieldErrors({ salaryMax: 'The maximum salary must not be below the minimum' });
  }
}

@Injectable()
export class JobsService {
  constructor(
    private readonly db: EntityManager,
    private readonly bin: Bin,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly clients: ClientsService,
    private readonly staff: StaffService,
  ) {}

  list(query: ListQuery) {
    return findPage(withClient(this.db), query);
  }

  async get(id: number, tx = this.db): Promise<JobRole> {
    const role = await withClient(tx).where({ id }).getOne();
    if (!role) throw notFound('job role');
    return role;
  }

  create(input: CreateJobRoleDto, actor: Actor, db = this.db): Promise<JobRole> {
    return inTransaction(db, async (tx) => {
      assertSalaryRange(input);
      await this.staff.assertAssignable(tx, input, 'hiring.manage');
      await this.clients.getChosen(tx, input.clientCompanyId);
      const isRemote = input.isRemote ?? saysOnlyRemote(input.location);
      const role = await tx.save(
        tx.create(JobRole, {
          ...(await withKnownTags(tx, 'job_roles', input)),
          isRemote,
          ...stamps(this.clock.now()),
        }),
      );
      await this.events.publish(tx, {
        type: 'role.created',
        subject: roleSubject(role),
        actor,
        data: { role },
      });
      return this.get(role.id, tx);
    });
  }

  update(
    id: number,
    { updatedAt, ...input }: UpdateJobRoleDto,
    actor: Actor,
    db = this.db,
  ): Promise<JobRole> {
    return inTransaction(db, async (tx) => {
      const role = await lockRole(tx, id);
      assertFresh(role, updatedAt);
      const status = statusAfter(role, changesTo(role, input));
      const changes = changesTo(role, {
        ...(await withKnownTags(tx, 'job_roles', input)),
        status,
        isRemote: remoteAfter(role, input),
      });
      assertSalaryRange({ ...role, ...changes });
      await this.staff.assertAssignable(tx, changes, 'hiring.manage');
      if (changes.clientCompanyId && (role.agreement ?? role.progress.placements > 0)) {
        throw new FieldErrors(
          { clientCompanyId: 'A role with a signed proposal or a placement stays with its client' },
          409,
        );
      }
      if (changes.clientCompanyId && (role.progress.shared > 0 || role.publishedAt)) {
        const message = 'A role stays with its client while it has an advert or a shared shortlist';
        throw new FieldErrors({ clientCompanyId: message }, 409);
      }
      if (changes.clientCompanyId) await this.clients.getChosen(tx, changes.clientCompanyId);
      const advert = changesTo(role, advertAfter(await this.get(id, tx), changes));
      const edit = await saveChanges(tx, role, { ...changes, ...advert }, this.clock.now());
      if (edit)
        await this.events.publish(tx, {
          type: 'role.updated',
          subject: roleSubject(role),
          actor,
          data: { ...edit, changes },
        });
      if (changes.status && hasEnded(status))
        await this.events.publish(tx, {
          type: 'role.ended',
          subject: roleSubject(role),
          actor,
          data: { role },
        });
      return this.get(id, tx);
    });
  }

  updateMany(input: BulkJobRoleEditDto, actor: Actor) {
    return inTransaction(this.db, async (tx) => {
      await lockRoles(tx, input.ids);
      const rows = await lockRows(tx, JobRole, input.ids);
      await this.staff.assertAssignable(tx, input, 'hiring.manage');
      const retag = await retaggerFor(tx, 'job_roles', input);
      const edits = await saveAllChanges(
        tx,
        rows,
        (row) => ({ assignedTo: input.assignedTo, tags: retag(row) }),
        this.clock.now(),
      );
      await this.events.publishAll(
        tx,
        edits.map(({ row, edit }) => ({
          type: 'role.updated',
          subject: roleSubject(row),
          actor,
          data: edit,
        })),
      );
      return { count: rows.length };
    });
  }

  /** Makes a role active, unless all its places are filled. */
  async activate(tx: EntityManager, id: number, actor: Actor): Promise<JobRole> {
    const role = await lockRole(tx, id);
    return isFull(role) ? this.get(id, tx) : this.update(id, { status: 'active' }, actor, tx);
  }

  remove(id: number, actor: Actor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      const moveToBin = await this.bin.beginDeleting(tx, 'role', actor);
      const role = await lockRole(tx, id);
      await this.events.publish(tx, {
        type: 'role.deleting',
        subject: roleSubject(role),
        actor,
        data: { role },
      });
      await explainViolations(moveToBin([id]), {
        placements_job_role_id_fkey: () => new ConflictException(HAS_PLACEMENT),
      });
      await this.events.publish(tx, { type: 'role.deleted', subject: roleSubject(role), actor });
      return { id };
    });
  }
}
