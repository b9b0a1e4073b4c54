import { api } from '../../api/http';

/** The likeliest first. */
export async function placesLike(text?: string | null) {
  const q = text?.trim();
  return q ? api.get('/api/admin/places', { query: { q } }) : [];
}
