import { NestFactory } from '@nestjs/core';
import { EntityManager } from 'typeorm';
import { StaffService } from '../../core/staff/staff.service.js';
import { PasswordsService } from '../../modules/auth/passwords/passwords.service.js';
import { StartupError } from '../../platform/config/startup-error.js';
import { isSameAddress } from '../../platform/email-address.js';
import { AppModule } from '../server/app.module.js';
import { withDatabase } from './with-database.js';

/** It prints a link, so that no password passes through a shell's history or an operator's hands. */
export function resetPassword(address: string): Promise<void> {
  return withDatabase(async (databaseUrl, config) => {
    const module = AppModule.with({ config, databaseUrl, runsSchedules: false });
    const app = await NestFactory.createApplicationContext(module, {
      logger: false,
      abortOnError: false,
    });
    try {
      const team = await app.get(StaffService).allActive(app.get(EntityManager));
      const staff = team.find(({ email }) => isSameAddress(address, email));
      if (!staff) {
        const others = team.map(({ email }) => email).join(', ') || 'none yet';
        throw new StartupError(
          `No active account has the address ${address}. Active accounts: ${others}.`,
        );
      }
      console.log(
        `With Firstday running, open this within 30 minutes to choose a new password for ${staff.email}:`,
      );
      console.log(`  ${await app.get(PasswordsService).rescueLink(staff)}`);
      if (staff.hasAuthenticator)
        console.log('Using it also turns off two-step sign-in for that account.');
    } finally {
      await app.close();
    }
  });
}
