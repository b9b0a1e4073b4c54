import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Controller, Get, Header, NotFoundException, Param, Redirect, Req } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { Request } from 'express';
import { Public } from '../common/access.js';
import { paths } from '../common/paths.js';
import { APP_POLICY } from './content-policy.js';

/** The console's empty shell, and other addresses for its screens. All its data is guarded. */
@ApiExcludeController()
@Controller()
export class ConsoleController {
  @Get('admin{/*screen}')
  @Public()
  @Header('Content-Security-Policy', APP_POLICY)
  @Header('Cache-Control', 'no-cache')
  @Header('X-Robots-Tag', 'noindex')
  shell(@Req() request: Request) {
    if (request.path.startsWith('/admin/assets/'))
      throw new NotFoundException('There is no such file.');
    return readFile(join(paths.console, 'index.html'), 'utf8');
  }

  @Get('dashboard')
  @Public()
  @Redirect()
  dashboard() {
    return { url: '/admin' };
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
