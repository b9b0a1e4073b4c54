import type { INestApplication } from '@nestjs/common';
import { EntityManager, IsNull } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { ApiKeysService } from '../../modules/api-keys/api-keys.service.js';
import { toLeadDto } from '../../modules/leads/lead.dto.js';
import { Lead } from '../../modules/leads/lead.entity.js';
import { DeliveryQueue } from '../../modules/webhooks/sending/delivery-queue.js';
import { Outcomes } from '../../modules/webhooks/sending/outcomes.js';
import { newSigningSecret } from '../../modules/webhooks/sending/signing.js';
import { Webhook } from '../../modules/webhooks/webhook.entity.js';
import type { MovableClock } from '../../platform/clock.js';
import { stamps } from '../../platform/database/editing.js';
import { Encryption } from '../../platform/database/encryption.js';
import { DAY } from '../../shared/dates.js';

const TAKEN = { statusCode: 200, error: null, response: '{"ok":true}' };
const BUSY = { statusCode: 503, error: 'Its server answered with error 503', response: 'Busy' };

/** A key that nobody holds, and a webhook with an invented log. It is paused, so the demo sends nothing. */
export async function playOtherTools(
  app: INestApplication,
  clock: MovableClock,
  owner: StaffActor,
) {
  const db = app.get(EntityManager);
  await app.get(ApiKeysService).create({ name: 'Accounts sync', role: 'bookkeeper' }, owner);
  const webhook = await db.save(
    db.create(Webhook, {
      ...stamps(clock.in(-20 * DAY)),
      url: 'https://hooks.example.com/firstday',
      description: 'Posts to the team’s chat',
      events: ['lead.created', 'proposal.signed', 'invoice.paid'],
      secret: app.get(Encryption).encrypt(newSigningSecret()),
      isActive: false,
      createdBy: owner.id,
    }),
  );

  const now = clock.now();
  const latest = {
    where: { setAsideAt: IsNull() },
    order: { createdAt: 'DESC' },
    take: 5,
  } as const;
  for (const [index, lead] of (await db.find(Lead, latest)).toReversed().entries()) {
    clock.set(lead.createdAt);
    const payload = { data: toLeadDto(lead), about: { leadId: lead.id } };
    const [id = 0] = await app.get(DeliveryQueue).write(db, [webhook.id], 'lead.created', payload);
    for (const answer of index === 2 ? [BUSY, TAKEN] : [TAKEN]) {
      const attempt = { ...answer, at: clock.now().toISOString(), milliseconds: 90 + index * 17 };
      await app.get(Outcomes).store(webhook, id, attempt);
      clock.advance(5_000);
    }
  }
  clock.set(now);
}
