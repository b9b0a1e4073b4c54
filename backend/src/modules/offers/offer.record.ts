import { In } from 'typeorm';
import type { RecordDefinition } from '../../core/records/record-definition.js';
import { IS_OF_THEIR_MATCH, PART_OF_MATCH } from '../shortlists/match.record.js';
import { Offer } from './offer.entity.js';

export const OFFER_RECORD: RecordDefinition = {
  table: 'offers',
  noun: 'offer',
  personalData: {
    columns: { terms: 'text', status: 'generated' },
    partOf: PART_OF_MATCH,
    own: {
      where: IS_OF_THEIR_MATCH,
      download: async ({ tx, ids }) => ({ offers: await tx.findBy(Offer, { id: In(ids) }) }),
    },
  },
};
