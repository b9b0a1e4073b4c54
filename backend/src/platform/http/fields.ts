/** Each decorator here cleans, validates and documents one field of a request. */
import { applyDecorators, type Type as Class } from '@nestjs/common';
import { ApiProperty, PartialType } from '@nestjs/swagger';
import { Transform, Type } from 'class-transformer';
import * as is from 'class-validator';
import { isCalendarDate } from '../../shared/dates.js';
import { fieldLabel, isInCents } from '../../shared/field-labels.js';
import { LIMITS } from '../../shared/limits.js';
import { formatMoney, readDollars } from '../../shared/money.js';
import { addressesIn, cleanEmail, EMAIL_RULES, isEmailAddress } from '../email-address.js';
import { EXAMPLE_TIME } from './dto.js';

interface FieldOptions {
  description?: string;
  /** May be left out. */
  optional?: boolean;
  /** May be left out, or cleared with null or blank text. */
  nullable?: boolean;
  /** Shown when the value is missing or of the wrong kind, in place of the stock sentence. */
  message?: string;
}

const says = (problem: string, message?: string, each = false): is.ValidationOptions => ({
  each,
  message: message ?? (({ property }) => `${fieldLabel(property)} ${problem}`),
});
const figure = (value: number) => value.toLocaleString('en-AU');

function field(
  { description, optional, nullable }: FieldOptions,
  schema: object,
  rules: PropertyDecorator[],
  clean: (value: unknown) => unknown = (value) => value,
) {
  const required = !optional && !nullable;
  return applyDecorators(
    ApiProperty({ ...schema, description, nullable, required }),
    Transform(({ value }) => {
      const cleaned = clean(value);
      return nullable && cleaned === '' ? null : cleaned;
    }),
    is.ValidateIf((_, value) => (value === undefined ? required : value !== null || !nullable)),
    ...rules,
  );
}

const onText = (clean: (text: string) => unknown) => (value: unknown) =>
  typeof value === 'string' ? clean(value) : value;
const asLines = onText((text) => text.toWellFormed().replace(/\r\n?/g, '\n').trim());
const asOneLine = onText((text) => text.toWellFormed().replace(/\s+/g, ' ').trim());

const textRules = (max: number, each = false) => [
  is.IsString(says('must be text', undefined, each)),
  is.MaxLength(max, says(`must be at most ${figure(max)} characters`, undefined, each)),
  // PostgreSQL cannot store this character.
  is.NotContains('\0', says('must not contain a NUL character', undefined, each)),
];

interface TextOptions extends FieldOptions {
  max?: number;
  /** Keeps line breaks, and allows as much text as a note. */
  long?: boolean;
  mayBeBlank?: boolean;
}

export function TextField(example: string, options: TextOptions = {}) {
  const { long, max = long ? LIMITS.longText : LIMITS.shortText, mayBeBlank, message } = options;
  const presence = mayBeBlank ? [] : [is.IsNotEmpty(says('is required', message))];
  return field(
    options,
    { type: 'string', maxLength: max, example },
    [...presence, ...textRules(max)],
    long ? asLines : asOneLine,
  );
}

export function TextListField(
  example: string[],
  options: FieldOptions & { min?: number; max?: number; longest?: number } = {},
) {
  const { min = 0, max = 100, longest = LIMITS.shortText } = options;
  return field(
    options,
    { type: [String], example },
    [
      is.IsArray(says('must be a list')),
      is.ArrayMinSize(min, says(`must have at least ${min} entry`)),
      is.ArrayMaxSize(max, says(`must have at most ${max} entries`)),
      ...textRules(longest, true),
    ],
    (value) => (Array.isArray(value) ? [...new Set(value.map(asOneLine))].filter(isFilled) : value),
  );
}
const isFilled = (value: unknown) => value !== '';

export function EmailField(example: string, options: FieldOptions = {}) {
  const message = options.message ?? 'Please enter a valid email';
  return field(
    options,
    { type: 'string', format: 'email', maxLength: LIMITS.email, example },
    [
      is.IsString({ message }),
      ...textRules(LIMITS.email),
      is.IsEmail({ ...EMAIL_RULES }, { message }),
    ],
    onText(cleanEmail),
  );
}

/** One address or a few, in one text. */
export function EmailsField(example: string, options: FieldOptions = {}) {
  const most = LIMITS.billingAddresses;
  const description = `Up to ${most} addresses, separated by commas.`;
  return field(
    { description, ...options },
    { type: 'string', example },
    [
      ...textRules(most * (LIMITS.email + 2)),
      Satisfies(
        (text: string) => addressesIn(text).length <= most,
        `must be at most ${most} addresses`,
      ),
      is.ValidateBy(
        {
          name: 'emails',
          validator: { validate: (text: string) => addressesIn(text).every(isEmailAddress) },
        },
        { message: 'Please enter a valid email' },
      ),
    ],
    onText((text) => addressesIn(text).join(', ')),
  );
}

