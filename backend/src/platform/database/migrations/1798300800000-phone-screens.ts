import { ForwardMigration } from './forward-migration.js';

export class PhoneScreens1798300800000 extends ForwardMigration {
  up(): Promise<void> {
    return Promise.resolve();
  }
}
