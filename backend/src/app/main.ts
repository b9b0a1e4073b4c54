import { AccountsService } from '../modules/auth/accounts.service.js';
import { Config } from '../platform/config/config.js';
import { run } from './server/run.js';

await run((environment) => ({
  config: new Config(environment),
  async prepare(app) {
    const notes = [];
    const setupLink = await app.get(AccountsService).setupLink();
    if (setupLink) notes.push(`Create the first account with this one-time link:\n  ${setupLink}`);
    if (!app.get(Config).smtp) notes.push('SMTP_URL is not set, so mail is held in the Outbox.');
    return notes;
  },
}));
