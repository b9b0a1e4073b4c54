import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { EntityManager, In, LessThan, Not } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { BrandService } from '../../../core/settings/brand/brand.service.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { FieldErrors, notFound } from '../../../platform/http/errors.js';
import { DAY } from '../../../shared/dates.js';
import { renderGuide } from '../guide/guide-pdf.js';
import { SiteFile } from './site-file.entity.js';

const GUIDE = 'guide';
const PHOTOS = '/api/site-photos/';

/** By content, as a name or a declared type says only what the sender claims. */
function imageTypeOf(bytes: Buffer) {
  const start = bytes.toString('latin1', 0, 12);
  if (start.startsWith('\xff\xd8\xff')) return 'image/jpeg';
  if (start.startsWith('\x89PNG\r\n')) return 'image/png';
  return start.startsWith('RIFF') && start.endsWith('WEBP') ? 'image/webp' : undefined;
}

@Injectable()
export class SiteFilesService {
  private builtInGuide?: { revision: string; pdf: Promise<Buffer> };

  constructor(
    private readonly db: EntityManager,
    private readonly brand: BrandService,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
  ) {}

  /** Returns the photo's address. It shows on the site once a founder in Settings names it. */
  async addPhoto(bytes: Buffer): Promise<string> {
    const contentType = imageTypeOf(bytes);
    if (!contentType)
      throw new FieldErrors({ file: 'The photo must be a JPEG, PNG or WebP image' });
    const key = createHash('sha256').update(bytes).digest('hex');
    await inTransaction(this.db, async (tx) => {
      await tx.upsert(SiteFile, { key, contentType, bytes, createdAt: this.clock.now() }, ['key']);
      // A day's grace, as a form that is still open may be about to name one.
      const { founders } = await this.settings.get('site', tx);
      const inUse = founders.map(({ photoUrl }) => photoUrl?.slice(PHOTOS.length) ?? '');
      await tx.delete(SiteFile, {
        key: Not(In([GUIDE, ...inUse])),
        createdAt: LessThan(this.clock.in(-DAY)),
      });
    });
    return PHOTOS + key;
  }

  async photo(key: string): Promise<SiteFile> {
    const photo = /^[0-9a-f]{64}$/.test(key) && (await this.db.findOneBy(SiteFile, { key }));
    if (!photo) throw notFound('photo');
    return photo;
  }

  /** The owner's own guide, or else the built-in one with today's name, fee and brand in it. */
  async guide(): Promise<Buffer> {
    const uploaded = await this.db.findOneBy(SiteFile, { key: GUIDE });
    if (uploaded) return uploaded.bytes;
    const revision = await this.settings.revision();
    if (this.builtInGuide?.revision !== revision) {
      const business = await this.settings.get('business');
      const { staffKind } = await this.settings.get('landing');
      const brand = await this.brand.forPrint();
      const pdf = renderGuide(business, staffKind, brand, this.config.publicUrl);
      this.builtInGuide = { revision, pdf };
    }
    return this.builtInGuide.pdf;
  }

  async guideUploadedAt(): Promise<Date | null> {
    const uploaded = await this.db.findOne(SiteFile, {
      select: { createdAt: true },
      where: { key: GUIDE },
    });
    return uploaded?.createdAt ?? null;
  }

  async replaceGuide(bytes: Buffer, actor: Actor): Promise<void> {
    if (!bytes.subarray(0, 1_024).includes('%PDF-'))
      throw new FieldErrors({ file: 'The guide must be a PDF' });
    if (!bytes.includes('%%EOF'))
      throw new FieldErrors({ file: 'This PDF is cut short. Save it again, then upload it' });
    await inTransaction(this.db, async (tx) => {
      const file = {
        key: GUIDE,
        contentType: 'application/pdf',
        bytes,
        createdAt: this.clock.now(),
      };
      await tx.upsert(SiteFile, file, ['key']);
      await this.events.publish(tx, { type: 'guide.uploaded', actor });
    });
  }

  restoreGuide(actor: Actor): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      if (!(await tx.delete(SiteFile, GUIDE)).affected) return;
      await this.events.publish(tx, { type: 'guide.restored', actor });
    });
  }
}
