import { SearchDialog } from '../../../features/search/SearchDialog';
import { useAllCommands } from './useAllCommands';

export function Palette({
  onClose,
  onShortcuts,
}: {
  onClose: () => void;
  onShortcuts: () => void;
}) {
  return <SearchDialog commands={useAllCommands(onShortcuts)} onClose={onClose} />;
}
