import type { Words } from '../../core/settings/mail-wording.js';
import type { Template } from './template.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'template.added': { template: Template };
    'template.edited': { template: Template };
    'template.deleted': { template: Template };
    'mail.reworded': { name: string; before: Words; changes: Partial<Words>; isOriginal: boolean };
  }
}
