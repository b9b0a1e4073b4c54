import { ForwardMigration } from './forward-migration.js';

export class ReviewQueue1798304400000 extends ForwardMigration {
  up(): Promise<void> {
    return Promise.resolve();
  }
}
