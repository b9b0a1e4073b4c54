import { In } from 'typeorm';
import * as column from '../../core/records/export-columns.js';
import { HELD, partOf } from '../../core/records/personal-data.js';
import type { ExportedRecord, RecordDefinition } from '../../core/records/record-definition.js';
import { INTRODUCTION_KIND, type IntroductionKind } from '../../shared/shortlists.js';
import { CANDIDATE_COLUMN } from '../jobs/job-role.record.js';
import { IS_OF_THEIR_MATCH, PART_OF_MATCH } from '../shortlists/match.record.js';
import { toIntroductionDto } from './introductions/introduction.dto.js';
import { withParties } from './introductions/introductions.service.js';
import { Presentation } from './presentation.entity.js';

export const PRESENTATION_RECORD: RecordDefinition = {
  table: 'presentations',
  noun: 'presentation',
  personalData: {
    columns: {
      pitch: 'text',
      location: 'text',
      skills: 'text',
      pay_expectation: 'text',
      notice: 'text',
      checks: 'generated',
      email: 'address',
      phone: 'phone',
      consent: 'generated',
    },
    partOf: PART_OF_MATCH,
    own: {
      where: IS_OF_THEIR_MATCH,
      download: async ({ tx, ids }) => ({
        presentations: await tx.findBy(Presentation, { id: In(ids) }),
      }),
    },
  },
};

export const INTRODUCTION_RECORD: ExportedRecord = {
  table: 'introductions',
  noun: 'introduction',
  export: {
    name: 'introductions',
    columns: [
      column.ID,
      column.time('When', 'row.created_at'),
      column.text('What', 'row.kind', (kind: IntroductionKind) => INTRODUCTION_KIND[kind]),
      CANDIDATE_COLUMN,
      column.text('Client', 'client.company_name'),
      column.text('Role', 'row.role_title'),
      column.text('By', 'row.actor_name'),
      column.text('Detail', 'row.detail'),
    ],
  },
  personalData: {
    columns: { role_title: 'text', kind: 'generated', actor_name: 'text', detail: 'text' },
    staffColumns: ['actor_name'],
    partOf: partOf({ client: 'row.client_company_id' }),
    own: {
      where: 'row.candidate_id = ANY(:candidateIds)',
      // Without the addresses of the client's people.
      download: async ({ tx, ids }) => ({
        introductions: (await withParties(tx).where(HELD, { ids }).getMany()).map((one) => ({
          ...toIntroductionDto(one),
          detail: undefined,
        })),
      }),
    },
  },
};
