import type { ReactNode } from 'react';
import { Inbox } from '#client/features/messages/inbox.tsx';
import { BlockButton } from '../buyers/block-button.tsx';
import { Panel } from '../panel/panel.tsx';

export default function MessagesTab(): ReactNode {
  return (
    <Panel title="Messages">
      <Inbox side="seller" buyerActions={(buyer) => <BlockButton buyer={buyer} />} />
    </Panel>
  );
}
