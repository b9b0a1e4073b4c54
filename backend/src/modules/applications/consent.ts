import type { EntityManager } from 'typeorm';
import type { Candidate } from '../candidates/candidate.entity.js';
import { Application } from './application.entity.js';

/** Whether a candidate ticked the box, or applied from their address under their own name. */
export const hasCandidateConsented = async (
  tx: EntityManager,
  { id, email, consentedAt }: Candidate,
) =>
  consentedAt !== null ||
  (email !== null &&
    tx.existsBy(Application, { candidateId: id, email, needsIdentityCheck: false }));
