/** What an alert's mail, a burst's summary and a digest say. */
import { permissionOfAlert } from '../../../core/access/alert-permissions.js';
import { permissionOfSubject } from '../../../core/access/subject-permissions.js';
import { SUMMARY } from '../../../core/mail/mail-message.entity.js';
import type { MailTemplate } from '../../../core/mail/templates.js';
import { consolePathOf, type Subject, fullSubjectOf } from '../../../core/records/subject.js';
import { ALERT_KINDS, type AlertKind, KINDS } from '../../../shared/alerts.js';
import { formatDateTime } from '../../../shared/dates.js';
import type { Fact } from '../../../shared/facts.js';
import { can, levelsWith } from '../../../shared/permissions.js';
import { count, excerpt } from '../../../shared/text.js';
import type { Alert } from '../alert.entity.js';

const ALERTS_PATH = '/admin/alerts';
export const CHOICES_PATH = '/admin/account#alerts';

/** Of each kind. The rest are counted. */
const MOST_LINES = 30;

export const ALERT_MAIL: MailTemplate<{
  message: string;
  facts: Fact[];
  url: string;
  choicesUrl: string;
  /** Whether it is sent whatever they choose. */
  isAlwaysSent: boolean;
}> = {
  name: 'alert',
  subject: ({ message }) => message.replace(/^(.{150}).+$/su, '$1…'),
};

interface Summary {
  title: string;
  opening: string;
  groups: {
    name: string | null;
    lines: { message: string; detail: string | null; when: string; url: string }[];
    more: number;
  }[];
  url: string;
  choicesUrl: string;
}

/** Its subject names nobody, so that an erasure can leave it. */
export const SUMMARY_MAIL: MailTemplate<Summary> = { name: SUMMARY, subject: ({ title }) => title };

/** Its record, if everyone who may read the alert may open that. */
export function pathOf(alert: Pick<Alert, 'alertType' | 'path'>, about?: Subject): string {
  const toOpen = permissionOfSubject(about);
  const readers = levelsWith(permissionOfAlert(alert.alertType, about));
  return about && readers.every((level) => can(level, toOpen))
    ? consolePathOf(about)
    : (alert.path ?? ALERTS_PATH);
}

export interface Line {
  kind: AlertKind;
  isForDigest: boolean;
  alert: Alert;
}

/** The rest say enough in their message. */
const detailOf = ({ alertType, facts }: Alert) =>
  alertType === 'mention' && facts[0] ? excerpt(facts[0].value, 300) : null;

export function summaryOf(lines: Line[], publicUrl: string, timeZone: string): Summary {
  const isDigest = lines.some(({ isForDigest }) => isForDigest);
  const kinds = ALERT_KINDS.filter((kind) => lines.some((line) => line.kind === kind));
  const names = kinds.map((kind) => KINDS[kind].name).join(', ');
  return {
    title: isDigest
      ? `Your daily digest: ${count(lines.length, 'alert')}`
      : `${names}: ${count(lines.length, 'more alert')}`,
    opening: isDigest
      ? 'These are still open. Anything that has been dealt with is left out.'
      : 'These came close together, so they share one email. Anything that has been dealt with is left out.',
    groups: kinds.map((kind) => {
      const alerts = lines.filter((line) => line.kind === kind).map(({ alert }) => alert);
      return {
        name: isDigest ? KINDS[kind].name : null,
        lines: alerts.slice(0, MOST_LINES).map((alert) => ({
          message: excerpt(alert.message, 300),
          detail: detailOf(alert),
          when: formatDateTime(alert.createdAt, timeZone),
          url: publicUrl + pathOf(alert, fullSubjectOf(alert)),
        })),
        more: Math.max(alerts.length - MOST_LINES, 0),
      };
    }),
    url: publicUrl + ALERTS_PATH,
    choicesUrl: publicUrl + CHOICES_PATH,
  };
}
