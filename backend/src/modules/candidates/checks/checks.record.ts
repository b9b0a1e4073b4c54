import { In } from 'typeorm';
import { partOf } from '../../../core/records/personal-data.js';
import type { RecordDefinition } from '../../../core/records/record-definition.js';
import { present } from '../../../platform/http/dto.js';
import { CandidateDocument } from './documents/document.entity.js';
import { Referee } from './references/referee.entity.js';
import { toRefereeDto } from './references/reference.dto.js';
import { ReferenceRequest } from './references/request.entity.js';
import { RightToWorkCheckDto } from './right-to-work/check.dto.js';
import { RightToWorkCheck } from './right-to-work/check.entity.js';

const ON_THEIR_PAGE = partOf({ candidate: 'row.candidate_id' });
const IS_ABOUT_THEM = 'row.candidate_id = ANY(:candidateIds)';
const held = (ids: number[]) => ({ where: { id: In(ids) }, order: { id: 'ASC' } }) as const;

/** The same with or without a country code. */
const lastDigitsOf = (phone: string) => `right(regexp_replace(${phone}, '[^0-9]', '', 'g'), 9)`;

/** A referee who was only phoned may have no address. */
const IS_BY_THEM = `row.full_name = ANY(:names) AND (row.email = ANY(:emails)
  OR nullif(${lastDigitsOf('row.phone')}, '') IN (
    SELECT ${lastDigitsOf('theirs')} FROM unnest(CAST(:phones AS text[])) theirs))`;

const DOCUMENT_RECORD: RecordDefinition = {
  table: 'candidate_documents',
  noun: 'document',
  personalData: {
    columns: { name: 'text', kind: 'generated', media_type: 'generated', sha256: 'generated' },
    partOf: ON_THEIR_PAGE,
    own: {
      where: IS_ABOUT_THEM,
      summary: 'documents',
      async download({ tx, ids }) {
        const documents = await tx.find(CandidateDocument, {
          ...held(ids),
          select: {
            id: true,
            createdAt: true,
            kind: true,
            name: true,
            mediaType: true,
            bytes: true,
          },
        });
        return {
          documents: documents.map(({ bytes, ...document }) => ({
            ...document,
            base64: bytes.toString('base64'),
          })),
        };
      },
    },
  },
};

const RIGHT_TO_WORK_RECORD: RecordDefinition = {
  table: 'right_to_work_checks',
  noun: 'right-to-work check',
  personalData: {
    columns: { note: 'text', method: 'generated', result: 'generated' },
    partOf: ON_THEIR_PAGE,
    own: {
      where: IS_ABOUT_THEM,
      summary: 'rightToWorkChecks',
      download: async ({ tx, ids }) => ({
        rightToWorkChecks: (await tx.find(RightToWorkCheck, held(ids))).map((check) =>
          present(RightToWorkCheckDto, check),
        ),
      }),
    },
  },
};

const REFERENCE_REQUEST_RECORD: RecordDefinition = {
  table: 'reference_requests',
  noun: 'request to name referees',
  personalData: {
    columns: { email: 'address', token: 'generated', status: 'generated' },
    partOf: ON_THEIR_PAGE,
    own: {
      where: IS_ABOUT_THEM,
      download: async ({ tx, ids }) => ({
        referenceRequests: await tx.find(ReferenceRequest, {
          ...held(ids),
          select: { id: true, askedAt: true, email: true, wanted: true, status: true },
        }),
      }),
    },
  },
};

const REFEREE_RECORD: RecordDefinition = {
  table: 'referees',
  noun: 'reference',
  personalData: {
    columns: {
      full_name: 'text',
      email: 'address',
      phone: 'phone',
      organisation: 'text',
      worked_together: 'text',
      strengths: 'text',
      improvements: 'text',
      comments: 'text',
      relationship: 'generated',
      would_rehire: 'generated',
      status: 'generated',
      token: 'generated',
    },
    partOf: ON_THEIR_PAGE,
    own: {
      where: `${IS_ABOUT_THEM} OR row.id = ANY(:refereeIds) OR (${IS_BY_THEM})`,
      summary: 'references',
      download: async ({ tx, ids, person, now }) => ({
        references: (await tx.find(Referee, held(ids))).map((referee) => {
          const whole = toRefereeDto(referee, now);
          if (!person.candidateIds.includes(referee.candidateId)) return whole;
          // The candidate does not get what was said in confidence, or a reason for declining.
          const { id, createdAt, fullName, organisation, relationship, status, answeredAt } = whole;
          const known = { id, createdAt, fullName, organisation, relationship, status, answeredAt };
          return referee.isConfidential && answeredAt
            ? { ...known, withheld: 'The referee answered in confidence.' }
            : { ...known, reference: whole.reference };
        }),
      }),
    },
  },
};

export const CHECK_RECORDS = [
  DOCUMENT_RECORD,
  RIGHT_TO_WORK_RECORD,
  REFERENCE_REQUEST_RECORD,
  REFEREE_RECORD,
];
