import { Injectable, type OnModuleInit, SetMetadata } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { EntityManager } from 'typeorm';
import { findMarkedMethods } from '../../platform/marked-methods.js';
import type { DomainEvent, EventHandler, EventRules, EventType } from './event.js';

const HANDLES = Symbol('handles');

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

/**
 * Runs an event's handlers one after another, inside the publisher's transaction: one that throws
 * undoes the action. History and alerts come first. Other handlers must not rely on their order.
 */
@Injectable()
export class EventBus implements OnModuleInit {
  private readonly handlers = new Map<EventType, EventHandler[]>();

  constructor(private readonly discovery: DiscoveryService) {}

  onModuleInit(): void {
    const found = findMarkedMethods<EventType[], EventHandler>(this.discovery, HANDLES);
    for (const { mark: types, method } of found)
      for (const type of types) this.subscribe(type, method);
  }

  async publish(tx: EntityManager, event: DomainEvent): Promise<void> {
    for (const handler of this.handlers.get(event.type) ?? []) await handler(tx, event);
  }

  /** Subscribes a table of rules. `apply` acts on what the event's rule returns. */
  subscribeRules<Context, Result>(
    rules: EventRules<Context, Result>,
    contextFor: (tx: EntityManager) => Context,
    apply: (tx: EntityManager, event: DomainEvent, result: Result) => Promise<void>,
  ): void {
    type Rule = (event: DomainEvent, context: Context) => Result | Promise<Result>;
    for (const [type, rule] of Object.entries(rules) as [EventType, Rule][]) {
      this.subscribe(type, async (tx, event) =>
        apply(tx, event, await rule(event, contextFor(tx))),
      );
    }
  }

  private subscribe(type: EventType, handler: EventHandler) {
    this.handlers.set(type, [...(this.handlers.get(type) ?? []), handler]);
  }
}
