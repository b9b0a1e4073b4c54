import { type ExecutionContext, Injectable, UnauthorizedException } from '@nestjs/common';
import { AuthGuard, PassportStrategy } from '@nestjs/passport';
import { Strategy } from 'passport-local';
import { requestOf, type StaffActor } from '../common/access.js';
import { validation } from '../common/validation.js';
import { actorFor } from '../staff/staff.entity.js';
import { AccountsService } from './accounts.service.js';
import { LoginDto } from './auth.dto.js';

export const INVALID_CREDENTIALS = 'Invalid credentials';

@Injectable()
export class PasswordStrategy extends PassportStrategy(Strategy) {
  constructor(private readonly accounts: AccountsService) {
    super({ usernameField: 'email' });
  }

  async validate(email: string, password: string): Promise<StaffActor> {
    const staff = await this.accounts.authenticate(email, password);
    if (!staff) throw new UnauthorizedException(INVALID_CREDENTIALS);
    return actorFor(staff);
  }
}

@Injectable()
export class PasswordGuard extends AuthGuard('local') {
  override async canActivate(context: ExecutionContext): Promise<boolean> {
    // Guards run before pipes, and Passport would take a body of any shape.
    const request = requestOf(context);
    request.body = await validation.transform(request.body, { type: 'body', metatype: LoginDto });
    return super.canActivate(context) as Promise<boolean>;
  }
}