export function EmailListField(options: FieldOptions & { min?: number } = {}) {
  const { min = 0 } = options;
  const clean = onText(cleanEmail);
  return field(
    options,
    { type: 'array', items: { type: 'string', format: 'email' }, example: ['jo@example.com'] },
    [
      is.IsArray(says('must be a list of email addresses')),
      is.ArrayMinSize(min, says(`must have at least ${min} address`)),
      is.ArrayMaxSize(LIMITS.recipients, says(`must have at most ${LIMITS.recipients} addresses`)),
      ...textRules(LIMITS.email, true),
      is.IsEmail({ ...EMAIL_RULES }, says('must be valid email addresses', undefined, true)),
    ],
    (value) => (Array.isArray(value) ? [...new Set(value.map(clean))] : value),
  );
}

export function UrlField(example: string, options: FieldOptions = {}) {
  const rule = { protocols: ['http', 'https'], require_protocol: true, require_tld: false };
  return field(
    options,
    { type: 'string', maxLength: LIMITS.url, example },
    [...textRules(LIMITS.url), is.IsUrl(rule, says('must start with https:// or http://'))],
    asOneLine,
  );
}

export function PasswordField(options: FieldOptions & { min: number }) {
  return field(options, { type: 'string', format: 'password', example: 'a long pass phrase' }, [
    is.MinLength(
      options.min,
      says(
        options.min > 1 ? `must be at least ${options.min} characters` : 'is required',
        options.message,
      ),
    ),
    ...textRules(LIMITS.passwordMax),
  ]);
}

interface NumberOptions extends FieldOptions {
  min: number;
  max: number;
  /** An amount in dollars, which may have cents. */
  dollars?: boolean;
  /** Takes text such as `$85,000.00` too, to the nearest dollar. */
  isSalary?: boolean;
}

export function NumberField(example: number, options: NumberOptions) {
  const { min, max, dollars, isSalary, message } = options;
  const limit =
    (side: string, value: number) =>
    ({ property }: is.ValidationArguments) => {
      const amount = isInCents(property)
        ? formatMoney(value)
        : `${dollars ? '$' : ''}${figure(value)}`;
      return `${fieldLabel(property)} must be ${side} ${amount}`;
    };
  const hasWholeCents = (value: number) => Number(value.toFixed(2)) === value;
  return field(
    options,
    { type: dollars ? 'number' : 'integer', minimum: min, maximum: max, example },
    [
      dollars
        ? is.IsNumber({}, says('must be a number', message))
        : is.IsInt(says('must be a whole number', message)),
      is.Min(min, { message: message ?? limit('at least', min) }),
      is.Max(max, { message: limit('at most', max) }),
      Satisfies(hasWholeCents, 'must have at most two decimals'),
    ],
    onText((text) => {
      const amount = isSalary ? readDollars(text) : undefined;
      return amount === undefined ? text : Math.round(amount);
    }),
  );
}

export const IdField = (options: FieldOptions = {}) =>
  NumberField(1, { ...options, min: 1, max: LIMITS.integerMax });

/** An optional one may be empty. */
export const IdListField = (max: number = LIMITS.bulk, options: FieldOptions = {}) =>
  field(options, { type: 'array', items: { type: 'integer' }, example: [1, 2, 3] }, [
    options.optional
      ? is.IsArray(says('must be a list of ids'))
      : is.ArrayNotEmpty(says('must be a list of at least one id')),
    is.ArrayMaxSize(max, says(`must name at most ${figure(max)} records`)),
    is.IsInt(says('must be whole numbers', undefined, true)),
    is.Min(1, says('must be ids', undefined, true)),
    is.Max(LIMITS.integerMax, says('must be ids', undefined, true)),
  ]);

export const DateField = (options: FieldOptions) =>
  field(options, { type: 'string', format: 'date', example: '2027-03-01' }, [
    Satisfies(isCalendarDate, 'must be a date such as 2027-03-01'),
  ]);

const isInstant = (value: unknown) =>
  is.isRFC3339(value) &&
  isCalendarDate(String(value).slice(0, 10)) &&
  !Number.isNaN(Date.parse(String(value)));
const AN_INSTANT = `a date and time such as ${EXAMPLE_TIME.toISOString()}`;
const INSTANT = { type: 'string', format: 'date-time' };

