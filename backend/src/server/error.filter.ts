import {
  type ArgumentsHost,
  Catch,
  type ExceptionFilter,
  HttpException,
  Logger,
} from '@nestjs/common';
import type { Response } from 'express';
import { databaseErrorOf, type ErrorDto, FieldErrors } from '../common/errors.js';

const FOREIGN_KEY_VIOLATION = '23503';
const DEADLOCK = '40P01';

/** Gives every failure the one shape, and keeps the details of an unexpected one to the log. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  private readonly logger = new Logger('Request');

  catch(error: unknown, host: ArgumentsHost): void {
    const response = host.switchToHttp().getResponse<Response>();
    const body = this.describe(error);
    if (response.headersSent) response.destroy();
    else response.status(body.statusCode).type('json').json(body);
  }

  private describe(error: unknown): ErrorDto {
    if (error instanceof HttpException) {
      const errors = error instanceof FieldErrors ? error.errors : undefined;
      return { statusCode: error.getStatus(), message: error.message, errors };
    }
    // Both mean that another action got to a related record first.
    const { code } = databaseErrorOf(error);
    if (code === FOREIGN_KEY_VIOLATION || code === DEADLOCK) {
      const message = 'Someone else changed a related record at the same moment. Please try again.';
      return { statusCode: 409, message };
    }
    this.logger.error(error instanceof Error ? error.stack : String(error));
    return { statusCode: 500, message: 'Something went wrong on our side. Please try again.' };
  }
}
