import type { INestApplication } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { CandidatesService } from '../../modules/candidates/candidates.service.js';
import { ClientsService } from '../../modules/clients/clients.service.js';
import { JobsService } from '../../modules/jobs/jobs.service.js';
import { LeadsService } from '../../modules/leads/leads.service.js';
import type { CreateSavedViewDto } from '../../views/lists/lists.dto.js';
import { SavedViewsService } from '../../views/lists/saved-views.service.js';

/** Each tag, with a condition on the rows that get it. */
const TAGS = [
  [LeadsService, 'leads', 'Solar expo', 'id % 4 = 0'],
  [LeadsService, 'leads', 'Regional', 'id % 5 = 2'],
  [ClientsService, 'client_companies', 'Key account', 'id % 3 = 1'],
  [CandidatesService, 'candidates', 'Will relocate', 'id % 7 = 1'],
  [CandidatesService, 'candidates', 'Team leader', 'years_experience >= 8'],
  [JobsService, 'job_roles', 'Hard to fill', 'id % 3 = 0'],
] as const;

const VIEWS: CreateSavedViewDto[] = [
  { list: 'leads', name: 'Urgent', isShared: true, filter: { urgencyScore: 3 } },
  {
    list: 'leads',
    name: 'Expo follow-ups',
    filter: { tags: ['Solar expo'] },
    sortField: 'followUpOn',
    sortOrder: 'ASC',
    columns: ['companyName', 'phone', 'status', 'owner', 'followUpOn'],
  },
  { list: 'candidates', name: 'Team leaders', isShared: true, filter: { tags: ['Team leader'] } },
];

export async function playLists(app: INestApplication, staff: StaffActor): Promise<void> {
  for (const [service, table, tag, condition] of TAGS) {
    const rows = await app
      .get(EntityManager)
      .query<{ id: number }[]>(`SELECT id FROM ${table} WHERE ${condition}`);
    await app
      .get<InstanceType<typeof service>>(service)
      .updateMany({ ids: rows.map(({ id }) => id), addTags: [tag] }, staff);
  }
  for (const view of VIEWS) await app.get(SavedViewsService).create(view, staff);
}
