import type { EntityManager } from 'typeorm';
import type { Actor } from '../access/actor.js';
import type { LabelledSubject } from '../records/subject.js';

/** The `data` of each type of event. A module adds its own types in its `*.events.ts`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface EventData {}

export type EventType = keyof EventData;

type DataOf<Type extends EventType> = EventData[Type] extends undefined
  ? { data?: undefined }
  : { data: EventData[Type] };

/** A fact: who did what, and to which record. */
export type DomainEvent<Types extends EventType = EventType> = {
  [Type in Types]: { type: Type; subject?: LabelledSubject; actor: Actor } & DataOf<Type>;
}[Types];

/** Runs in the publisher's transaction, so it queues a task for anything slow or remote. */
export type EventHandler<Type extends EventType = EventType> = (
  tx: EntityManager,
  event: DomainEvent<Type>,
) => Promise<void>;

/** The same, for all the events of one type that an action publishes together. */
export type BatchHandler<Type extends EventType = EventType> = (
  tx: EntityManager,
  events: DomainEvent<Type>[],
) => Promise<void>;

/** For some types of event, a function that says what should come of each. */
export type EventRules<Context, Result> = {
  [Type in EventType]?: (event: DomainEvent<Type>, context: Context) => Result | Promise<Result>;
};
