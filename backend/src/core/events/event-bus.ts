import { Injectable, type OnModuleInit, SetMetadata } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { EntityManager } from 'typeorm';
import { findMarkedMethods } from '../../platform/marked-methods.js';
import type { BatchHandler, DomainEvent, EventHandler, EventRules, EventType } from './event.js';

const HANDLES = Symbol('handles');
const HANDLES_BATCHES = Symbol('handlesBatches');

/** Makes a provider's method a handler. The compiler checks that it takes these events. */
export const OnEvent =
  <Type extends EventType>(...types: Type[]) =>
  <Method extends EventHandler<Type>>(
    target: object,
    key: string,
    descriptor: TypedPropertyDescriptor<Method>,
  ): void => {
    SetMetadata(HANDLES, types)(target, key, descriptor);
  };

/** The same, for a handler whose query for each of thousands of records would be too slow. */
export const OnEvents =
  <Type extends EventType>(...types: Type[]) =>
  <Method extends BatchHandler<Type>>(
    target: object,
    key: string,
    descriptor: TypedPropertyDescriptor<Method>,
  ): void => {
    SetMetadata(HANDLES_BATCHES, types)(target, key, descriptor);
  };

/**
 * Runs an event's handlers one after another, inside the publisher's transaction: one that throws
 * undoes the action. History and alerts come first. Other handlers must not rely on their order.
 */
@Injectable()
export class EventBus implements OnModuleInit {
  private readonly handlers = new Map<EventType, BatchHandler[]>();

  constructor(private readonly discovery: DiscoveryService) {}

  onModuleInit(): void {
    const found = findMarkedMethods<EventType[], EventHandler>(this.discovery, HANDLES);
    for (const { mark: types, method } of found)
      for (const type of types)
        this.subscribe(type, async (tx, events) => {
          for (const event of events) await method(tx, event);
        });
    const batched = findMarkedMethods<EventType[], BatchHandler>(this.discovery, HANDLES_BATCHES);
    for (const { mark: types, method } of batched)
      for (const type of types) this.subscribe(type, method);
  }

  publish(tx: EntityManager, event: DomainEvent): Promise<void> {
    return this.publishAll(tx, [event]);
  }

  /** For events of one type. Each handler sees them all before the next handler sees any. */
  async publishAll(tx: EntityManager, events: DomainEvent[]): Promise<void> {
    if (!events[0]) return;
    for (const handler of this.handlers.get(events[0].type) ?? []) await handler(tx, events);
  }

  /** Subscribes a table of rules. `apply` acts on what the event's rule returns. */
  subscribeRules<Context, Result>(
    rules: EventRules<Context, Result>,
    contextFor: (tx: EntityManager) => Context,
    apply: (tx: EntityManager, event: DomainEvent, result: Result) => Promise<void>,
  ): void {
    type Rule = (event: DomainEvent, context: Context) => Result | Promise<Result>;
    for (const [type, rule] of Object.entries(rules) as [EventType, Rule][]) {
      this.subscribe(type, async (tx, events) => {
        const context = contextFor(tx);
        for (const event of events) await apply(tx, event, await rule(event, context));
      });
    }
  }

  private subscribe(type: EventType, handler: BatchHandler) {
    this.handlers.set(type, [...(this.handlers.get(type) ?? []), handler]);
  }
}
