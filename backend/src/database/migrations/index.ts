import { Spine1798156800000 } from './1798156800000-spine.js';

/** Oldest first. A released migration is never edited: add another. */
export const MIGRATIONS = [Spine1798156800000];
