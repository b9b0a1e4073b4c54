import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull } from 'typeorm';
import { Mailbox } from '../../core/mailboxes/mailbox.entity.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Config } from '../../platform/config/config.js';
import { AdvertsService } from '../jobs/adverts.service.js';
import { JobsService } from '../jobs/jobs.service.js';
import { toPublicJobDto } from '../jobs/public-job.dto.js';
import { indeedFeedOf } from './indeed-feed.js';
import { advertUrlOf, FEED_PATH, LINKED_SOURCES } from './links.js';
import { roleAddressOf } from './role-mail/role-address.js';
import type { RoleSourcesDto } from './sources.dto.js';

/** Anyone can make up a source, so only the commonest are listed. */
const MOST_OTHERS = 12;

@Injectable()
export class SourcesService {
  constructor(
    private readonly db: EntityManager,
    private readonly config: Config,
    private readonly adverts: AdvertsService,
    private readonly jobs: JobsService,
    private readonly settings: SettingsService,
  ) {}

  async of(roleId: number): Promise<RoleSourcesDto> {
    const { publicUrl } = this.config;
    const { slug } = await this.jobs.get(roleId);
    const isAdvertised = slug !== null && (await this.adverts.findOpen(slug)) !== null;
    const counts = await this.db.query<{ source: string; applicants: number }[]>(
      `SELECT source, count(*)::integer AS applicants FROM applications
       WHERE job_role_id = $1 AND is_current GROUP BY source ORDER BY 2 DESC, 1`,
      [roleId],
    );
    const linked = LINKED_SOURCES.map((source) => ({
      source,
      url: isAdvertised ? advertUrlOf(publicUrl, slug, source) : null,
      applicants: counts.find((one) => one.source === source)?.applicants ?? 0,
    }));
    const others = counts.filter(({ source }) => !LINKED_SOURCES.includes(source));
    const shared = await this.db.findOneBy(Mailbox, { staffId: IsNull() });
    return {
      sources: [...linked, ...others.slice(0, MOST_OTHERS).map((one) => ({ ...one, url: null }))],
      mailAddress: shared && roleAddressOf(shared.address, roleId),
      feedUrl: publicUrl + FEED_PATH,
      isAdvertised,
    };
  }

  async indeedFeed(): Promise<string> {
    const { tradingName, email, timeZone } = await this.settings.get('business');
    return indeedFeedOf(
      (await this.adverts.listOpen()).map((role) => [role.id, toPublicJobDto(role, timeZone)]),
      { tradingName, email, publicUrl: this.config.publicUrl },
    );
  }
}
