import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  Controller,
  Get,
  Header,
  NotFoundException,
  Param,
  Redirect,
  Req,
  Res,
} from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { Public } from '../../core/access/access.js';
import { BrandService } from '../../core/settings/brand/brand.service.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { paths } from '../../platform/config/paths.js';
import { escapeHtml } from '../../platform/html/rich-text.js';
import { DEFAULT_BRAND } from '../../shared/brand.js';
import { iconUrlOf } from './brand/favicon.js';
import { consolePolicy } from './content-policy.js';
import { LastKnown } from './last-known.js';

/** The console's empty shell, and other addresses for its screens. All its data is guarded. */
@ApiExcludeController()
@Controller()
export class ConsoleController {
  private readonly knownLook = new LastKnown(async () => {
    const brand = await this.brand.get();
    return { brand, iconUrl: iconUrlOf(brand, (await this.settings.get('business')).tradingName) };
  });

  constructor(
    private readonly brand: BrandService,
    private readonly settings: SettingsService,
  ) {}

  @Get('admin{/*screen}')
  @Public()
  @Header('Cache-Control', 'no-store')
  @Header('X-Robots-Tag', 'noindex')
  async shell(@Req() request: Request, @Res({ passthrough: true }) response: Response) {
    if (request.path.startsWith('/admin/assets/'))
      throw new NotFoundException('There is no such file.');
    const nonce = randomBytes(16).toString('base64');
    response.set('Content-Security-Policy', consolePolicy(nonce));
    const html = await readFile(join(paths.console, 'index.html'), 'utf8');
    // With no database the console must still open, to say so.
    const { brand, iconUrl } = await this.knownLook.get().then(
      ({ value }) => value,
      () => ({ brand: DEFAULT_BRAND, iconUrl: '/favicon.svg' }),
    );
    return html
      .replaceAll('STYLE_NONCE', nonce)
      .replace('/favicon.svg', iconUrl)
      .replace(
        'name="brand" content=""',
        `name="brand" content="${escapeHtml(JSON.stringify(brand))}"`,
      );
  }

  @Get('proposals{/:id}')
  @Public()
  @Redirect()
  proposals(@Param('id') id?: string) {
    return { url: id ? `/admin/proposals/${encodeURIComponent(id)}/show` : '/admin/proposals' };
  }

  @Get('proposal/create/:clientId')
  @Public()
  @Redirect()
  createProposal(@Param('clientId') clientId: string) {
    return { url: `/admin/proposals/create?client=${encodeURIComponent(clientId)}` };
  }
}
