import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { requestOf } from '../../platform/http/request.js';
import { OwnApplicationService } from './own-application.service.js';

/** A guard, so that a stranger's upload is refused before its file is read. */
@Injectable()
export class KnownLinkGuard implements CanActivate {
  constructor(private readonly own: OwnApplicationService) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    await this.own.read(String(requestOf(context).params.token));
    return true;
  }
}
