import { createParamDecorator } from '@nestjs/common';
import { requestOf } from '../../platform/http/request.js';
import { CANDIDATE_FIELDS, CLIENT_FIELDS, type Field, LEAD_FIELDS } from './fields.js';

/** A kind of record that can be imported, merged and checked for duplicates. */
export interface RecordKind {
  noun: 'lead' | 'client' | 'candidate';
  path: string;
  table: string;
  /** The column by which history, alerts and mail refer to one. */
  subjectColumn: string;
  /** The field that it is known by. */
  nameField: string;
  nameColumn: string;
  fields: Field[];
}

export const LEADS: RecordKind = {
  noun: 'lead',
  path: 'api/leads',
  table: 'leads',
  subjectColumn: 'lead_id',
  nameField: 'fullName',
  nameColumn: 'full_name',
  fields: LEAD_FIELDS,
};

export const CLIENTS: RecordKind = {
  noun: 'client',
  path: 'api/admin/client-companies',
  table: 'client_companies',
  subjectColumn: 'client_company_id',
  nameField: 'companyName',
  nameColumn: 'company_name',
  fields: CLIENT_FIELDS,
};

export const CANDIDATES: RecordKind = {
  noun: 'candidate',
  path: 'api/admin/candidates',
  table: 'candidates',
  subjectColumn: 'candidate_id',
  nameField: 'fullName',
  nameColumn: 'full_name',
  fields: CANDIDATE_FIELDS,
};

const KINDS = [LEADS, CLIENTS, CANDIDATES];

/** One route under each kind's own path. `@Kind()` tells the handler which was called. */
export const under = (route: string, kinds = KINDS) => kinds.map(({ path }) => `${path}/${route}`);

export const Kind = createParamDecorator((_: unknown, context) => {
  const { path } = requestOf(context).route as { path: string };
  return KINDS.find((kind) => path.startsWith(`/${kind.path}/`));
});
