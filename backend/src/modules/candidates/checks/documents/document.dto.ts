import { EXAMPLE_TIME, IdDto, present, ResponseField } from '../../../../platform/http/dto.js';
import {
  ChoiceField,
  NumberField,
  Satisfies,
  UpdatedAtField,
} from '../../../../platform/http/fields.js';
import {
  DOCUMENT_KINDS,
  type DocumentKind,
  IDENTITY_KINDS,
  RETENTION,
} from '../../../../shared/checks.js';
import { DAY } from '../../../../shared/dates.js';
import type { CandidateDocument } from './document.entity.js';

export class AddDocumentDto {
  @ChoiceField(DOCUMENT_KINDS) kind: DocumentKind;
}

export class DocumentDto extends IdDto {
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField('identity', { enum: DOCUMENT_KINDS }) kind: DocumentKind;
  @ResponseField('Passport.jpg') name: string;
  @ResponseField('image/jpeg') mediaType: string;
  @ResponseField(482_113, { description: 'In bytes.' }) size: number;
  @ResponseField('/api/admin/documents/42/file') url: string;
  @ResponseField(EXAMPLE_TIME, {
    nullable: true,
    description: 'When Settings will have it removed.',
  })
  removeAt: Date | null;
}

export function toDocumentDto(document: CandidateDocument, keptDays: number | null): DocumentDto {
  const { id, createdAt, kind, name, mediaType, size } = document;
  const isRemoved = keptDays !== null && IDENTITY_KINDS.includes(kind);
  return present(DocumentDto, {
    ...{ id, createdAt, kind, name, mediaType, size },
    url: `/api/admin/documents/${id}/file`,
    removeAt: isRemoved ? new Date(createdAt.getTime() + keptDays * DAY) : null,
  });
}

const PERIODS = [...RETENTION.keys()];

export class UpdateDocumentSettingsDto {
  @Satisfies((days: number) => RETENTION.has(days), `must be one of: ${PERIODS.join(', ')}`)
  @NumberField(90, {
    min: Math.min(...PERIODS),
    max: Math.max(...PERIODS),
    nullable: true,
    description: `Days from when each was added: ${PERIODS.join(', ')}. Null keeps them.`,
  })
  identityDocumentDays?: number | null;

  @UpdatedAtField() updatedAt?: string;
}

export class RetentionChoiceDto {
  @ResponseField(90) days: number;
  @ResponseField(12, { description: 'How many are already older, and would go at once.' })
  due: number;
}

export class DocumentSettingsDto {
  @ResponseField(90, { nullable: true }) identityDocumentDays: number | null;
  @ResponseField(40, { description: 'Visas among them.' }) identityDocuments: number;
  @ResponseField([RetentionChoiceDto]) choices: RetentionChoiceDto[];
  @ResponseField(EXAMPLE_TIME) updatedAt: Date;
}
