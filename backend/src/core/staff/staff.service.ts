import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import {
  changesTo,
  findRow,
  lockRow,
  saveChanges,
  stamps,
} from '../../platform/database/editing.js';
import { runPrepared } from '../../platform/database/prepared.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { alphabetical, byChoice, byFlag, type ListSpec } from '../../platform/listing/list-spec.js';
import { findPage } from '../../platform/listing/page.js';
import { ACCESS_LEVELS, can, levelsWith, type Permission } from '../../shared/permissions.js';
import { spellingsOf } from '../records/old-spellings.js';
import type { OwnedInput } from './owned.dto.js';
import { Staff, staffNameOf } from './staff.entity.js';

export const STAFF_LIST: ListSpec = {
  name: 'staff',
  sort: [alphabetical('name', staffNameOf('row')), 'email'],
  filters: { isActive: byFlag('row.is_active'), role: byChoice('row.role', ACCESS_LEVELS) },
  search: { text: [staffNameOf('row'), 'row.email'] },
};

type NewStaff = Pick<Staff, 'email' | 'passwordHash'> &
  Partial<Pick<Staff, 'firstName' | 'lastName' | 'role'>>;

@Injectable()
export class StaffService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  list(query: ListQuery) {
    return findPage(this.db.createQueryBuilder(Staff, 'row'), query);
  }

  get(id: number, tx = this.db): Promise<Staff> {
    return findRow(tx, Staff, id, 'staff member');
  }

  findActive(id: number, tx = this.db): Promise<Staff | null> {
    return tx.findOneBy(Staff, { id, isActive: true });
  }

  /** Null unless they are active and have the permission. */
  findAllowed(tx: EntityManager, permission: Permission, id: number | null): Promise<Staff | null> {
    return tx.findOneBy(Staff, { id: id ?? 0, isActive: true, role: In(levelsWith(permission)) });
  }

  async findByEmail(email: string, tx = this.db): Promise<Staff | null> {
    return (await this.withEmail(email, tx)).getOne();
  }

  /** Null if their sessions have been ended since that epoch. */
  findInEpoch(id: number, sessionEpoch: number): Promise<Staff | null> {
    return this.db.findOneBy(Staff, { id, sessionEpoch });
  }

  allActive(tx: EntityManager): Promise<Staff[]> {
    return tx.findBy(Staff, { isActive: true });
  }

  async findWithPasswordHash(email: string): Promise<Staff | null> {
    return (await this.withEmail(email)).addSelect('staff.passwordHash').getOne();
  }

  /** In any spelling. Of two such accounts, an active one comes first, then the one so spelt. */
  private async withEmail(email: string, tx = this.db) {
    return tx
      .createQueryBuilder(Staff, 'staff')
      .where({ email: In([email, ...(await spellingsOf(tx, email))]) })
      .orderBy('staff.isActive', 'DESC')
      .addOrderBy('staff.email = :email', 'DESC')
      .setParameters({ email });
  }

  /** Returns whom to tell: the owner if they are active and have the permission, or else all who do. */
  ownerOrAll(
    tx: EntityManager,
    permission: Permission,
    owner?: number | null,
  ): Promise<Pick<Staff, 'email'>[]> {
    const sql = `WITH allowed AS (SELECT id, email FROM staff WHERE is_active AND role = ANY($2))
      SELECT email FROM allowed WHERE id = $1 OR NOT EXISTS (SELECT FROM allowed WHERE id = $1) ORDER BY id`;
    return runPrepared(tx, sql, [owner, levelsWith(permission)]);
  }

  anyExist(tx = this.db): Promise<boolean> {
    return tx.exists(Staff);
  }

  async add(tx: EntityManager, details: NewStaff): Promise<Staff> {
    const { id } = await tx.save(tx.create(Staff, { ...details, ...stamps(this.clock.now()) }));
    return this.get(id, tx);
  }

  rename(id: number, name: Partial<Pick<Staff, 'firstName' | 'lastName'>>): Promise<void> {
    return inTransaction(this.db, async (tx) =>
      this.change(tx, id, changesTo(await this.get(id, tx), name)),
    );
  }

  async change(
    tx: EntityManager,
    id: number,
    changes: Partial<NewStaff & Pick<Staff, 'isActive' | 'feedHash' | 'signature'>>,
  ) {
    await saveChanges(tx, await lockRow(tx, Staff, id, 'staff member'), changes, this.clock.now());
  }

  /** Returns the staff member as they now are, from which a new session can be started. */
  async endSessions(id: number, tx = this.db): Promise<Staff> {
    await tx.increment(Staff, { id }, 'sessionEpoch', 1);
    return this.get(id, tx);
  }

  /** `permission` is the one that opens the record. */
  async assertAssignable(
    tx: EntityManager,
    input: OwnedInput,
    permission: Permission,
  ): Promise<void> {
    for (const field of ['assignedTo', 'followUpOwner'] as const)
      await this.assertMayOpen(tx, field, input[field], permission);
  }

  /** The same for the staff member that one field names, if any. */
  async assertMayOpen(
    tx: EntityManager,
    field: string,
    id: number | null | undefined,
    permission: Permission,
  ): Promise<void> {
    if (!id) return;
    const member = await this.findActive(id, tx);
    if (!member) throw new FieldErrors({ [field]: 'Choose an active staff member' });
    if (!can(member.role, permission)) {
      throw new FieldErrors({
        [field]: `${member.name} is a ${member.role}, and cannot open this record`,
      });
    }
  }
}
