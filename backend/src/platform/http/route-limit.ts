import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
  ServiceUnavailableException,
} from '@nestjs/common';
import { INTERCEPTORS_METADATA } from '@nestjs/common/constants.js';
import pLimit from 'p-limit';
import { defer, finalize, retry, switchMap, throwError, timer } from 'rxjs';
import { Config } from '../config/config.js';

/** Of the pool's ten connections, so that two stuck routes still leave some for the rest. */
export const MOST_AT_ONCE = 4;

/** For a route that reads several things at once: all its requests share this many connections. */
export const limitReads = () => pLimit(MOST_AT_ONCE);

const BUSY = 'Too many requests like this one are waiting. Please try again in a moment.';

/** Thrown by a request that must wait for other work. It gives up its turn, and runs again later. */
export class StepAside extends ServiceUnavailableException {
  constructor() {
    super(
      'Other work is using the same records. Nothing was changed. Please try again in a moment.',
    );
  }
}

const STEP_ASIDE_FOR = 1_000;

interface Queue {
  running: number;
  waiting: Set<() => void>;
}

/** Runs only a few requests to one route at once, so that no one kind can take the whole pool. */
@Injectable()
export class RouteLimit implements NestInterceptor {
  private readonly queues = new Map<unknown, Queue>();

  constructor(private readonly config: Config) {}

  intercept(context: ExecutionContext, next: CallHandler) {
    const queue = this.queues.get(context.getHandler()) ?? { running: 0, waiting: new Set() };
    this.queues.set(context.getHandler(), queue);
    const deadline = Date.now() + this.config.databaseTimeout;
    const leave = () => {
      const [start] = queue.waiting;
      if (start) start();
      else queue.running--;
    };
    return defer(() => this.enter(queue)).pipe(
      switchMap(() => next.handle().pipe(finalize(leave))),
      retry({
        delay: (error: unknown) =>
          error instanceof StepAside && Date.now() < deadline
            ? timer(STEP_ASIDE_FOR)
            : throwError(() => error),
      }),
    );
  }

  private async enter(queue: Queue) {
    if (queue.running < MOST_AT_ONCE) queue.running++;
    else await this.waitIn(queue);
  }

  private waitIn({ waiting }: Queue) {
    return new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => {
        waiting.delete(start);
        reject(new ServiceUnavailableException(BUSY));
      }, this.config.databaseTimeout);
      function start() {
        clearTimeout(timer);
        waiting.delete(start);
        resolve();
      }
      waiting.add(start);
    });
  }
}

/** For every route but one that places the limit itself, as an upload does once its file has arrived. */
@Injectable()
export class DefaultRouteLimit extends RouteLimit {
  override intercept(context: ExecutionContext, next: CallHandler) {
    const own = Reflect.getMetadata(INTERCEPTORS_METADATA, context.getHandler()) as
      unknown[] | undefined;
    return own?.includes(RouteLimit) ? next.handle() : super.intercept(context, next);
  }
}
