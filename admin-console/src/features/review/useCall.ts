import type { ReviewDto } from '@firstday/backend/api';
import type { Stage } from '@firstday/backend/pipeline';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { isOnAnothersRecord } from '../applications/identity';
import { screenQuery, useHasAnswers } from '../phone-screens/useScreen';

/** The phone screen of the person in view. It is open at To call, and elsewhere when asked for. */
export function useCall(review: ReviewDto | undefined, stage: Stage | undefined) {
  const id = review && !isOnAnothersRecord(review.application) ? review.application.id : null;
  const atRest = { id, isAskedFor: false, isTyping: false };
  const [state, setState] = useState(atRest);
  if (state.id !== id) setState(atRest);

  const isOpen = id !== null && (stage === 'to_call' || state.isAskedFor);
  const { data: screen } = useQuery(screenQuery(isOpen ? id : null));
  return {
    isOpen,
    isBooked: screen?.booking?.status === 'booked',
    hasAnswers: useHasAnswers(screen),
    /** It outlasts a click on the resume, so that the next words typed decide nothing. */
    isTyping: state.isTyping,
    start: id === null ? undefined : () => setState({ id, isAskedFor: true, isTyping: true }),
    pause: () => setState({ ...state, isTyping: false }),
    close: () => setState(atRest),
  };
}

export type Call = ReturnType<typeof useCall>;
