import { Entity, type AppBase, type Asset, type ContainerResource, type Template } from 'playcanvas';

/** What a loaded container, template or render asset holds, outside the scene. Any other asset gives an empty entity. */
export function instantiateModel(app: AppBase, asset: Asset): Entity {
  // A container with no file loads as an empty object.
  const container = asset.resource as Partial<ContainerResource>;
  if (container.instantiateRenderEntity) return container.instantiateRenderEntity();
  if (asset.type === 'template') return (asset.resource as Template).instantiate();
  const entity = new Entity(asset.name, app);
  if (asset.type === 'render') entity.addComponent('render', { type: 'asset', asset: asset.id });
  return entity;
}
