import { HttpException, NotFoundException } from '@nestjs/common';
import { ApiPropertyOptional } from '@nestjs/swagger';
import pg from 'pg';
import { QueryFailedError } from 'typeorm';
import { Shown } from './dto.js';

export class ErrorDto {
  @Shown(400) statusCode: number;
  @Shown('Full name is required', { description: 'A sentence for people.' }) message: string;

  @ApiPropertyOptional({
    type: 'object',
    additionalProperties: { type: 'string' },
    example: { fullName: 'Full name is required' },
    description: 'What is wrong with each field, when fields are at fault.',
  })
  errors?: Record<string, string>;
}

/** A refusal that names the fields at fault, so that a form can show each beside its input. */
export class FieldErrors extends HttpException {
  constructor(
    readonly errors: Record<string, string>,
    status = 400,
  ) {
    super([...new Set(Object.values(errors))].join('. '), status);
  }
}

export const notFound = (noun: string) =>
  new NotFoundException(`That ${noun} does not exist or has been removed.`);

export function databaseErrorOf(error: unknown): { code?: string; constraint?: string } {
  if (error instanceof pg.DatabaseError) return error;
  return error instanceof QueryFailedError ? (error.driverError as { code?: string }) : {};
}

/**
 * Gives the caller the refusal that belongs to a violated constraint. Leaving the check to the
 * database keeps it true under a race.
 */
export async function explainViolations<T>(
  work: Promise<T>,
  refusals: Record<string, () => HttpException>,
): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw refusals[databaseErrorOf(error).constraint ?? '']?.() ?? error;
  }
}
