import { Controller, Get, Header, Next, Req, Res } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiTags } from '@nestjs/swagger';
import type { NextFunction, Request, Response } from 'express';
import { Public } from '../common/access.js';
import { faviconSvg } from '../common/brand.js';
import { Operation } from '../common/operation.js';
import { SITE_POLICY } from './content-policy.js';
import { PagesService } from './pages.service.js';
import { SiteContentDto } from './site-content.dto.js';

@ApiTags('Public site')
@Controller()
export class PagesController {
  constructor(private readonly pages: PagesService) {}

  @Get('api/site-content')
  @Public()
  @Operation("Read what the site's pages are rendered from", SiteContentDto)
  content() {
    return this.pages.content();
  }

  @Get('favicon.svg')
  @Public()
  @ApiExcludeEndpoint()
  @Header('Content-Type', 'image/svg+xml')
  @Header('Cache-Control', 'public, max-age=86400')
  favicon() {
    return faviconSvg;
  }

  @Get('{*path}')
  @Public()
  @ApiExcludeEndpoint()
  async page(@Req() request: Request, @Res() response: Response, @Next() next: NextFunction) {
    if (/^\/api(\/|$)/.test(request.path)) {
      next();
      return;
    }
    const page = await this.pages.pageAt(request.path);
    response.status(page.status).type('html').vary('Accept-Encoding');
    response.set('Content-Security-Policy', SITE_POLICY);
    response.set(
      page.isPrivate
        ? { 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex, nofollow' }
        : { 'Cache-Control': 'no-cache' },
    );
    if (request.acceptsEncodings('gzip'))
      response.set('Content-Encoding', 'gzip').send(page.gzipped);
    else response.send(page.html);
  }
}
