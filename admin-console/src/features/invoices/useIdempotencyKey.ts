import { useState } from 'react';
import { newRequestKey } from '../../api/request-keys';

/** One for the life of a dialog, so that saving again after a lost reply adds nothing. */
export const useIdempotencyKey = (): string => useState(newRequestKey)[0];
