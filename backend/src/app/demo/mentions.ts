import type { INestApplication } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { NotesService } from '../../data-tools/notes/notes.service.js';
import { Lead } from '../../modules/leads/lead.entity.js';
import { LEAD_RECORD } from '../../modules/leads/lead.record.js';

/** A colleague leaves a note for the account that the demo signs in to. */
export async function playMentions(
  app: INestApplication,
  writer: StaffActor,
  reader: StaffActor,
): Promise<void> {
  const { id } = await app.get(EntityManager).findOneByOrFail(Lead, { fullName: 'Bec Sullivan' });
  const note = `@${reader.name} she asked whether the fee covers a second hire. Could you ring her?`;
  await app.get(NotesService).add({ type: 'record', kind: LEAD_RECORD, id }, note, writer);
}
