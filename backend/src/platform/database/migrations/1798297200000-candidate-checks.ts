import { ForwardMigration } from './forward-migration.js';

export class CandidateChecks1798297200000 extends ForwardMigration {
  up(): Promise<void> {
    return Promise.resolve();
  }
}
