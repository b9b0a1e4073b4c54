import { type ExecutionContext, Injectable } from '@nestjs/common';
import { AuthGuard, PassportStrategy } from '@nestjs/passport';
import type { Request } from 'express';
import { Strategy } from 'passport-local';
import type { Staff } from '../../core/staff/staff.entity.js';
import { requestOf } from '../../platform/http/request.js';
import { validation } from '../../platform/http/validation.js';
import { LoginDto } from './auth.dto.js';
import { SignInService } from './sign-in.service.js';

@Injectable()
export class PasswordStrategy extends PassportStrategy(Strategy) {
  constructor(private readonly signIn: SignInService) {
    super({ usernameField: 'email', passReqToCallback: true });
  }

  validate(request: Request, email: string, password: string): Promise<Staff> {
    return this.signIn.check(request, { email, password, code: (request.body as LoginDto).code });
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
