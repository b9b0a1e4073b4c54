import type { NewTask } from '../tasks/task-queue.js';
import { defineTask, type Priority } from '../tasks/task.js';
import { type MailMessage, SUMMARY } from './mail-message.entity.js';

export const SEND_MAIL = defineTask({
  name: 'mail.send',
  label: 'Sending email',
  lane: 'mail',
  describe: (id) => ({ text: `Sending message ${id} of the Outbox` }),
});

const PRIORITIES: Record<string, Priority> = {
  proposal: 'high',
  message: 'high',
  alert: 'low',
  [SUMMARY]: 'low',
};

export type Sendable = Pick<MailMessage, 'id' | 'template' | 'tokenId' | 'nextAttemptAt'>;

/** Someone is waiting for a sign-in link, a proposal or an answer, so those go first. Alerts go last. */
export const taskFor = ({ id, template, tokenId, nextAttemptAt }: Sendable): NewTask => ({
  id,
  priority: tokenId ? 'high' : PRIORITIES[template],
  dueAt: nextAttemptAt,
});
