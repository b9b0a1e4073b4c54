import type { Ending } from './endings.js';
import type { Cause } from './sequence.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'sequence.added': { name: string };
    'sequence.edited': { name: string };
    'sequence.switched': { name: string; isActive: boolean };
    'sequence.deleted': { name: string };
    /** The subject of these three is the lead or the candidate. */
    'sequence.started': { name: string; cause: Cause };
    'sequence.held': { name: string; reason: string };
    'sequence.ended': { name: string; reason: Ending };
  }
}
