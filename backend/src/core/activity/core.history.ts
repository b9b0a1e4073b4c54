import { MAIL_RETENTION } from '../../shared/mail-retention.js';
import { count } from '../../shared/text.js';
import { listFields } from './common-entries.js';
import type { HistoryRules } from './history.js';

/** For mail and Settings, which cannot import history because it reads them. */
export const CORE_HISTORY: HistoryRules = {
  // Internal mail is left out of the record's history.
  'mail.queued': ({ subject, data: { mailId, to, subjectLine, isInternal } }) =>
    subject && !isInternal
      ? { kind: 'mail', summary: `Wrote an email to ${to}`, mailId, body: subjectLine }
      : [],
  'mail.retention_set': ({ data: { days, due } }) => ({
    kind: 'edited',
    summary: `Chose to remove the text of sent email after ${MAIL_RETENTION.get(days)}, starting with ${count(due, 'email')}`,
  }),
  'settings.changed': ({ data }) => ({
    kind: 'edited',
    summary: `Changed ${listFields(data.fields)} in Settings`,
  }),
};
