import { PLACEHOLDER } from '@firstday/backend/template-fields';
import type { Node } from '@tiptap/pm/model';
import { Plugin } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { Extension } from '@tiptap/react';

function highlightsIn(doc: Node) {
  const found: Decoration[] = [];
  doc.descendants(({ text = '' }, start) => {
    for (const { index, 0: whole } of text.matchAll(PLACEHOLDER)) {
      const from = start + index;
      found.push(Decoration.inline(from, from + whole.length, { nodeName: 'mark' }));
    }
  });
  return DecorationSet.create(doc, found);
}

/** Highlights each `{{field}}` on screen. The value itself gains no markup. */
export const FieldHighlights = Extension.create({
  name: 'fieldHighlights',
  addProseMirrorPlugins: () => [
    new Plugin({ props: { decorations: ({ doc }) => highlightsIn(doc) } }),
  ],
});
