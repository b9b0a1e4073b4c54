import { useLayoutEffect } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

/** A new screen starts at its top, unless its link says otherwise. Back keeps the browser's place. */
export function useScrollToTop() {
  const location = useLocation();
  const isNew = useNavigationType() === NavigationType.Push;
  const keepsPlace = (location.state as { keepsPlace?: boolean } | null)?.keepsPlace;
  useLayoutEffect(() => {
    if (isNew && !keepsPlace) scrollTo(0, 0);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- A change of filter is the same screen.
  }, [location.pathname]);
}
