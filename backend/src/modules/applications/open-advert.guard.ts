import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { requestOf } from '../../platform/http/request.js';
import { AdvertsService } from '../jobs/adverts.service.js';

/** A guard, so that an application to a role that is not open is refused before its file is read. */
@Injectable()
export class OpenAdvertGuard implements CanActivate {
  constructor(private readonly adverts: AdvertsService) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    await this.adverts.getOpen(String(requestOf(context).params.slug));
    return true;
  }
}
