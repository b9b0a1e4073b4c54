/** What a module declares about each of its tables, for search, import, export, merging and privacy. */
import type { Type } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { EditableRow } from '../../platform/database/columns.js';
import { snakeCase } from '../../platform/database/naming.js';
import type { SearchedColumn } from '../../platform/database/search-text.js';
import type { Permission } from '../../shared/permissions.js';
import { type ExportColumn, exportColumnsOf } from './export-columns.js';
import type { Field, FieldType, ImportTarget } from './field.js';
import type { MergeDefinition } from './merging.js';
import { type Content, partOf, type PersonalData } from './personal-data.js';
import type { SubjectType } from './subject.js';

/** Its SQL calls the table's row `row`. */
export interface RecordDefinition {
  table: string;
  /** For a table outside Firstday's own schema. */
  schema?: (db: EntityManager) => Promise<string>;
  /** What staff call one row. */
  noun: string;
  /** For a record with a page of its own: SQL for its title, and for the id of its client. */
  page?: { type: SubjectType; title: string; clientId?: string };
  /** The columns that a trigger folds into `search_text`. */
  search?: SearchedColumn[];
  export?: { name: string; columns: ExportColumn[] };
  personalData: PersonalData;
}

export type ExportedRecord = RecordDefinition & Required<Pick<RecordDefinition, 'export'>>;

export type ImportedValues = Partial<Record<string, string | number | boolean | string[] | Date>>;

interface KindOptions {
  entity: Type<EditableRow & { notes: string | null }>;
  table: string;
  noun: 'lead' | 'client' | 'candidate';
  path: string;
  permission: Permission;
  /** The column by which history, alerts and mail refer to one. */
  subjectColumn: string;
  /** The field that it is known by. */
  nameField: string;
  /** SQL for the id of its client. */
  clientId?: string;
  /** In the order that an export has them. */
  fields: Field[];
  import: {
    /** Columns that are not fields, but help to fill one. */
    helpers: ImportTarget[];
    /** What a new record has where its row says nothing. */
    defaults: (values: ImportedValues) => ImportedValues;
  };
  /** The export's columns after those of the fields. */
  alsoExported?: ExportColumn[];
  merge: MergeDefinition;
  personalData: PersonalData;
}

/** What an import needs to know of a kind. Roles have this much, though they cannot be merged. */
export interface ImportKind extends Pick<
  KindOptions,
  | 'table'
  | 'path'
  | 'permission'
  | 'subjectColumn'
  | 'nameField'
  | 'fields'
  | 'import'
  | 'alsoExported'
> {
  noun: KindOptions['noun'] | 'role';
}

/** A kind of record that can also be imported, merged and checked for duplicates. */
export interface RecordKind extends KindOptions, Omit<ExportedRecord, 'noun'> {
  nameColumn: string;
  search: SearchedColumn[];
}

const CONTENTS: Partial<Record<FieldType, Content>> = {
  text: 'text',
  longText: 'text',
  list: 'text',
  url: 'text',
  abn: 'generated',
  email: 'address',
  phone: 'phone',
  choice: 'generated',
};

/** An ABN is searched as a phone is, so that it matches however it is spaced. */
const MARKS: Partial<Record<FieldType, string>> = { phone: ':phone', abn: ':phone', list: ':list' };

const searchedColumnOf = ({ column, type }: Field): SearchedColumn => column + (MARKS[type] ?? '');

/** Works out a kind's search, export and personal data from its fields. */
export function defineKind(options: KindOptions): RecordKind {
  const { noun, fields, nameField, clientId, alsoExported = [], personalData } = options;
  const nameColumn = snakeCase(nameField);
  const contents = fields.flatMap(({ column, type }) =>
    CONTENTS[type] ? [[column, CONTENTS[type]] as const] : [],
  );
  return {
    ...options,
    nameColumn,
    page: { type: noun, title: `row.${nameColumn}`, clientId },
    search: fields.filter(({ isSearched }) => isSearched).map(searchedColumnOf),
    export: { name: `${noun}s`, columns: exportColumnsOf(fields, alsoExported) },
    personalData: {
      ...personalData,
      partOf: partOf({ [noun]: 'row.id' }),
      columns: {
        ...Object.fromEntries(contents),
        [nameColumn]: 'name',
        search_text: 'derived',
        ...personalData.columns,
      },
    },
  };
}

/** Which way of knowing a person a field is, if any. */
export function identityIn({ nameField }: RecordKind, { name, type }: Field) {
  if (name === nameField) return 'name';
  return type === 'email' || type === 'phone' ? type : undefined;
}

/** Returns a table's name as SQL needs it. */
export const tableNameOf = async (db: EntityManager, { table, schema }: RecordDefinition) =>
  schema ? `${await schema(db)}.${table}` : table;
