import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull } from 'typeorm';
import type { StaffActor } from '../../../core/access/actor.js';
import { Config } from '../../../platform/config/config.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import { type AlertChannel, type AlertKind, KINDS } from '../../../shared/alerts.js';
import { kindsFor } from '../alert-kinds.js';
import type { AlertChoicesDto, ChooseAlertsDto } from './choices.dto.js';
import { AlertChoice, GatheredAlert } from './mailing.entities.js';

@Injectable()
export class ChoicesService {
  constructor(
    private readonly db: EntityManager,
    private readonly config: Config,
  ) {}

  /** For a member who has not chosen. */
  usualFor(kind: AlertKind): AlertChannel {
    return this.config.hasQuietAlerts ? KINDS[kind].usual : 'at_once';
  }

  async get({ id: staffId, level }: StaffActor, db = this.db): Promise<AlertChoicesDto> {
    const chosen = await db.findBy(AlertChoice, { staffId });
    return {
      choices: kindsFor(level).map((kind) => ({
        kind,
        channel: chosen.find((one) => one.kind === kind)?.channel ?? this.usualFor(kind),
      })),
      gathersBursts: this.config.hasQuietAlerts,
    };
  }

  /** Alerts that are waiting follow the new choice. */
  choose({ choices }: ChooseAlertsDto, member: StaffActor): Promise<AlertChoicesDto> {
    return inTransaction(this.db, async (tx) => {
      for (const { kind, channel } of choices) {
        if (!kindsFor(member.level).includes(kind))
          throw new FieldErrors({
            choices: `Your access level gets no alerts of the kind ${kind}`,
          });
        await tx.upsert(AlertChoice, { staffId: member.id, kind, channel }, ['staffId', 'kind']);
        const waiting = { staffId: member.id, kind, mailId: IsNull() };
        if (channel === 'console') await tx.delete(GatheredAlert, waiting);
        else await tx.update(GatheredAlert, waiting, { isForDigest: channel === 'digest' });
      }
      return this.get(member, tx);
    });
  }
}
