import { ForwardMigration } from './forward-migration.js';

export class JobBoardMail1798290000000 extends ForwardMigration {
  up(): Promise<void> {
    return Promise.resolve();
  }
}
