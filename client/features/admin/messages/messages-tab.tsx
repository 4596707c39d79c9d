import type { ReactNode } from 'react';
import { Inbox } from '#client/features/messages/inbox.tsx';
import { BlockButton } from '../buyers/block-button.tsx';
import { Panel } from '../panel/panel.tsx';
import { ScopeSwitch } from '../panel/scope-switch.tsx';
import { useHomeScope } from '../panel/use-home-scope.ts';
import { useHome } from '../panel/use-home.ts';

export default function MessagesTab(): ReactNode {
  const { nameOf } = useHome();
  const scope = useHomeScope();
  return (
    <Panel title="Messages">
      <ScopeSwitch kind="messages" />
      <Inbox
        side="seller"
        homes={{ ...scope, nameOf }}
        buyerActions={(buyer) => <BlockButton buyer={buyer} />}
      />
    </Panel>
  );
}
