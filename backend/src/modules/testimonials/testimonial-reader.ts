import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Testimonial } from '../../core/settings/site.dto.js';
import { lockIds } from '../../platform/database/locks.js';
import { withParents } from '../../platform/listing/joins.js';
import { byChoice, byInteger, type ListSpec } from '../../platform/listing/list-spec.js';
import { TESTIMONIAL_STATUSES } from '../../shared/guarantees.js';
import { ClientTestimonial, statusOf } from './testimonial.entity.js';

export const TESTIMONIAL_LIST: ListSpec = {
  name: 'testimonials',
  sort: ['updatedAt'],
  filters: {
    status: byChoice(statusOf('row'), TESTIMONIAL_STATUSES),
    clientCompanyId: byInteger('row.client_company_id'),
  },
  search: { text: ['row.quote', 'row.full_name', 'client.company_name'] },
};

export const withClient = (tx: EntityManager) =>
  withParents(tx.createQueryBuilder(ClientTestimonial, 'row'), { client: 'row.clientCompany' });

/** Every change starts here. The client is held first, so that it is not merged meanwhile. */
export async function lockTestimonial(
  tx: EntityManager,
  where: { id: number } | { token: string },
): Promise<ClientTestimonial | null> {
  const found = await tx.findOneBy(ClientTestimonial, where);
  if (!found) return null;
  await lockIds(tx, 'client_companies', [found.clientCompanyId], 'KEY SHARE');
  await lockIds(tx, 'testimonials', [found.id]);
  return withClient(tx).where(where).getOne();
}

const ON_SITE = `FROM testimonials row
  WHERE published_at IS NOT NULL AND ${statusOf('row')} = 'published'`;

/** SQL for a text that differs whenever those on the site do, by a withdrawal, an erasure or a client's deletion. */
export const TESTIMONIALS_REVISION = `SELECT array_agg((id, updated_at) ORDER BY id)::text ${ON_SITE}`;

@Injectable()
export class PublishedTestimonials {
  constructor(private readonly db: EntityManager) {}

  /** The latest to be published comes first. */
  all(tx = this.db): Promise<Testimonial[]> {
    return tx.query(
      `SELECT quote, author, business ${ON_SITE} ORDER BY published_at DESC, id DESC`,
    );
  }
}
