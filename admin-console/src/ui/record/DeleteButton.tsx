import { DeleteDialog, type Deletion } from './DeleteDialog';
import { DeleteIcon } from './DeleteIcon';

export function DeleteButton({ isSmall, ...deletion }: Deletion & { isSmall?: boolean }) {
  return (
    <DeleteIcon
      name={deletion.name}
      isSmall={isSmall}
      dialog={(close) => <DeleteDialog {...deletion} onClose={close} />}
    />
  );
}
