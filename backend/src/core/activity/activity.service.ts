import { Injectable } from '@nestjs/common';
import { EntityManager, type FindOptionsWhere, MoreThan } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { findPage } from '../../platform/listing/page.js';
import { MINUTE } from '../../shared/dates.js';
import type { StaffActor } from '../access/actor.js';
import { type Subject, subjectColumns } from '../records/subject.js';
import { activityFor } from './activity-visibility.js';
import { Activity } from './activity.entity.js';

/** Reads history. It is written by publishing an event. */
@Injectable()
export class ActivityService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  list(query: ListQuery, viewer: StaffActor) {
    return findPage(activityFor(this.db, viewer), query);
  }

  /** Whether a record has had an entry like this within the last minute. */
  hasJustHad(
    tx: EntityManager,
    subject: Subject,
    entry: FindOptionsWhere<Activity>,
  ): Promise<boolean> {
    return tx.existsBy(Activity, {
      ...entry,
      ...subjectColumns(subject),
      createdAt: MoreThan(this.clock.in(-MINUTE)),
    });
  }
}
