import { Injectable, type Provider } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { appendRow } from '../../platform/database/prepared.js';
import { findMentions } from '../../shared/mentions.js';
import { can } from '../../shared/permissions.js';
import { staffIdOf } from '../access/actor.js';
import { permissionOfSubject } from '../access/subject-permissions.js';
import { EventBus } from '../events/event-bus.js';
import type { DomainEvent, EventRules } from '../events/event.js';
import { subjectColumns } from '../records/subject.js';
import { SettingsService } from '../settings/settings.service.js';
import { StaffService } from '../staff/staff.service.js';
import { Activity } from './activity.entity.js';

export type HistoryEntry = Pick<Activity, 'kind' | 'summary'> &
  Partial<Pick<Activity, 'body' | 'status' | 'facts' | 'mailId' | 'conversationId'>> & {
    /** Filed under no record, because the event's subject has been deleted. */
    isUnfiled?: boolean;
    /** What staff wrote in it for their colleagues. An `@name` in that notifies one. */
    note?: string | null;
  };

export interface HistoryContext {
  timeZone: () => Promise<string>;
  staffName: (id: number) => Promise<string>;
}

/** What history says of each event: one entry, several, or none. */
export type HistoryRules = EventRules<HistoryContext, HistoryEntry | HistoryEntry[]>;

/** The only writer of history, apart from imports, which write theirs in bulk. */
@Injectable()
export class HistoryWriter {
  constructor(
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
    private readonly staff: StaffService,
  ) {}

  follow(rules: HistoryRules): HistoryRules {
    this.events.subscribeRules(
      rules,
      (tx) => this.contextFor(tx),
      async (tx, event, entries) => {
        for (const entry of [entries].flat()) await this.write(tx, event, entry);
      },
    );
    return rules;
  }

  private contextFor(tx: EntityManager): HistoryContext {
    const names = new Map<number, string>();
    return {
      timeZone: async () => (await this.settings.get('business', tx)).timeZone,
      staffName: async (id) => {
        const name = names.get(id) ?? (await this.staff.get(id, tx)).name;
        names.set(id, name);
        return name;
      },
    };
  }

  private async write(
    tx: EntityManager,
    event: DomainEvent,
    { isUnfiled, note, ...entry }: HistoryEntry,
  ) {
    const { type, subject, actor } = event;
    const body = actor.type === 'staff' ? note : null;
    const mentions = body?.includes('@') ? await this.mentionsIn(tx, body, event) : [];
    await appendRow(tx, Activity, {
      ...entry,
      mentions,
      ...(!isUnfiled && { ...subjectColumns(subject), subjectLabel: subject?.label }),
      event: type,
      actorType: actor.type,
      actorName: actor.name,
      actorId: staffIdOf(actor),
      createdAt: this.clock.now(),
    });
    if (!body) return;
    const ids = mentions.flatMap((one) => (one.outcome === 'notified' && one.staffId) || []);
    const data = { body, mentionedIds: [...new Set(ids)] };
    await this.events.publish(tx, { type: 'note.written', subject, actor, data });
  }

  private async mentionsIn(tx: EntityManager, note: string, { subject, actor }: DomainEvent) {
    const team = (await this.staff.allActive(tx)).map(
      ({ id, firstName, lastName, email, role }) => ({
        ...{ id, firstName, lastName, email },
        canOpen: can(role, permissionOfSubject(subject)),
      }),
    );
    const found = findMentions(note, team, staffIdOf(actor));
    const byText = new Map(
      found.map(({ text, outcome, staffId }) => [text, { text, outcome, staffId }]),
    );
    return [...byText.values()];
  }
}

/** For the `providers` of a module that imports `ActivityModule`. */
export const provideHistory = (rules: HistoryRules): Provider => ({
  provide: Symbol('history'),
  inject: [HistoryWriter],
  useFactory: (writer: HistoryWriter) => writer.follow(rules),
});
