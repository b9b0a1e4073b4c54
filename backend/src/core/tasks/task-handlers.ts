import { Injectable, type OnModuleInit, SetMetadata } from '@nestjs/common';
import { DiscoveryService, MetadataScanner, Reflector } from '@nestjs/core';
import type { TaskHandler, TaskType } from './task.js';

const RUNS = Symbol('runs');

/** Makes a provider's method the one handler of a type of task. */
export const OnTask =
  (type: TaskType) =>
  <Method extends TaskHandler>(
    target: object,
    key: string,
    descriptor: TypedPropertyDescriptor<Method>,
  ): void => {
    SetMetadata(RUNS, type)(target, key, descriptor);
  };

export interface Registered {
  type: TaskType;
  provider: object;
  handle: TaskHandler;
}

/** Finds the methods marked with `@OnTask`. */
@Injectable()
export class TaskHandlers implements OnModuleInit {
  private readonly byName = new Map<string, Registered>();

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
    private readonly reflector: Reflector,
  ) {}

  onModuleInit(): void {
    const providers = this.discovery.getProviders().map(({ instance }): unknown => instance);
    for (const provider of new Set(providers)) {
      if (!(provider instanceof Object)) continue;
      const prototype = Object.getPrototypeOf(provider) as Record<string, TaskHandler>;
      for (const name of this.scanner.getAllMethodNames(prototype)) {
        const method = prototype[name] as TaskHandler;
        const type = this.reflector.get<TaskType | undefined>(RUNS, method);
        if (!type) continue;
        if (this.byName.has(type.name)) throw new Error(`The task ${type.name} has two handlers.`);
        this.byName.set(type.name, { type, provider, handle: method.bind(provider) });
      }
    }
  }

  find(name: string): Registered | undefined {
    return this.byName.get(name);
  }

  all(): Registered[] {
    return [...this.byName.values()];
  }
}
