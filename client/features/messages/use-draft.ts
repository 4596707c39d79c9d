import { createStore, useStore } from '@mantine/store';

const drafts = createStore<Partial<Record<string, string>>>({});

/** What has been typed but not sent. It is still there when its thread is opened again. */
export function useDraft(key: string): [string, (edit: (typed: string) => string) => void] {
  return [
    useStore(drafts)[key] ?? '',
    (edit) => drafts.setState((all) => ({ ...all, [key]: edit(all[key] ?? '') })),
  ];
}
