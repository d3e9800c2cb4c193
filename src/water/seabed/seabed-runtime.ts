import { Entity, Mesh, MeshInstance, StandardMaterial } from 'playcanvas';
import { useLinearVertexColors } from '../../core/gpu-vertex-colors.ts';
import { isDestroyed } from '../../core/entities.ts';
import type { Host } from '../../core/host.ts';
import type { SeabedSettings } from './attributes.ts';
import { layRocks } from './layout.ts';
import { Skin } from './skin.ts';

const NAME = 'Fathom seabed';

/** The working part of `Seabed`. It keeps a child with the mesh and its collider. */
export class SeabedRuntime {
  private readonly material = new StandardMaterial();
  private floor: Entity | null = null;
  private pieces: Mesh[] = [];
  private built = '';
  private version = -1;

  constructor(private readonly host: Host<SeabedSettings>) {
    useLinearVertexColors(this.material, host.app.graphicsDevice);
    // A clone of the entity comes with a copy of its original's floor.
    for (const copy of host.entity.children.filter(({ name }) => name === NAME)) copy.destroy();
    host.onEnd(() => {
      this.remove();
      this.material.destroy();
    });
    // Not at once: a child that is added while its parent is being enabled is enabled twice.
    host.each('input', () => {
      const settings = host.attributes.refresh();
      if (this.version !== host.attributes.version) this.build(settings);
      this.version = host.attributes.version;
    });
  }

  private build(settings: SeabedSettings): void {
    const { app, entity } = this.host;
    const wanted = JSON.stringify(settings);
    if (wanted === this.built) return;
    this.built = wanted;
    this.remove();
    const { positions, normals, colors, indices, ends } = new Skin(settings, layRocks(settings));
    const mesh = new Mesh(app.graphicsDevice);
    mesh.setPositions(positions);
    mesh.setNormals(normals);
    mesh.setColors(colors);
    mesh.setIndices(indices);
    mesh.update();
    // Each rock is a solid of its own, which is how coral tells it from the sand.
    this.pieces = ends.map((end, i) => {
      const { vertex, index } = ends[i - 1] ?? { vertex: 0, index: 0 };
      const piece = new Mesh(app.graphicsDevice);
      piece.setPositions(positions.slice(3 * vertex, 3 * end.vertex));
      piece.setIndices(indices.slice(index, end.index).map((it) => it - vertex));
      piece.update();
      return piece;
    });
    const floor = (this.floor = new Entity(NAME, app));
    floor.addComponent('render', { meshInstances: [new MeshInstance(mesh, this.material)] });
    floor.addComponent('collision', { type: 'mesh', render: { meshes: this.pieces } });
    floor.addComponent('rigidbody');
    entity.addChild(floor);
  }

  private remove(): void {
    if (this.floor && !isDestroyed(this.floor)) this.floor.destroy();
    this.floor = null;
    for (const piece of this.pieces.splice(0)) piece.destroy();
  }
}