export const InstantField = (options: FieldOptions = {}) =>
  field(options, { ...INSTANT, example: EXAMPLE_TIME.toISOString() }, [
    Satisfies(isInstant, `must be ${AN_INSTANT}`),
  ]);

export const InstantListField = (
  max: number,
  { min = 1, ...options }: FieldOptions & { min?: 0 | 1 } = {},
) =>
  field(options, { type: 'array', items: INSTANT, example: [EXAMPLE_TIME.toISOString()] }, [
    is.ArrayMinSize(min, says(`must be a list of ${min ? 'at least one time' : 'times'}`)),
    is.ArrayMaxSize(max, says(`must have at most ${max} entries`)),
    Satisfies((times: unknown[]) => times.every(isInstant), `must each be ${AN_INSTANT}`),
  ]);

export const TimeZoneField = (options: FieldOptions = {}) =>
  applyDecorators(
    TextField('Australia/Perth', options),
    Satisfies(is.isTimeZone, 'must be a time zone, such as Australia/Perth'),
  );

export const TrapField = () =>
  TextField('', { nullable: true, long: true, description: 'A trap for bots: leave it empty.' });

export const SalaryField = (example: number) =>
  NumberField(example, {
    min: 0,
    max: LIMITS.salaryMax,
    nullable: true,
    isSalary: true,
    description: 'Whole dollars a year.',
  });

export const NotesField = () =>
  TextField('Call back after lunch on Tuesday.', {
    long: true,
    nullable: true,
    description: 'Text that differs from the latest note is added as a new note.',
  });

export function ChoiceField(choices: readonly string[], options: FieldOptions = {}) {
  return field(options, { type: 'string', enum: choices, example: choices[0] }, [
    is.IsIn(choices, says(`must be one of: ${choices.join(', ')}`, options.message)),
  ]);
}

export const ChoiceListField = (choices: readonly string[], options: FieldOptions = {}) =>
  field(
    options,
    { type: 'array', items: { type: 'string', enum: choices }, example: [choices[0]] },
    [
      is.IsArray(says('must be a list')),
      is.IsIn(choices, says(`must each be one of: ${choices.join(', ')}`, undefined, true)),
    ],
  );

export const FlagField = (options: FieldOptions = { optional: true }) =>
  field(options, { type: 'boolean', example: false }, [
    is.IsBoolean(says('must be true or false')),
  ]);

export function ObjectField(dto: Class, options: FieldOptions = {}) {
  return field(options, { type: dto }, [
    is.IsObject(says('must be an object')),
    is.ValidateNested(says('must be an object')),
    Type(() => dto),
  ]);
}

/** An object whose fields the service checks. */
export const FreeObjectField = (example: object, options: FieldOptions = {}) =>
  field(
    options,
    { type: Object, additionalProperties: true, example },
    [is.IsObject(says('must be an object'))],
    (value) => value && JSON.parse(JSON.stringify(value), (_, inner) => wellFormed(inner)),
  );
const wellFormed = onText((text) => text.toWellFormed());

export function ObjectListField(dto: Class, options: FieldOptions & { min: number; max: number }) {
  return field(options, { type: [dto] }, [
    is.IsArray(says('must be a list')),
    is.ArrayMinSize(options.min, says(`must have at least ${options.min} entry`)),
    is.ArrayMaxSize(options.max, says(`must have at most ${options.max} entries`)),
    is.IsObject(says('must be a list of objects', undefined, true)),
    is.ValidateNested(says('must be a list of objects')),
    Type(() => dto),
  ]);
}

/** A further rule. Write it above the field's own decorator, so that it sees a checked value. */
export const Satisfies = (validate: (value: never) => boolean, problem: string) =>
  is.ValidateBy({ name: problem, validator: { validate } }, says(problem));

/** The same, for a rule that words its own refusal. */
export const Refuses = (problemOf: (value: never) => string | undefined) =>
  is.ValidateBy(
    { name: 'refuses', validator: { validate: (value: never) => problemOf(value) === undefined } },
    { message: ({ value }) => problemOf(value as never) ?? '' },
  );

export const UpdatedAtField = () =>
  field(
    { optional: true, description: 'If the record has been edited since, the response is 409.' },
    { type: 'string', format: 'date-time', example: EXAMPLE_TIME.toISOString() },
    [is.IsRFC3339(says('must be a date and time'))],
  );

/** The body of an edit: any of a DTO's fields, and the `updatedAt` that the editor last saw. */
export function EditOf<T extends object>(dto: Class<T>) {
  class Edit extends PartialType(dto as Class<object>, { skipNullProperties: false }) {
    @UpdatedAtField() updatedAt?: string;
  }
  return Edit as Class<Partial<T> & { updatedAt?: string }>;
}
