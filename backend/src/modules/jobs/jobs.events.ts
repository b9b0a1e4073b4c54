import type { Edit } from '../../platform/database/editing.js';
import type { JobRole } from './job-role.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'role.created': { role: JobRole };
    'role.updated': Edit<JobRole>;
    'role.noted': { body: string };
    /** It has been filled or closed, and is still locked. */
    'role.ended': { role: JobRole };
    /** Published with the role locked. */
    'role.deleting': { role: JobRole };
    'role.deleted': undefined;
    'advert.published': undefined;
    'advert.changed': undefined;
    'advert.withdrawn': undefined;
    /** Published with the role locked against new applications. */
    'advert.questions_changed': { role: JobRole };
    /** It is kept off the site, because it gives away its unnamed client. */
    'advert.held': { role: JobRole; reason: string };
  }
}
