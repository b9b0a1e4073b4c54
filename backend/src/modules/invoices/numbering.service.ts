import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { takeLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { present } from '../../platform/http/dto.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { Invoice } from './invoice.entity.js';
import { type ChangeNumberingDto, NumberingDto } from './numbering.dto.js';

@Injectable()
export class NumberingService {
  constructor(
    private readonly db: EntityManager,
    private readonly settings: SettingsService,
  ) {}

  /** Settings hold only the lowest number that may come next, so issuing does not edit them. */
  async read(tx = this.db): Promise<NumberingDto> {
    const page = await this.settings.get('numbering', tx);
    const afterLast = ((await tx.maximum(Invoice, 'number')) ?? 0) + 1;
    return present(NumberingDto, { ...page, nextNumber: Math.max(page.nextNumber, afterLast) });
  }

  change({ nextNumber, ...rest }: ChangeNumberingDto, actor: Actor): Promise<NumberingDto> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'invoiceNumbers');
      const lowest = (await this.read(tx)).nextNumber;
      if (nextNumber !== undefined && nextNumber < lowest)
        throw new FieldErrors({ nextNumber: `It can only go up: enter ${lowest} or more` });
      const raised = nextNumber === lowest ? undefined : nextNumber;
      await this.settings.update('numbering', { ...rest, nextNumber: raised }, actor, tx);
      return this.read(tx);
    });
  }
}
