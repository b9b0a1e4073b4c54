import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { flagged, judgedBy } from './answers.js';
import type { Application } from './application.entity.js';

const ANSWERED = `
  SELECT id, answers FROM applications WHERE job_role_id = $1 AND answers <> '[]'
  ORDER BY id FOR NO KEY UPDATE`;

const FLAG = `
  UPDATE applications SET answers = judged.answers, misses_must_have = judged."missesMustHave"
  FROM jsonb_to_recordset($1) judged (id integer, answers jsonb, "missesMustHave" boolean)
  WHERE applications.id = judged.id AND applications.answers <> judged.answers`;

/** Keeps applicants' flags in step with their role's must-haves. */
@Injectable()
export class MustHaveFlags {
  @OnEvent('advert.questions_changed')
  async judgeAgain(
    tx: EntityManager,
    { data: { role } }: DomainEvent<'advert.questions_changed'>,
  ): Promise<void> {
    const rows = await tx.query<Pick<Application, 'id' | 'answers'>[]>(ANSWERED, [role.id]);
    const judged = rows.map(({ id, answers }) => ({
      id,
      ...flagged(judgedBy(role.questions, answers)),
    }));
    await tx.query(FLAG, [JSON.stringify(judged)]);
  }
}
