import type { Type } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';

const RESPONSE_FIELDS = Symbol('responseFields');

interface ResponseFieldOptions {
  description?: string;
  nullable?: boolean;
  optional?: boolean;
  enum?: readonly string[];
  format?: string;
  /** For a number that is not always whole. */
  decimal?: boolean;
}

type Example = string | number | boolean | Date | string[] | Date[];

export const EXAMPLE_TIME = new Date('2027-01-14T22:30:00.000Z');

/** Declares a field of a response by an example of its value, or by the DTO (or list) it holds. */
export function ResponseField(
  sample: Example | Type | [Type],
  { optional, decimal, ...options }: ResponseFieldOptions = {},
): PropertyDecorator {
  return (target, key) => {
    const schema = { ...schemaOf(sample, decimal), ...options, required: !optional };
    ApiProperty(schema as ApiPropertyOptions)(target, key);
    Presented(target, key);
  };
}

/** Makes `present` copy a field. One that `ResponseField` cannot describe needs it by itself. */
export const Presented: PropertyDecorator = (target, key) => {
  Reflect.defineMetadata(RESPONSE_FIELDS, [...responseFields(target), key], target);
};

function schemaOf(sample: Example | Type | [Type], decimal = false) {
  if (typeof sample === 'function') return { type: sample };
  if (sample instanceof Date) {
    return { type: 'string', format: 'date-time', example: sample.toISOString() };
  }
  if (Array.isArray(sample)) {
    if (sample[0] instanceof Date) {
      const example = [sample[0].toISOString()];
      return { type: 'array', items: { type: 'string', format: 'date-time' }, example };
    }
    return typeof sample[0] === 'function' ? { type: sample } : { type: [String], example: sample };
  }
  const isInteger = typeof sample === 'number' && !decimal;
  return { type: isInteger ? 'integer' : typeof sample, example: sample };
}

const responseFields = (prototype: object) =>
  (Reflect.getMetadata(RESPONSE_FIELDS, prototype) ?? []) as string[];

type Fields = Record<string, unknown>;

/** Copied for each response, since V8 stores an object more slowly if its fields are added one by one. */
const blanks = new Map<Type, [blank: Fields, fields: string[]]>();

function blankOf(dto: Type) {
  let known = blanks.get(dto);
  if (!known) {
    const fields = responseFields(dto.prototype as object);
    known = [Object.fromEntries(fields.map((field) => [field, undefined])), fields];
    blanks.set(dto, known);
  }
  return known;
}

/**
 * Copies the fields that a DTO declares and no others, so that an entity never reaches a caller.
 * Those in `worked` take the place of the source's, which is quicker than spreading both into one.
 */
export function present<T extends object>(dto: Type<T>, source: NoInfer<T>): T;
export function present<T extends object, Worked extends keyof T>(
  dto: Type<T>,
  source: NoInfer<Omit<T, Worked>>,
  worked: { [Field in Worked]: NoInfer<T>[Field] },
): T;
export function present(dto: Type, source: Fields, worked?: Fields): Fields {
  const [blank, fields] = blankOf(dto);
  const response = { ...blank };
  for (const field of fields) response[field] = source[field];
  for (const field in worked) if (field in blank) response[field] = worked[field];
  return response;
}

/** A base for a DTO whose fields are declared in a loop, from a table that also gives their type. */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- it only carries the type
export const FieldsOf = <Fields extends object>() => class {} as Type<Fields>;

export class IdDto {
  @ResponseField(42) id: number;
}

export class RecordDto extends IdDto {
  @ResponseField(EXAMPLE_TIME) createdAt: Date;

  @ResponseField(EXAMPLE_TIME, {
    description: 'Send it back with an edit, to be told of a conflict.',
  })
  updatedAt: Date;
}

export class SuccessDto {
  @ResponseField(true) success: boolean;
  @ResponseField('Done.') message: string;
}
