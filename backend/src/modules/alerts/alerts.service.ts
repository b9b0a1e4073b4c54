import { Injectable } from '@nestjs/common';
import { Any, EntityManager, type FindOptionsWhere, In } from 'typeorm';
import { isKey, type StaffActor } from '../../core/access/actor.js';
import { alertPermissionSql, redirectsMoney } from '../../core/access/alert-permissions.js';
import { isVisibleSql } from '../../core/access/visibility.js';
import type { Appointment } from '../../core/mail/calendar.js';
import { type Subject, subjectColumns } from '../../core/records/subject.js';
import { Clock } from '../../platform/clock.js';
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
import { type AlertKind, ANYONE } from '../../shared/alerts.js';
import type { Fact } from '../../shared/facts.js';
import { KIND_OF } from './alert-kinds.js';
import { alertOwnerIn } from './alert-owner.js';
import type {
  BulkEditAlertsDto,
  CreateAlertDto,
  EditedAlertsDto,
  UpdateAlertDto,
} from './alert.dto.js';
import {
  Alert,
  ALERT_TYPES,
  type AlertType,
  mailingOf,
  MAILINGS,
  sentAtOf,
} from './alert.entity.js';
import { AlertMailer } from './mailing/alert-mailer.js';

const BY_OWNER = byInteger(`(${alertOwnerIn('row')})`);

export const ALERT_LIST: ListSpec = {
  name: 'alerts',
  sort: ['alertType'],
  filters: {
    alertType: byChoice('row.alert_type', ALERT_TYPES),
    isSent: byFlag(`(${sentAtOf('row')}) IS NOT NULL`),
    mailing: byChoice(`(${mailingOf('row')})`, MAILINGS),
    isDismissed: byFlag('row.is_dismissed'),
    leadId: byInteger('row.lead_id'),
    assignedTo: {
      ...BY_OWNER,
      expects: `${BY_OWNER.expects} or ${ANYONE}`,
      accepts: (value) => value === ANYONE || BY_OWNER.accepts(value),
      condition: (values) =>
        `'${ANYONE}' = ANY(CAST(${values} AS text[])) OR CAST(${BY_OWNER.sql} AS text) = ANY(CAST(${values} AS text[]))`,
    },
  },
  search: eachIndexed(['row.message', 'row.email']),
};

/**
 * The alerts that a staff member may read. A mention is for its own member alone, and
 * the warning of new bank details is for people, so that no key can remove it.
 */
export const alertsFor = (db: EntityManager, viewer: StaffActor) =>
  db
    .createQueryBuilder(Alert, 'row')
    .where(isVisibleSql(viewer, alertPermissionSql('row')))
    .andWhere(`(row.alert_type <> 'mention' OR row.owner_id = :viewerId)`, { viewerId: viewer.id })
    .andWhere(isKey(viewer) ? `NOT ${redirectsMoney('row')}` : 'true');

export interface NewAlert {
  alertType: AlertType;
  message: string;
  email?: string | null;
  about?: Subject;
  /** For one that is a particular member's, such as a sender's. Otherwise it goes with its record. */
  owner?: number | null;
  /** Shown in the mail, so that it can be acted on from a phone. */
  facts?: Fact[];
  /** Where it leads, for one that is about no record. */
  path?: string;
  /** For one that is more urgent than others of its type. */
  kind?: AlertKind;
  cause?: string;
  /** Goes with the mail as a calendar invitation. That mail goes at once, whatever anyone has chosen. */
  appointment?: Appointment;
}

@Injectable()
export class AlertsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly mailer: AlertMailer,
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
    { about, owner, facts = [], appointment, path, kind, ...rest }: NewAlert,
  ): Promise<number> {
    const alert = { ...rest, facts, path: path ?? null };
    const id = await insertRow(tx, Alert, {
      ...alert,
      ownerId: owner,
      ...subjectColumns(about),
      ...stamps(this.clock.now()),
    });
    await this.mailer.announce(
      tx,
      { ...alert, id, about, appointment },
      kind ?? KIND_OF[alert.alertType],
    );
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
      return findRow(tx, Alert, id, 'alert');
    });
  }

  /** Those that the viewer may not read, or that are so already, are passed over. */
  editMany({ ids, isDismissed }: BulkEditAlertsDto, viewer: StaffActor): Promise<EditedAlertsDto> {
    return inTransaction(this.db, async (tx) => {
      const changed = await alertsFor(tx, viewer)
        .select('row.id', 'id')
        .andWhere({ id: Any(ids), isDismissed: !isDismissed })
        .orderBy('row.id')
        .setLock('for_no_key_update')
        .getRawMany<{ id: number }>();
      const id = Any(changed.map((one) => one.id));
      await tx.update(Alert, { id }, { isDismissed, updatedAt: this.clock.now() });
      return { count: changed.length, changed };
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
