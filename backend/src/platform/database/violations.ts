import type { HttpException } from '@nestjs/common';
import pg from 'pg';
import { QueryFailedError } from 'typeorm';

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
