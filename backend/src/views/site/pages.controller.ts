import { Controller, Get, Header, Next, Req, Res } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiTags } from '@nestjs/swagger';
import type { NextFunction, Request, Response } from 'express';
import { Public } from '../../core/access/access.js';
import { Config } from '../../platform/config/config.js';
import { Operation } from '../../platform/http/operation.js';
import { PagesService } from './pages.service.js';
import { sendPage } from './send-page.js';
import { SiteContentDto } from './site-content.dto.js';

@ApiTags('Public site')
@Controller()
export class PagesController {
  constructor(
    private readonly config: Config,
    private readonly pages: PagesService,
  ) {}

  @Get('api/site-content')
  @Public()
  @Operation("Read what the site's pages are rendered from", SiteContentDto)
  content() {
    return this.pages.content();
  }

  @Get('robots.txt')
  @Public()
  @ApiExcludeEndpoint()
  @Header('Content-Type', 'text/plain; charset=utf-8')
  robots() {
    // Proposals are left to their own noindex header, which a barred crawler would never read.
    const rules = [
      'User-agent: *',
      'Allow: /api/site-photos/',
      'Allow: /api/brand/',
      // Google Calendar obeys this file when it fetches a feed.
      'Allow: /api/calendar/',
      'Disallow: /api/',
      'Disallow: /admin',
    ];
    return `${rules.join('\n')}\n\nSitemap: ${this.config.publicUrl}/sitemap.xml\n`;
  }

  @Get('sitemap.xml')
  @Public()
  @ApiExcludeEndpoint()
  @Header('Content-Type', 'application/xml; charset=utf-8')
  sitemap() {
    return this.pages.sitemap();
  }

  @Get('{*path}')
  @Public()
  @ApiExcludeEndpoint()
  async page(@Req() request: Request, @Res() response: Response, @Next() next: NextFunction) {
    if (/^\/api(\/|$)/.test(request.path)) {
      next();
      return;
    }
    sendPage(request, response, await this.pages.pageAt(request.path));
  }
}
