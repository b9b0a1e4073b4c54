import { Logger } from '@nestjs/common';
import { messageOf } from './config/startup-error.js';

/** Runs a repeated task one round at a time, and lets a shutdown wait for the round under way. */
export class Rounds {
  isStopping = false;
  private current?: Promise<void>;

  constructor(
    private readonly name: string,
    private readonly work: () => Promise<void>,
  ) {}

  /** A failure is logged and left to the next round. */
  run(): Promise<void> {
    this.current ??= this.work()
      .catch((error: unknown) => {
        new Logger(this.name).warn(`The task could not finish: ${messageOf(error)}`);
      })
      .finally(() => (this.current = undefined));
    return this.current;
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    await this.current;
  }
}
