import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { Staff } from '../../core/staff/staff.entity.js';
import { runPrepared } from '../../platform/database/prepared.js';
import type { Scope } from '../../shared/scopes.js';

export type Member = Pick<Staff, 'id' | 'role' | 'isActive' | 'todayScope'>;

const TEAM = 'SELECT id, role, is_active AS "isActive", today_scope AS "todayScope" FROM staff';

/** What a member last chose. Until then, admins see everything, and the others their own work. */
export function savedScope({ id, level }: StaffActor, team: Member[]): Scope {
  const active = team.filter(({ isActive }) => isActive);
  const member = active.find((one) => one.id === id);
  if (!member || active.length === 1) return 'everyone';
  // Several bookkeepers share the invoices, which are then nobody's own.
  const sharesBooks =
    level === 'bookkeeper' && active.filter(({ role }) => role === level).length > 1;
  return member.todayScope ?? (level === 'admin' || sharesBooks ? 'everyone' : 'mine');
}

@Injectable()
export class TodayScopeService {
  constructor(private readonly db: EntityManager) {}

  team(): Promise<Member[]> {
    return runPrepared(this.db, TEAM, []);
  }

  /** It is no edit of the account, so it does not make an admin's open dialog stale. */
  async save({ id }: StaffActor, todayScope: Scope): Promise<void> {
    await this.db.update(Staff, { id }, { todayScope });
  }
}
