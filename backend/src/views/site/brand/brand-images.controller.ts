import { Controller, Get, Param, Res, StreamableFile } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Public } from '../../../core/access/access.js';
import { BrandService } from '../../../core/settings/brand/brand.service.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { Operation } from '../../../platform/http/operation.js';
import { LOGOS_PATH } from '../../../shared/brand.js';
import { PagesService } from '../pages.service.js';
import { faviconOf } from './favicon.js';
import { drawSocialCard } from './social-card.js';

/** Mail programs and other sites show these, which the usual policy would forbid. */
function sharedPng(response: Response, bytes: Buffer, caching: string) {
  response.set({ 'Cache-Control': caching, 'Cross-Origin-Resource-Policy': 'cross-origin' });
  return new StreamableFile(bytes, { type: 'image/png' });
}

@ApiTags('Public site')
@Controller()
export class BrandImagesController {
  private card?: { revision: string; png: Buffer };

  constructor(
    private readonly brand: BrandService,
    private readonly pages: PagesService,
    private readonly settings: SettingsService,
  ) {}

  @Get('api/brand/logos/:file')
  @Public()
  @Operation('Read a logo, present or past', 'image/png')
  async logo(@Param('file') file: string, @Res({ passthrough: true }) response: Response) {
    const bytes = await this.brand.logoAt(LOGOS_PATH + file);
    return sharedPng(response, bytes, 'public, max-age=31536000, immutable');
  }

  @Get('api/brand/social-card.png')
  @Public()
  @Operation('Read the picture that goes with a shared link', 'image/png')
  async socialCard(@Res({ passthrough: true }) response: Response) {
    const revision = await this.settings.revision();
    if (this.card?.revision !== revision) {
      const { tradingName, landing } = await this.pages.content();
      const brand = await this.brand.forPrint();
      // Asked again, so that of the requests that arrive together only the first draws it.
      if (this.card?.revision !== revision)
        this.card = { revision, png: drawSocialCard(brand, tradingName, landing) };
    }
    return sharedPng(response, this.card.png, 'public, max-age=86400');
  }

  @Get('favicon.svg')
  @Public()
  @ApiExcludeEndpoint()
  async favicon(@Res({ passthrough: true }) response: Response) {
    const { tradingName } = await this.settings.get('business');
    const svg = faviconOf(await this.brand.forPrint(), tradingName);
    response.set({ 'Content-Type': 'image/svg+xml', 'Cache-Control': 'public, max-age=86400' });
    return svg;
  }
}
