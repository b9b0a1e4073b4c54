import { ForwardMigration } from './forward-migration.js';

export class AdvertQuestions1798286400000 extends ForwardMigration {
  up(): Promise<void> {
    return Promise.resolve();
  }
}
