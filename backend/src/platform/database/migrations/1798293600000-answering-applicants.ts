import { ForwardMigration } from './forward-migration.js';

export class AnsweringApplicants1798293600000 extends ForwardMigration {
  up(): Promise<void> {
    return Promise.resolve();
  }
}
