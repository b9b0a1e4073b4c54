import { Injectable } from '@nestjs/common';
import type { MailMessage } from './mail-message.entity.js';

/** Returns why a message must not leave now, if so. It may first bring its words up to date. */
export type LastCheck = (message: MailMessage) => Promise<string | undefined>;

/** Lets a module look at its own kind of message again as it leaves, which can be days later. */
@Injectable()
export class LastChecks {
  private readonly byTemplate = new Map<string, LastCheck>();

  add(template: string, check: LastCheck): void {
    this.byTemplate.set(template, check);
  }

  covers({ template }: MailMessage): boolean {
    return this.byTemplate.has(template);
  }

  async objectionTo(message: MailMessage): Promise<string | undefined> {
    return this.byTemplate.get(message.template)?.(message);
  }
}
