import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { MailModule } from '../../core/mail/mail.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { TokensModule } from '../../core/tokens/tokens.module.js';
import { AccountNotices } from './account-notices.js';
import { AccountsService } from './accounts.service.js';
import { AuthController } from './auth.controller.js';
import { AUTH_HISTORY } from './auth.history.js';
import { AuthenticatorController } from './authenticator/authenticator.controller.js';
import { Authenticator } from './authenticator/authenticator.entity.js';
import { AuthenticatorService } from './authenticator/authenticator.service.js';
import { TwoStepRuleController } from './authenticator/two-step-rule.controller.js';
import { TwoStepRuleService } from './authenticator/two-step-rule.service.js';
import { PasswordStrategy } from './password.strategy.js';
import { PasswordsController } from './passwords/passwords.controller.js';
import { PasswordsService } from './passwords/passwords.service.js';
import { ProfileController } from './profile.controller.js';
import { Session } from './session.entity.js';
import { SessionsService } from './sessions.service.js';
import { SignInService } from './sign-in.service.js';
import { IdentityProvider } from './single-sign-on/identity-provider.js';
import { SingleSignOnController } from './single-sign-on/single-sign-on.controller.js';
import { TeamController } from './team/team.controller.js';
import { TeamService } from './team/team.service.js';
import { FamiliarPlaces } from './throttle/familiar-places.js';
import { SignInThrottle } from './throttle/sign-in-throttle.js';
import { FamiliarPlace, SignInCount } from './throttle/throttle.entities.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Session, Authenticator, FamiliarPlace, SignInCount]),
    ActivityModule,
    MailModule,
    SettingsModule,
    StaffModule,
    TokensModule,
  ],
  controllers: [
    AuthController,
    SingleSignOnController,
    ProfileController,
    PasswordsController,
    AuthenticatorController,
    TeamController,
    TwoStepRuleController,
  ],
  providers: [
    AccountNotices,
    AccountsService,
    AuthenticatorService,
    FamiliarPlaces,
    IdentityProvider,
    PasswordsService,
    PasswordStrategy,
    SessionsService,
    SignInService,
    SignInThrottle,
    TeamService,
    TwoStepRuleService,
    provideHistory(AUTH_HISTORY),
  ],
  exports: [SignInService],
})
export class AuthModule {}
