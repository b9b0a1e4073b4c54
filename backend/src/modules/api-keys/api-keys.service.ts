import { ForbiddenException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { NOT_ALLOWED } from '../../core/access/requires.js';
import { EventBus, OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { newSecret } from '../../core/tokens/tokens.service.js';
import { Clock } from '../../platform/clock.js';
import { findRow } from '../../platform/database/editing.js';
import { takeLock } from '../../platform/database/locks.js';
import { insertRow } from '../../platform/database/prepared.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { sha256 } from '../../platform/hashing.js';
import { present } from '../../platform/http/dto.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import {
  alphabetical,
  byChoice,
  byInteger,
  type ListSpec,
} from '../../platform/listing/list-spec.js';
import { findPage } from '../../platform/listing/page.js';
import { ACCESS_LEVELS, levelsWith } from '../../shared/permissions.js';
import { ApiKeyDto, type CreateApiKeyDto, type NewApiKeyDto } from './api-key.dto.js';
import { ApiKey, KEY_MARK } from './api-key.entity.js';

export const API_KEY_LIST: ListSpec = {
  name: 'api-keys',
  sort: [alphabetical('name'), 'lastUsedAt'],
  filters: { role: byChoice('row.role', ACCESS_LEVELS), createdBy: byInteger('row.created_by') },
  search: { text: ['row.name', 'row.prefix'] },
};

const PREFIX_LENGTH = KEY_MARK.length + 6;

@Injectable()
export class ApiKeysService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly staff: StaffService,
  ) {}

  list(query: ListQuery) {
    return findPage(this.db.createQueryBuilder(ApiKey, 'row'), query);
  }

  get(id: number, tx = this.db): Promise<ApiKey> {
    return findRow(tx, ApiKey, id, 'API key');
  }

  create({ name, role }: CreateApiKeyDto, actor: StaffActor): Promise<NewApiKeyDto> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'team');
      // The maker may have been deactivated or demoted while this request waited for the lock.
      if (!(await this.staff.findAllowed(tx, 'settings.manage', actor.id)))
        throw new ForbiddenException(NOT_ALLOWED);
      const secret = KEY_MARK + newSecret();
      const id = await insertRow(tx, ApiKey, {
        name,
        role,
        prefix: secret.slice(0, PREFIX_LENGTH),
        hash: sha256(secret),
        createdBy: actor.id,
        createdAt: this.clock.now(),
      });
      const key = await this.get(id, tx);
      await this.events.publish(tx, { type: 'api_key.created', actor, data: { key } });
      return { ...present(ApiKeyDto, key), key: secret };
    });
  }

  revoke(id: number, actor: StaffActor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'team');
      const key = await this.get(id, tx);
      await tx.delete(ApiKey, id);
      await this.events.publish(tx, { type: 'api_key.revoked', actor, data: { key } });
      return { id };
    });
  }

  /** Its maker has seen a key, so it would be a way back in, or round their new access level. */
  @OnEvent('staff.deactivated', 'staff.level_changed')
  async revokeLapsed(
    tx: EntityManager,
    { actor }: DomainEvent<'staff.deactivated' | 'staff.level_changed'>,
  ): Promise<void> {
    const lapsed = await tx
      .createQueryBuilder(ApiKey, 'row')
      .where('row.created_by NOT IN (SELECT id FROM staff WHERE is_active AND role = ANY(:levels))')
      .setParameters({ levels: levelsWith('settings.manage') })
      .getMany();
    for (const key of lapsed) {
      await tx.delete(ApiKey, key.id);
      await this.events.publish(tx, { type: 'api_key.lapsed', actor, data: { key } });
    }
  }
}
