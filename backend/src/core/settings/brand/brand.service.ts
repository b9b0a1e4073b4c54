import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Clock } from '../../../platform/clock.js';
import { runPrepared } from '../../../platform/database/prepared.js';
import { sha256 } from '../../../platform/hashing.js';
import { FieldErrors, notFound } from '../../../platform/http/errors.js';
import type { PrintedBrand } from '../../../platform/pdf/sheet.js';
import { type Brand, DEFAULT_PALETTE, type Logo, LOGOS_PATH } from '../../../shared/brand.js';
import { paletteOf } from '../../../shared/palette.js';
import type { Actor } from '../../access/actor.js';
import { SettingsService } from '../settings.service.js';
import {
  type BrandSettings,
  DEFAULT_BRAND_SETTINGS,
  type UpdateBrandSettingsDto,
} from './brand.dto.js';
import { StoredLogo } from './logo.entity.js';
import { prepareLogo } from './prepare-logo.js';

const READ = `SELECT value, (
    SELECT json_build_object('url', value->>'logoUrl', 'width', width, 'height', height, 'isLight', is_light)
    FROM logos WHERE file = substr(value->>'logoUrl', ${LOGOS_PATH.length + 1})
  ) AS logo FROM settings WHERE name = 'brand'`;

@Injectable()
export class BrandService {
  private palette = DEFAULT_PALETTE;

  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly settings: SettingsService,
  ) {}

  /** Read each time, as it may have been changed through another process. */
  async get(tx = this.db): Promise<Brand> {
    const [row] = await runPrepared<{ value: Partial<BrandSettings>; logo: Logo | null }>(tx, READ);
    const { primaryColour, accentColour, showsName } = { ...DEFAULT_BRAND_SETTINGS, ...row?.value };
    if (this.palette.primary !== primaryColour || this.palette.accent !== accentColour)
      this.palette = paletteOf(primaryColour, accentColour);
    const logo = row?.logo ?? null;
    return { palette: this.palette, logo, showsName: showsName || !logo };
  }

  async forPrint(tx = this.db): Promise<PrintedBrand> {
    const brand = await this.get(tx);
    return brand.logo ? { ...brand, logoBytes: await this.logoAt(brand.logo.url, tx) } : brand;
  }

  async logoAt(url: string, tx = this.db): Promise<Buffer> {
    const logo = await this.findLogo(url, tx);
    if (!logo) throw notFound('logo');
    return logo.bytes;
  }

  /** It is shown once Settings names it. */
  async addLogo(upload: Buffer): Promise<Logo> {
    const { bytes, ...shape } = prepareLogo(upload);
    const file = `${sha256(bytes)}.png`;
    const row = { file, bytes, ...shape, createdAt: this.clock.now() };
    await this.db.createQueryBuilder().insert().into(StoredLogo).values(row).orIgnore().execute();
    return { url: LOGOS_PATH + file, ...shape };
  }

  async update(input: UpdateBrandSettingsDto, actor: Actor) {
    if (input.logoUrl && !(await this.findLogo(input.logoUrl, this.db)))
      throw new FieldErrors({ logoUrl: 'Logo must be the address that its upload returned' });
    return this.settings.update('brand', input, actor);
  }

  private async findLogo(url: string, tx: EntityManager): Promise<StoredLogo | null> {
    const file = url.startsWith(LOGOS_PATH) ? url.slice(LOGOS_PATH.length) : '';
    return /^[0-9a-f]{64}\.png$/.test(file) ? tx.findOneBy(StoredLogo, { file }) : null;
  }
}
