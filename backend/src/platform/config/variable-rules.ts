/** The decorators that check the environment's variables. */
import { Transform } from 'class-transformer';
import { IsDefined, isInt, IsOptional, ValidateBy, ValidateIf } from 'class-validator';
import { LIMITS } from '../../shared/limits.js';

/** `$property` and `$value` in the message are filled in. A value that may hold a password is left out. */
export const Rule = (name: string, validate: (value: never) => boolean, message: string) =>
  ValidateBy({ name, validator: { validate } }, { message });

/** The first of several that fails is reported. */
export const InTurn =
  (...rules: PropertyDecorator[]): PropertyDecorator =>
  (target, key) => {
    for (const rule of rules) rule(target, key);
  };

export const Optional = (...rules: PropertyDecorator[]) => InTurn(IsOptional(), ...rules);

export const WholeNumber = (min: number, max: number = LIMITS.integerMax) =>
  Optional(
    Transform(({ value }: { value: string }) =>
      /^\s*\d+\s*$/.test(value) ? Number(value) : value,
    ),
    Rule(
      'wholeNumber',
      (value: number) => isInt(value) && value >= min && value <= max,
      `$property must be a whole number from ${min} to ${max}, not "$value".`,
    ),
  );

export const startsWith = (text: string, schemes: string[]) =>
  schemes.some((scheme) => text.startsWith(`${scheme}://`));

export const Address = (...schemes: string[]) =>
  Rule(
    'address',
    (text: string) => URL.canParse(text) && startsWith(text, schemes),
    `$property must be an address that starts with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}.`,
  );

/** Required once any of `names` is set. */
export const RequiredWith =
  (names: string[], message: string): PropertyDecorator =>
  (target, key) => {
    ValidateIf((all: Record<string, unknown>) => names.some((name) => all[name] !== undefined))(
      target,
      key,
    );
    IsDefined({ message })(target, key);
  };

export const isOrigin = (text: string) =>
  URL.canParse(text) && new URL(text).href === `${new URL(text).origin}/`;

export const isSecureOrLocal = (text: string) =>
  !text.startsWith('http://') ||
  (URL.canParse(text) && ['127.0.0.1', '[::1]', 'localhost'].includes(new URL(text).hostname));
