import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { Response } from 'express';
import { EntityManager } from 'typeorm';
import {
  DATABASE_AWAY,
  DATABASE_BUSY,
  DATABASE_FULL,
  isAnswering,
  isConnectionFailure,
  isDiskFull,
  isTimeOut,
} from '../../platform/database/availability.js';
import { lostRace, RACE_LOST } from '../../platform/database/transaction.js';
import { type ErrorDto, FieldErrors } from '../../platform/http/errors.js';
import { describeError } from './logging.js';

const SORRY = `<!doctype html><html lang="en-AU"><meta name="viewport" content="width=device-width">
<title>Back shortly</title><body style="margin:20vh 2rem;font-family:sans-serif;text-align:center">
<h1>We’ll be back shortly</h1><p>This page cannot be shown just now. Please try again in a minute.</p>`;

/** Gives every failure the one shape, and keeps the details of an unexpected one to the log. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  constructor(private readonly db: EntityManager) {}

  async catch(error: unknown, host: ArgumentsHost): Promise<void> {
    const response = host.switchToHttp().getResponse<Response>();
    const body = await this.describe(error);
    // For the request's line in the log.
    if (body.statusCode >= 500) response.locals.failure = describeError(error);
    if (response.headersSent) {
      response.destroy();
      return;
    }
    if (body.statusCode === 503) response.set('Retry-After', '5');
    response.status(body.statusCode);
    const isForPerson = body.statusCode >= 500 && !response.req.originalUrl.startsWith('/api/');
    if (isForPerson) response.type('html').send(SORRY);
    else response.type('json').json(body);
  }

  private async describe(error: unknown): Promise<ErrorDto> {
    if (error instanceof HttpException) {
      const errors = error instanceof FieldErrors ? error.errors : undefined;
      return { statusCode: error.getStatus(), message: error.message, errors };
    }
    if (lostRace(error)) return { statusCode: 409, message: RACE_LOST };
    if (isTimeOut(error)) return { statusCode: 503, message: DATABASE_BUSY };
    if (isDiskFull(error)) return { statusCode: 503, message: DATABASE_FULL };
    if (isConnectionFailure(error) || !(await isAnswering(this.db)))
      return { statusCode: 503, message: DATABASE_AWAY };
    return { statusCode: 500, message: 'Something went wrong on our side. Please try again.' };
  }
}
