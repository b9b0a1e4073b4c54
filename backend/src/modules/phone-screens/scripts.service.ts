import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import {
  assertFresh,
  changesTo,
  findRow,
  lockRow,
  nextUpdatedAt,
} from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { present } from '../../platform/http/dto.js';
import { JobRole } from '../jobs/job-role.entity.js';
import { roleSubject } from '../jobs/jobs.service.js';
import { PhoneScriptDto, type UpdatePhoneScriptDto } from './phone-script.dto.js';
import { PhoneScript } from './phone-script.entity.js';

const DEFAULT_SCRIPT = {
  opening:
    'Say who you are and which role this is about. Check that they have 15 minutes, and tell them that you are taking notes.',
  questions: [
    'What do you do in your current or latest role?',
    'Why are you looking to move, and why this role?',
  ],
  criteria: ['Communication', 'Relevant experience', 'Motivation'],
};

@Injectable()
export class ScriptsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
  ) {}

  async get(roleId: number): Promise<PhoneScriptDto> {
    return this.of(this.db, await findRow(this.db, JobRole, roleId, 'role'));
  }

  async of(tx: EntityManager, role: JobRole): Promise<PhoneScriptDto> {
    const stored = await tx.findOneBy(PhoneScript, { jobRoleId: role.id });
    const script = stored ?? { ...DEFAULT_SCRIPT, updatedAt: role.createdAt };
    return present(PhoneScriptDto, { ...script, isDefault: !stored });
  }

  update(
    roleId: number,
    { updatedAt, ...input }: UpdatePhoneScriptDto,
    actor: Actor,
    db = this.db,
  ) {
    return inTransaction(db, async (tx) => {
      const role = await lockRow(tx, JobRole, roleId, 'role');
      const script = await this.of(tx, role);
      assertFresh(script, updatedAt);
      const changes = changesTo(script, input);
      if (Object.keys(changes).length === 0) return script;

      const now = this.clock.now();
      const { opening, questions, criteria } = { ...script, ...changes };
      const values = { opening, questions, criteria, updatedAt: nextUpdatedAt(script, now) };
      if (script.isDefault)
        await tx.insert(PhoneScript, { ...values, jobRoleId: roleId, createdAt: now });
      else await tx.update(PhoneScript, { jobRoleId: roleId }, values);
      const subject = roleSubject(role);
      await this.events.publish(tx, { type: 'phone_script.changed', subject, actor });
      return this.of(tx, role);
    });
  }
}
