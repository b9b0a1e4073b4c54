import { type ContextType, type ReactNode, use, useEffect, useMemo, useState } from 'react';
import {
  matchPath,
  type Path,
  type To,
  UNSAFE_LocationContext as LocationContext,
  UNSAFE_NavigationContext as NavigationContext,
  UNSAFE_RouteContext as RouteContext,
} from 'react-router-dom';
import { openIn, withOpen } from '../../ui/panel/address';

type Navigation = ContextType<typeof NavigationContext>;

/** It outlasts the screen, whose last calls can fail after the address has changed. */
let lastOpen: string | undefined;

/** A screen that finds the session ended tells the sign-in page where to come back to. */
function returningToPanel(state: unknown): unknown {
  const { nextSearch } = (state ?? {}) as { nextSearch?: string };
  if (nextSearch === undefined) return state;
  return { ...(state as object), nextSearch: withOpen(nextSearch, lastOpen) };
}

/** A change of filter or page is made from an address with no panel, and must not close it. */
function keepingPanel({ navigator, ...rest }: Navigation): Navigation {
  const isHere = (to: Partial<Path>) =>
    matchPath(`${rest.basename}${to.pathname ?? ''}`, location.pathname) !== null;
  function keep(to: To): To {
    const key = openIn(location.search);
    if (!key || typeof to === 'string' || !isHere(to) || openIn(to.search ?? '')) return to;
    return { ...to, search: withOpen(to.search ?? '', key) };
  }
  return {
    ...rest,
    navigator: {
      ...navigator,
      push: (to, state, options) => navigator.push(keep(to), returningToPanel(state), options),
      replace: (to, state, options) =>
        navigator.replace(keep(to), returningToPanel(state), options),
    },
  };
}

/**
 * Gives a screen the address without the panel's record. Every link and nearly every hook of
 * react-admin follows the address, so opening a record would otherwise redraw its whole list.
 */
export function UnmovedByPanel({ children }: { children: ReactNode }) {
  const navigation = use(NavigationContext);
  const route = use(RouteContext);
  const address = use(LocationContext);
  const now = { address, route, children };
  const [seen, setSeen] = useState({ last: address.location, shown: now });
  if (seen.last !== address.location) {
    const [before, after] = [seen.last, address.location];
    const isPanelOnly =
      before.pathname === after.pathname &&
      openIn(before.search) !== openIn(after.search) &&
      withOpen(before.search, undefined) === withOpen(after.search, undefined);
    setSeen({ last: after, shown: isPanelOnly ? seen.shown : now });
  }

  useEffect(() => {
    lastOpen = openIn(address.location.search);
  }, [address]);

  const { shown } = seen;
  const keeping = useMemo(() => keepingPanel(navigation), [navigation]);
  return useMemo(() => {
    const { location, navigationType } = shown.address;
    const search = withOpen(location.search, undefined);
    return (
      <NavigationContext value={keeping}>
        <LocationContext value={{ location: { ...location, search }, navigationType }}>
          <RouteContext value={shown.route}>{shown.children}</RouteContext>
        </LocationContext>
      </NavigationContext>
    );
  }, [keeping, shown]);
}
