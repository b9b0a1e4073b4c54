import { ForwardMigration } from './forward-migration.js';

export class Pipeline1798282800000 extends ForwardMigration {
  up(): Promise<void> {
    return Promise.resolve();
  }
}
