import type { SettingsPage } from './settings.service.js';

declare module '../events/event.js' {
  interface EventData {
    'settings.changed': { page: SettingsPage; fields: string[] };
  }
}
