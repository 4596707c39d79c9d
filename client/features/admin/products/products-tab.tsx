import { Button, Text, Title } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { LoadingState } from '#client/ui/states.tsx';
import { links } from '#shared/routes.ts';
import { ProductsView } from './products-view.tsx';

const views = [
  {
    name: 'box',
    title: 'Box it, price it',
    intro: 'Drag a box around a piece, type its title and price, and press Enter.',
    View: lazy(async () => ({ default: (await import('../listing/box-view.tsx')).BoxView })),
  },
  {
    name: 'import',
    title: 'Import a spreadsheet',
    intro: 'You see every row, and can fix it, before anything is stored.',
    View: lazy(async () => ({ default: (await import('../imports/import-view.tsx')).ImportView })),
  },
  {
    name: 'tags',
    title: 'Price tags',
    intro: 'Ten to a Letter page. Each code opens its item on a shopper’s phone.',
    View: lazy(async () => ({ default: (await import('../tags/tags-view.tsx')).TagsView })),
  },
];

export function ProductsTab(): ReactNode {
  const [params] = useSearchParams();
  const view = views.find(({ name }) => name === params.get('view'));
  if (!view) return <ProductsView />;

  return (
    <>
      <Button
        component={Link}
        to={links.admin('products')}
        variant="transparent"
        size="compact-sm"
        px={0}
        leftSection={<IconArrowLeft size={16} stroke={1.5} aria-hidden />}
      >
        All products
      </Button>
      <Title key={view.name} ref={startHere} tabIndex={-1} order={2} mt={4} style={{ outline: 0 }}>
        {view.title}
      </Title>
      <Text c="dimmed" mt={4} mb="md">
        {view.intro}
      </Text>
      <Suspense fallback={<LoadingState />}>
        <view.View />
      </Suspense>
    </>
  );
}

/** A view can be opened from the foot of a long list, and begins at its heading all the same. */
function startHere(heading: HTMLElement | null): void {
  heading?.focus();
}
