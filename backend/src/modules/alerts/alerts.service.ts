import { Injectable } from '@nestjs/common';
import { EntityManager, type FindOptionsWhere, In } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { alertPermissionSql, permissionOfAlert } from '../../core/access/alert-permissions.js';
import { permissionOfSubject } from '../../core/access/subject-permissions.js';
import { isVisibleSql } from '../../core/access/visibility.js';
import type { Appointment } from '../../core/mail/calendar.js';
import { MailService } from '../../core/mail/mail.service.js';
import type { MailTemplate } from '../../core/mail/templates.js';
import { consolePathOf, type Subject, subjectColumns } from '../../core/records/subject.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import {
  assertFresh,
  changesTo,
  findRow,
  saveChanges,
  stamps,
} from '../../platform/database/editing.js';
import { insertRow } from '../../platform/database/prepared.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { notFound } from '../../platform/http/errors.js';
import { eachIndexed } from '../../platform/listing/indexed-search.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { byChoice, byFlag, byInteger, type ListSpec } from '../../platform/listing/list-spec.js';
import { findPage } from '../../platform/listing/page.js';
import type { Fact } from '../../shared/facts.js';
import { can, levelsWith } from '../../shared/permissions.js';
import type { CreateAlertDto, UpdateAlertDto } from './alert.dto.js';
import { Alert, ALERT_TYPES, type AlertType, sentAtOf } from './alert.entity.js';

export const ALERT_LIST: ListSpec = {
  name: 'alerts',
  sort: ['alertType'],
  filters: {
    alertType: byChoice('row.alert_type', ALERT_TYPES),
    isSent: byFlag(`(${sentAtOf('row')}) IS NOT NULL`),
    isDismissed: byFlag('row.is_dismissed'),
    leadId: byInteger('row.lead_id'),
  },
  search: eachIndexed(['row.message', 'row.email']),
};

/** The alerts that a staff member may read. */
export const alertsFor = (db: EntityManager, viewer: StaffActor) =>
  db.createQueryBuilder(Alert, 'row').where(isVisibleSql(viewer, alertPermissionSql('row')));

export const ALERT_MAIL: MailTemplate<{ message: string; facts: Fact[]; url: string }> = {
  name: 'alert',
  subject: ({ message }) => message.replace(/^(.{150}).+$/su, '$1…'),
};

export interface NewAlert {
  alertType: AlertType;
  message: string;
  email?: string | null;
  about?: Subject;
  /** The staff member to mail. With none, or one who has left or may not read it, all who may are mailed. */
  owner?: number | null;
  /** Shown in the mail, so that it can be acted on from a phone. */
  facts?: Fact[];
  /** Where its mail leads, for one that is about no record. */
  path?: string;
  /** Goes with the mail as a calendar invitation. */
  appointment?: Appointment;
}

@Injectable()
export class AlertsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly mail: MailService,
    private readonly staff: StaffService,
  ) {}

  list(query: ListQuery, viewer: StaffActor) {
    return findPage(alertsFor(this.db, viewer), query);
  }

  /** One that the viewer may not read is not found. */
  async get(id: number, viewer: StaffActor): Promise<Alert> {
    const alert = await alertsFor(this.db, viewer).andWhere({ id }).getOne();
    if (!alert) throw notFound('alert');
    return alert;
  }

  async raise(
    tx: EntityManager,
    { about, owner, facts = [], appointment, path = '/admin/alerts', ...alert }: NewAlert,
  ): Promise<number> {
    const id = await insertRow(tx, Alert, {
      ...alert,
      ...subjectColumns(about),
      ...stamps(this.clock.now()),
    });
    const toOpen = permissionOfSubject(about);
    const permission = permissionOfAlert(alert.alertType, about);
    const canAllOpen = about && levelsWith(permission).every((level) => can(level, toOpen));
    const url = this.config.publicUrl + (canAllOpen ? consolePathOf(about) : path);
    for (const { email } of await this.staff.ownerOrAll(tx, permission, owner)) {
      const envelope = { to: email, about, appointment, alertId: id, isInternal: true };
      await this.mail.queue(tx, ALERT_MAIL, envelope, { message: alert.message, facts, url });
    }
    return id;
  }

  /** Raises it only if no process has done so for this occasion before. */
  async raiseOnce(tx: EntityManager, occasion: string, alert: NewAlert): Promise<void> {
    const claimed = await tx.query<unknown[]>(
      'INSERT INTO alert_occasions VALUES ($1) ON CONFLICT DO NOTHING RETURNING key',
      [occasion],
    );
    if (claimed.length > 0) await this.raise(tx, alert);
  }

  /** Closes a record's open alerts of these types, once what they ask for has been done. */
  dismissAbout(tx: EntityManager, about: Subject, types: AlertType[]): Promise<void> {
    return this.dismiss(tx, { ...subjectColumns(about), alertType: In(types) });
  }

  async dismiss(tx: EntityManager, which: FindOptionsWhere<Alert>): Promise<void> {
    await tx.update(
      Alert,
      { ...which, isDismissed: false },
      { isDismissed: true, updatedAt: this.clock.now() },
    );
  }

  create(input: CreateAlertDto): Promise<Alert> {
    return inTransaction(this.db, async (tx) =>
      findRow(tx, Alert, await this.raise(tx, { ...input, alertType: 'manual' }), 'alert'),
    );
  }

  update(id: number, { updatedAt, ...input }: UpdateAlertDto, viewer: StaffActor): Promise<Alert> {
    return inTransaction(this.db, async (tx) => {
      const alert = await this.lock(tx, id, viewer);
      assertFresh(alert, updatedAt);
      await saveChanges(tx, alert, changesTo(alert, input), this.clock.now());
      return alert;
    });
  }

  remove(id: number, viewer: StaffActor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      await this.lock(tx, id, viewer);
      await tx.delete(Alert, id);
      return { id };
    });
  }

  private async lock(tx: EntityManager, id: number, viewer: StaffActor): Promise<Alert> {
    const alert = await alertsFor(tx, viewer)
      .andWhere({ id })
      .setLock('for_no_key_update')
      .getOne();
    if (!alert) throw notFound('alert');
    return alert;
  }
}
