import type { Template } from './template.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'template.added': { template: Template };
    'template.edited': { template: Template };
    'template.deleted': { template: Template };
  }
}
