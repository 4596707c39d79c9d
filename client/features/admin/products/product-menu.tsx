import { ActionIcon, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Outputs } from '#client/api/trpc.ts';
import { links } from '#shared/routes.ts';
import classes from './products.module.css';
import { actionLabels, type SimpleAction } from './use-bulk-change.ts';
import { useDeleteProduct } from './use-delete-product.ts';

type Product = Outputs['admin']['products']['list']['rows'][number];

interface ProductMenuProps {
  product: Product;
  onEdit: () => void;
  onChange: (action: SimpleAction) => void;
}

export function ProductMenu({ product, onEdit, onChange }: ProductMenuProps): ReactNode {
  const deleteProduct = useDeleteProduct();

  return (
    <Menu
      position="bottom-end"
      shadow="md"
      withInitialFocusPlaceholder={false}
      classNames={{ item: classes.menuItem }}
    >
      <Menu.Target>
        <ActionIcon
          variant="subtle"
          color="gray"
          size={44}
          className={classes.menu}
          aria-label={`Actions for ${product.title}`}
        >
          <IconDots size={20} stroke={1.5} aria-hidden />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={onEdit}>Edit</Menu.Item>
        {!product.isDraft && (
          <Menu.Item component={Link} to={links.item(product)}>
            View in the Shop
          </Menu.Item>
        )}
        {actionsFor(product).map((action) => (
          <Menu.Item key={action} onClick={() => onChange(action)}>
            {actionLabels[action]}
          </Menu.Item>
        ))}
        <Menu.Divider />
        <Menu.Item color="red.7" onClick={() => void deleteProduct(product)}>
          Delete
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

function actionsFor({ availability, claim, isDraft }: Product): SimpleAction[] {
  const visibility = isDraft ? 'publish' : 'hide';
  if (availability === 'held') return [];
  if (availability === 'available') return [visibility, 'markSoldElsewhere'];
  return claim ? [visibility] : [visibility, 'relist'];
}
