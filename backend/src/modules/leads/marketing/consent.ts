import { type EntityManager, JsonContains } from 'typeorm';
import type { Lead } from '../lead.entity.js';
import { Submission } from '../submission.entity.js';

/** Whether a lead ticked the box, or made an enquiry from their address. Asking for the guide is neither. */
export const hasLeadConsented = async (tx: EntityManager, { id, email, consentedAt }: Lead) =>
  consentedAt !== null ||
  tx.existsBy(Submission, { leadId: id, kind: 'contact', answers: JsonContains({ email }) });
