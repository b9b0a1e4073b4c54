import { Injectable } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import type { Holding, Person } from '../../core/records/personal-data.js';
import { RecordRegistry } from '../../core/records/record-registry.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { present } from '../../platform/http/dto.js';
import { BinnedService, type RequestKind } from './binned.service.js';
import { MentionsService } from './mentions.service.js';
import { findOwnRows } from './own-rows.js';
import { HoldingsDto, PersonalDataDto } from './privacy.dto.js';
import { mentionsForDownload } from './review.js';

/** Reads what is held on a person. Each record definition supplies its own part. */
@Injectable()
export class HoldingsService {
  constructor(
    private readonly db: EntityManager,
    private readonly binned: BinnedService,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly mentions: MentionsService,
    private readonly modules: ModuleRef,
    private readonly records: RecordRegistry,
    private readonly settings: SettingsService,
  ) {}

  summary(kind: RequestKind, id: number): Promise<HoldingsDto> {
    return this.binned.read(kind, id, (tx, { person }) => this.count(tx, person));
  }

  async count(tx: EntityManager, person: Person): Promise<HoldingsDto> {
    const parts = {};
    for (const { record, ids } of await findOwnRows(tx, this.records.all, person)) {
      const summary = record.personalData.own?.summary;
      Object.assign(
        parts,
        typeof summary === 'string'
          ? { [summary]: ids.length }
          : await summary?.(this.holding(tx, person, ids)),
      );
    }
    return present(HoldingsDto, parts as HoldingsDto);
  }

  async download(start: RequestKind, id: number, actor: Actor): Promise<PersonalDataDto> {
    const found = await this.binned.person(start, id);
    const live = await this.mentions.survey(this.db, found, () => undefined);
    return this.binned.read(start, id, async (tx, { person, kind, bin }) => {
      const survey = await this.mentions.withBinned(tx, live, bin);
      // A referee or contact has no history of their own, and a deleted record's is closed.
      const subject =
        start.noun === 'referee' || start.noun === 'contact' || start.noun === 'deleted'
          ? undefined
          : { type: start.noun, id, label: person.fullName };
      const noun = start === kind ? kind.noun : `deleted ${kind.noun}`;
      await this.events.publish(tx, { type: 'person.downloaded', subject, actor, data: { noun } });
      const own = await findOwnRows(tx, this.records.all, person);
      const parts = {};
      for (const { record, ids } of own)
        Object.assign(
          parts,
          await record.personalData.own?.download?.(this.holding(tx, person, ids)),
        );
      return present(PersonalDataDto, {
        about: person.fullName,
        heldBy: (await this.settings.get('business', tx)).tradingName,
        preparedAt: this.clock.now(),
        ...parts,
        mentions: mentionsForDownload(await this.mentions.places(tx, person, survey, own)),
      } as PersonalDataDto);
    });
  }

  private holding(tx: EntityManager, person: Person, ids: number[]): Holding {
    return {
      tx,
      ids,
      person,
      now: this.clock.now(),
      get: (service) => this.modules.get(service, { strict: false }),
    };
  }
}
