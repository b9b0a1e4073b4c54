import type { About } from '@firstday/backend/about';
import { LIMITS } from '@firstday/backend/limits';
import { count } from '@firstday/backend/text';
import { api, messageOf } from '../../api/http';
import { useAction } from '../../ui/useAction';

async function add(file: File, about?: About) {
  if (file.size > LIMITS.messageMegabytes * 1e6)
    throw new Error(`The file is larger than the limit of ${LIMITS.messageMegabytes} MB.`);
  const record = about && { aboutType: about.type, aboutId: String(about.id) };
  return api.post('/api/admin/messages/import', { form: { ...record, file } });
}

/** Adds saved emails. One that is refused does not stop the rest. */
export const useEmlImport = (onAdded: (conversationId: number) => void, about?: About) =>
  useAction(
    async (files: File[]) => {
      const [results, refusals] = [[], []] as [Awaited<ReturnType<typeof add>>[], string[]];
      for (const file of files) {
        await add(file, about).then(
          (result) => results.push(result),
          (error: unknown) => refusals.push(`${file.name}: ${messageOf(error)}`),
        );
      }
      if (refusals.length > 0) throw new Error(refusals.join(' '));
      return results;
    },
    {
      failure: 'Not every email was added',
      success: (results) =>
        results.length === 1
          ? results[0]?.message
          : `${count(results.filter(({ outcome }) => outcome === 'stored').length, 'new email')} added`,
      onDone(results) {
        const id = results.at(-1)?.conversationId;
        if (id) onAdded(id);
      },
    },
  );
