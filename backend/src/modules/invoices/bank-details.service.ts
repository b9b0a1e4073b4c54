import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { BankDetailsDto } from '../../core/settings/bank.dto.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { inTransaction } from '../../platform/database/transaction.js';

@Injectable()
export class BankDetailsService {
  constructor(
    private readonly db: EntityManager,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
  ) {}

  read(): Promise<BankDetailsDto> {
    return this.settings.get('bank');
  }

  change(
    details: Record<'accountName' | 'bsb' | 'accountNumber', string> & { updatedAt?: string },
    actor: Actor,
  ): Promise<BankDetailsDto> {
    return inTransaction(this.db, async (tx) => {
      const before = await this.settings.get('bank', tx);
      const after = await this.settings.update('bank', details, actor, tx);
      if (after.updatedAt > before.updatedAt)
        await this.events.publish(tx, {
          type: 'bank_details.changed',
          actor,
          data: { before, after },
        });
      return after;
    });
  }
}
