import { In } from 'typeorm';
import {
  FULL_NAME,
  EMAIL,
  PHONE,
  LOCATION,
  NOTES,
  CREATED_AT,
  IMPORT_HELPERS,
  UNSUBSCRIBED,
} from '../../core/records/common-fields.js';
import * as column from '../../core/records/export-columns.js';
import { searched, field, importTarget } from '../../core/records/field.js';
import { latest } from '../../core/records/merging.js';
import { defineKind } from '../../core/records/record-definition.js';
import { TAGS } from '../../core/tags/tags.js';
import { WORK_RESULT, type WorkResult } from '../../shared/checks.js';
import { unsubscribedAtOf } from '../leads/marketing/mail-preference.entity.js';
import { toCandidateDto } from './candidate.dto.js';
import { Candidate, CANDIDATE_STATUSES } from './candidate.entity.js';
import { latestCheck } from './checks/right-to-work/check.entity.js';
import { joinSkills } from './skills/join-skills.js';

export const CANDIDATE_RECORD = defineKind({
  entity: Candidate,
  table: 'candidates',
  noun: 'candidate',
  path: 'api/admin/candidates',
  permission: 'hiring.manage',
  subjectColumn: 'candidate_id',
  nameField: 'fullName',
  fields: [
    searched(FULL_NAME),
    searched(EMAIL),
    searched(PHONE),
    LOCATION,
    searched(
      field('skills', 'Skills', 'list', 'key skills, skill, skill set', { merge: joinSkills }),
    ),
    searched(
      field(
        'experience',
        'Experience',
        'longText',
        `experience summary, summary, background, current role, job title, position, organization title,
    organization 1 title, headline`,
      ),
    ),
    field(
      'yearsExperience',
      'Years of experience',
      'years',
      'years, experience years, years exp, yrs experience, yrs exp, yrs',
    ),
    field('currentSalary', 'Current salary', 'salary', 'current pay, current package'),
    field(
      'expectedSalary',
      'Expected salary',
      'salary',
      'salary expectation, salary expectations, desired salary, salary expected, salary',
    ),
    field('noticePeriod', 'Notice period', 'text', 'notice, notice required'),
    field(
      'resumeUrl',
      'Resume link',
      'url',
      'resume, cv, cv url, cv link, url, profile url, linkedin, linkedin url, linkedin profile',
    ),
    field('status', 'Status', 'choice', '', { choices: CANDIDATE_STATUSES }),
    NOTES,
    CREATED_AT,
    searched(TAGS),
  ],
  import: {
    helpers: [
      ...IMPORT_HELPERS,
      importTarget(
        'employer',
        'Employer',
        'company, current employer, current company, company name, organization, organization name, organization 1 name',
      ),
      UNSUBSCRIBED,
    ],
    defaults: () => ({ status: 'available', skills: [] }),
  },
  alsoExported: [
    column.time('Consented to marketing', 'row.consented_at'),
    column.time('Unsubscribed', unsubscribedAtOf('row')),
    column.time('Agreed to be kept', 'row.keep_agreed_at'),
    column.time('Took back agreement to be kept', 'row.keep_revoked_at'),
    column.text(
      'Right to work',
      latestCheck('result', 'row.id'),
      (result: WorkResult) => WORK_RESULT[result],
    ),
    column.date('Right to work expires', latestCheck('expires_on', 'row.id')),
  ],
  merge: {
    rules: {
      // Consent was given for one address, and does not pass to another.
      consentedAt: { follows: 'email' },
      consentSource: { follows: 'email' },
      keepAgreedAt: latest,
      keepRevokedAt: latest,
    },
    // Their last word on being kept stands.
    finish: ({ keepAgreedAt, keepRevokedAt }) =>
      latest(keepRevokedAt, keepAgreedAt) === keepRevokedAt
        ? { keepAgreedAt: null }
        : { keepRevokedAt: null },
  },
  personalData: {
    columns: { folded_skills: 'derived', folded_location: 'derived', consent_source: 'generated' },
    own: {
      where: 'row.id = ANY(:candidateIds)',
      summary: 'candidates',
      download: async ({ tx, ids }) => ({
        candidates: (await tx.findBy(Candidate, { id: In(ids) })).map(toCandidateDto),
      }),
    },
  },
});
