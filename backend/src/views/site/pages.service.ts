import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { BrandService } from '../../core/settings/brand/brand.service.js';
import { SETTINGS_REVISION, SettingsService } from '../../core/settings/settings.service.js';
import { AdvertsService } from '../../modules/jobs/adverts.service.js';
import type { PublicJobDto } from '../../modules/jobs/public-job.dto.js';
import { currentAccount } from '../../modules/stripe/connection/accounts.js';
import {
  PublishedTestimonials,
  TESTIMONIALS_REVISION,
} from '../../modules/testimonials/testimonial-reader.js';
import { Config } from '../../platform/config/config.js';
import { paths } from '../../platform/config/paths.js';
import { runPrepared } from '../../platform/database/prepared.js';
import { sha256 } from '../../platform/hashing.js';
import { present } from '../../platform/http/dto.js';
import { sharedRead } from '../../platform/shared-read.js';
import { guideTitleOf, mentionsSolar } from '../../shared/landing-copy.js';
import { formatAbn } from '../../shared/parties.js';
import { iconUrlOf } from './brand/favicon.js';
import { socialCardUrlOf } from './brand/social-card.js';
import { fillLanding } from './landing-words.js';
import { LastKnown } from './last-known.js';
import { markSamples } from './samples.js';
import { SiteContentDto } from './site-content.dto.js';

interface Rendered {
  status: number;
  html: string;
  /** The page's address is a secret, so it must not be cached, indexed or passed on. */
  isPrivate: boolean;
  /** It loads the Google tag. */
  isTagged: boolean;
}

/** The server entry of the public site's build. */
interface Renderer {
  indexedPaths: string[];
  /** One path that stands for all those with the same HTML. */
  canonicalPathOf: (path: string) => string;
  render: (
    path: string,
    content: SiteContentDto & { jobs?: PublicJobDto[] },
    template: string,
  ) => Rendered;
}

const REVISION = `SELECT concat((${SETTINGS_REVISION}), (${TESTIMONIALS_REVISION})) AS revision`;

const compressed = async (page: Rendered) => ({
  ...page,
  etag: `W/"${sha256(page.html).slice(0, 32)}"`,
  gzipped: await promisify(gzip)(page.html, { level: 9 }),
});

export type ReadyPage = Awaited<ReturnType<typeof compressed>>;

/** Renders each page of the site once, and keeps it compressed until Settings or the testimonials change. */
@Injectable()
export class PagesService {
  private build?: Promise<[Renderer, string]>;
  private revision = '';
  private readonly knownRevision = new LastKnown(async () => {
    const [row] = await runPrepared<{ revision: string }>(this.db, REVISION);
    return row?.revision ?? '';
  });
  /** Visitors who arrive together share one query. It waits for the rest of this turn's. */
  private readonly currentRevision = sharedRead(() =>
    setImmediate().then(() => this.knownRevision.get()),
  );
  private readonly knownContent = new LastKnown(() => this.content());
  private pages = new Map<string, ReadyPage>();

  constructor(
    private readonly db: EntityManager,
    private readonly adverts: AdvertsService,
    private readonly brand: BrandService,
    private readonly config: Config,
    private readonly published: PublishedTestimonials,
    private readonly settings: SettingsService,
  ) {}

  async content(): Promise<SiteContentDto> {
    const business = await this.settings.get('business');
    const abn = business.abn && formatAbn(business.abn);
    const site = await this.settings.get('site');
    const { publicUrl } = this.config;
    const stories = markSamples(site);
    const fromClients = (await this.published.all()).map((one) => ({ ...one, isSample: false }));
    stories.testimonials.unshift(...fromClients);
    const brand = await this.brand.get();
    const landing = fillLanding(await this.settings.get('landing'), business, site);
    const { tradingName } = business;
    return present(SiteContentDto, {
      ...business,
      ...site,
      ...stories,
      abn,
      publicUrl,
      brand,
      landing,
      usesStripe: (await currentAccount(this.db)) !== null,
      hiresForSolar: mentionsSolar(landing.staffKind),
      guideTitle: guideTitleOf(landing.staffKind),
      iconUrl: iconUrlOf(brand, tradingName),
      socialCardUrl: socialCardUrlOf(brand, tradingName, landing),
    });
  }

  async sitemap(): Promise<string> {
    const [{ indexedPaths }] = await this.loadBuild();
    const jobPaths = (await this.adverts.listOpen()).map(({ slug }) => `/jobs/${slug ?? ''}`);
    const urls = [...indexedPaths, ...jobPaths].map(
      (path) => `<url><loc>${this.config.publicUrl}${path}</loc></url>\n`,
    );
    return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('')}</urlset>\n`;
  }

  isReady(path: string): boolean {
    return this.pages.get(path)?.isPrivate === false;
  }

  async pageAt(requestedPath: string) {
    const [renderer, template] = await this.loadBuild();
    const jobs = await this.jobsAt(requestedPath);
    if (jobs) {
      const content = { ...(await this.content()), jobs };
      return compressed(renderer.render(requestedPath, content, template));
    }

    // Asked of the database each time, as the edit may have gone through another process.
    // While the database is away, pages use the Settings that were last read.
    const { value: revision } = await this.currentRevision();
    if (revision !== this.revision) {
      this.revision = revision;
      this.pages = new Map();
    }
    const { pages } = this;

    const path = renderer.canonicalPathOf(requestedPath);
    let page = pages.get(path);
    if (!page) {
      const content = await this.knownContent.get();
      page = await compressed(renderer.render(path, content.value, template));
      if (content.isFresh) pages.set(path, page);
    }
    return page;
  }

  /** The pages of jobs are not kept, so that an advert goes the moment that its role does. */
  private async jobsAt(path: string) {
    const [isJobs, slug] = /^\/jobs(?:\/([^/]+))?\/?$/.exec(path) ?? [];
    if (!isJobs) return undefined;
    if (!slug) return this.adverts.listPublic();
    const role = await this.adverts.findOpen(slug);
    return role ? [await this.adverts.toPublic(role)] : [];
  }

  private loadBuild() {
    this.build ??= Promise.all([
      import(pathToFileURL(paths.siteRenderer).href) as Promise<Renderer>,
      readFile(join(paths.siteAssets, 'index.html'), 'utf8'),
    ]);
    return this.build;
  }
}
