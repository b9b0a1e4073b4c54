/** The events that a webhook can ask for. Programs depend on these names, so only ever add to them. */

/** For each kind of record, what its events mean. An event's `data` is a record of that kind, or its id. */
export const WEBHOOK_EVENTS = {
  lead: {
    created: 'A lead came in, by any way but an import',
    status_changed: 'A lead’s status changed',
    converted: 'A lead became a client, or a client’s contact',
    deleted: 'A lead was deleted',
    restored: 'A deleted lead was restored',
  },
  call: {
    booked: 'A sales call was booked',
    moved: 'A sales call was moved',
    cancelled: 'A sales call was cancelled',
  },
  client: {
    created: 'A client was added, by any way but an import',
  },
  proposal: {
    created: 'A proposal was made',
    sent: 'A proposal was opened for signing, or renewed',
    viewed: 'The client first read a proposal',
    signed: 'A proposal was signed',
    declined: 'The client declined a proposal',
    expired: 'A proposal expired',
  },
  role: {
    created: 'A role was added, by staff or by a signing',
    published: 'A role’s advert was published',
    status_changed: 'A role was paused, reopened, filled or closed',
    deleted: 'A role was deleted',
    restored: 'A deleted role was restored',
  },
  candidate: {
    created: 'A candidate was added, by any way but a spreadsheet',
    deleted: 'A candidate was deleted',
    restored: 'A deleted candidate was restored',
  },
  application: {
    received: 'Someone applied for a role',
    added: 'Staff put a candidate in a role’s pipeline',
    stage_changed: 'Someone moved to another stage',
  },
  interview: {
    confirmed: 'An interview’s time was confirmed',
    changed: 'An interview’s time or place changed',
    cancelled: 'An interview was cancelled',
  },
  placement: {
    confirmed: 'A hire was confirmed',
    withdrawn: 'A hire fell through',
    claimed: 'The guarantee was claimed',
  },
  invoice: {
    issued: 'An invoice was issued',
    overdue: 'An invoice became overdue',
    balance_changed: 'A payment, refund or credit note was added or undone',
    paid: 'An invoice was paid in full, or that date was corrected',
    marked_unpaid: 'A paid invoice is owing again',
    voided: 'An invoice was voided',
  },
} as const;

type Events = typeof WEBHOOK_EVENTS;
export type WebhookRecordKind = keyof Events;

export type WebhookEventType = {
  [Kind in WebhookRecordKind]: `${Kind}.${keyof Events[Kind] & string}`;
}[WebhookRecordKind];

export interface WebhookEvent {
  type: WebhookEventType;
  kind: WebhookRecordKind;
  meaning: string;
}

export const WEBHOOK_EVENT_LIST = Object.entries(WEBHOOK_EVENTS).flatMap(([kind, events]) =>
  Object.entries(events).map(
    ([name, meaning]) => ({ type: `${kind}.${name}`, kind, meaning }) as WebhookEvent,
  ),
);

export const WEBHOOK_EVENT_TYPES = WEBHOOK_EVENT_LIST.map(({ type }) => type);

/** It is sent only when an admin asks, so a webhook does not choose it. */
export const TEST_EVENT = 'webhook.test';
