import { Button } from '@mantine/core';
import { IconScan } from '@tabler/icons-react';
import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { trpc } from '#client/api/trpc.ts';
import { useBasket } from '#client/features/door/use-basket.ts';
import { Loaded } from '#client/features/loading/loaded.tsx';
import { useOnce } from '#client/features/retries/use-once.ts';
import { confirm } from '#client/ui/confirm.ts';
import { Notice } from '#client/ui/notice.tsx';
import { EmptyState } from '#client/ui/states.tsx';
import { toast } from '#client/ui/toast.ts';
import { MAX_CART_ITEMS } from '#shared/item.ts';
import { useChange } from '../panel/use-change.ts';
import { BasketRows } from './basket-rows.tsx';
import classes from './door.module.css';
import { OddPieceDialog } from './odd-piece-dialog.tsx';
import { PieceSearch } from './piece-search.tsx';
import { SaleDone } from './sale-done.tsx';
import { TakePayment } from './take-payment.tsx';

/** One sale in person, from the first piece to the money, for an admin or a helper. */
export function DoorSale({ homeId }: { homeId: string }): ReactNode {
  const basket = useBasket(homeId);
  const [isAddingOdd, setAddingOdd] = useState(false);
  const query = trpc.admin.sales.basket.useQuery(
    { homeId, productIds: basket.productIds },
    { placeholderData: keepPreviousData },
  );
  const { onSettled } = useChange();
  const sale = useOnce(trpc.useUtils().client.admin.sales.record.mutate, {
    keptAs: `door-sale:${homeId}`,
    keptBy: 'browser',
    amend: () => Promise.resolve(tellOfEarlierTry()),
    onSuccess: basket.empty,
    // The buyer is waiting, so the answer does not wait for the takings to reload.
    onSettled: () => void onSettled(),
  });

  // A scan may start the next sale in another tab. This one then stops showing the last sale.
  const { data: done, reset } = sale;
  const isOutdated = done !== undefined && basket.count > 0;
  useEffect(() => {
    if (isOutdated) reset();
  }, [isOutdated, reset]);

  async function startOver(): Promise<void> {
    const isSure = await confirm({
      title: 'Start over?',
      message: 'This empties the sale. Nothing is recorded.',
      confirmLabel: 'Start Over',
    });
    if (!isSure) return;
    basket.empty();
    sale.forget();
    reset();
  }

  if (done) return <SaleDone sale={done} onNext={reset} />;

  return (
    <Loaded query={query} failure="Failed to load the sale.">
      {(found) =>
        found.home.status === 'closed' ? (
          <Notice tone="heed">This home is closed, so nothing more can be sold in it.</Notice>
        ) : (
          <div className={classes.sale}>
            <div className={classes.column}>
              {basket.count === 0 ? (
                <EmptyState
                  icon={<IconScan stroke={1.25} />}
                  title="Scan a price tag"
                  message="Point your phone’s camera at it, and press Sell Here. Or find the piece below."
                />
              ) : (
                <BasketRows
                  basket={basket}
                  pieces={found.pieces}
                  isCurrent={!query.isPlaceholderData}
                />
              )}
              {basket.count < MAX_CART_ITEMS && <PieceSearch homeId={homeId} basket={basket} />}
              <div className={classes.more}>
                <Button
                  variant="default"
                  disabled={basket.count >= MAX_CART_ITEMS}
                  onClick={() => setAddingOdd(true)}
                >
                  Add Odds and Ends
                </Button>
                {basket.count > 0 && (
                  <Button variant="subtle" color="gray" px="xs" onClick={() => void startOver()}>
                    Start Over
                  </Button>
                )}
              </div>
            </div>
            {basket.count > 0 && (
              <TakePayment
                basket={basket}
                found={found}
                isCurrent={!query.isPlaceholderData}
                sale={sale}
              />
            )}
            {isAddingOdd && (
              <OddPieceDialog
                onAdd={(piece) =>
                  basket.fill(({ oddsAndEnds }) => ({ oddsAndEnds: [...oddsAndEnds, piece] }))
                }
                onClose={() => setAddingOdd(false)}
              />
            )}
          </div>
        )
      }
    </Loaded>
  );
}

function tellOfEarlierTry(): void {
  toast.error(
    'Your earlier try went through after all',
    'What you have added or changed since is not part of that sale.',
    { durationMs: 20_000 },
  );
}
