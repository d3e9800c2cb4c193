// The build prints this function's source, so it may use nothing from outside itself.

/**
 * Runs in the Editor's console: sets which of Fathom's files load, parses its scripts, then creates each template that the project lacks.
 * @param files the names of all the Editor files
 * @param scripts `{ file, name }` for each script
 * @param templates in the Editor's template format
 * @param graph the rigged character's state graph, which the Editor cannot import from a file
 */
export async function installFathom(editor, files, scripts, templates, graph) {
  const FOLDER = 'Fathom templates';
  const GRAPH = 'Explorer graph';
  /** The Editor never calls back if its connection drops. */
  const PATIENCE_MS = 60_000;
  const { assets, entities } = editor.api.globals;
  const find = (type, name) =>
    assets.list().filter((it) => it.get('type') === type && it.get('name') === name);

  function waitFor(what, check) {
    const deadline = Date.now() + PATIENCE_MS;
    return new Promise(function poll(resolve, reject) {
      const result = check();
      if (result) resolve(result);
      else if (Date.now() < deadline) setTimeout(poll, 50, resolve, reject);
      else reject(new Error(`The Editor did not finish ${what}. Reload it`));
    });
  }

  function checkFiles() {
    const missing = files.filter((file) => find('script', file).length === 0);
    const doubled = files.filter((file) => find('script', file).length > 1);
    if (missing.length === files.length)
      throw new Error("The project has none of Fathom's files. Upload them");
    if (missing.length > 0)
      throw new Error(`The project lacks ${missing.join(', ')}. Upload all of Fathom's files`);
    if (doubled.length > 0) throw new Error(`The project has ${doubled[0]} twice. Delete one copy of Fathom`);
  }

  /** A build holds every file that is preloaded, so the libraries are left to the scripts that import them. */
  function setLoading() {
    const libraries = files.filter((file) => !scripts.some((script) => script.file === file));
    for (const file of libraries) {
      const [asset] = find('script', file);
      for (const flag of ['preload', 'exclude']) if (asset.get(flag)) asset.set(flag, false);
    }
  }

  /** Another version's library may import what this one lacks, which would stop a build. */
  function excludeLeftOvers() {
    const place = String(find('script', 'fathom-core.mjs')[0].get('path'));
    const leftOver = assets.list().filter((asset) => {
      const name = asset.get('name');
      const holdsScript = Object.keys(asset.get('data.scripts') ?? {}).length > 0;
      const looksOurs = /^fathom-.*\.mjs$/.test(name) && String(asset.get('path')) === place;
      return asset.get('type') === 'script' && looksOurs && !files.includes(name) && !holdsScript;
    });
    if (leftOver.length === 0) return;
    for (const asset of leftOver) asset.set('exclude', true);
    const names = leftOver.map((asset) => asset.get('name')).join(', ');
    console.log(
      `Fathom: these are no part of this version, so they are excluded. You can delete them: ${names}`,
    );
  }

  /** Returns the script's attributes, as the Editor now stores them. */
  async function parse({ file, name }) {
    const [asset] = find('script', file);
    let answer = null;
    editor.call('scripts:parse', asset.observer, (error, result) => (answer = { error, result }));
    const { error, result } = await waitFor(`parsing ${file}`, () => answer);
    const script = result?.scripts?.[name];
    const [fault] = [error, ...(result?.scriptsInvalid ?? []), ...(script?.attributesInvalid ?? [])].filter(
      Boolean,
    );
    if (fault || !script) {
      const reason = `${fault?.fileName ? `${fault.fileName}: ` : ''}${fault?.message ?? fault ?? `it has no ${name}`}`;
      throw new Error(
        `Parsing ${file} failed (${reason}). An error in any .mjs file stops it, so correct that`,
      );
    }
    const stored = () => asset.get(`data.scripts.${name}.attributes`);
    await waitFor(`saving ${file}`, () => Object.keys(script.attributes).every((it) => stored()?.[it]));
    return stored();
  }

  /** The inspector needs a value for every attribute, and a template holds only those that it changes. */
  function valueOf(attribute, given, newIds) {
    const { type, array, schema } = attribute;
    if (type === 'entity') return array ? (given ?? []).map((id) => newIds[id]) : (newIds[given] ?? null);
    if (array) return given ?? attribute.default ?? [];
    if (type === 'json') {
      return Object.fromEntries(
        schema.map((field) => [field.name, valueOf(field, given?.[field.name], newIds)]),
      );
    }
    const value = given ?? attribute.default ?? null;
    return type === 'rgba' && value?.length === 3 ? [...value, 1] : value;
  }

  /** A template's entities as the nested data from which the Editor makes them. */
  function treeOf(template, schemas) {
    const stored = JSON.parse(JSON.stringify(template.entities));
    const newIds = Object.fromEntries(Object.keys(stored).map((id) => [id, crypto.randomUUID()]));
    const nest = (entity) => {
      for (const [name, script] of Object.entries(entity.components.script?.scripts ?? {})) {
        for (const [key, attribute] of Object.entries(schemas[name])) {
          script.attributes[key] = valueOf(attribute, script.attributes[key], newIds);
        }
      }
      const children = entity.children.map((id) => nest(stored[id]));
      return { ...entity, resource_id: newIds[entity.resource_id], parent: null, children };
    };
    return nest(Object.values(stored).find(({ parent }) => parent === null));
  }

  try {
    if (!entities.root) throw new Error('No scene is open. Open one');
    checkFiles();
    setLoading();
    excludeLeftOvers();
    const schemas = {};
    for (const script of scripts) {
      console.log(`Fathom: parsing ${script.file}`);
      schemas[script.name] = await parse(script);
    }
    const folder = find('folder', FOLDER)[0] ?? (await assets.createFolder({ name: FOLDER }));
    const isInFolder = (asset) => String(asset.get('path').at(-1)) === String(folder.get('id'));
    if (!find('animstategraph', GRAPH).some(isInFolder)) {
      await assets.createAnimStateGraph({ name: GRAPH, data: graph, folder });
    }
    let created = 0;
    for (const tree of templates.map((template) => treeOf(template, schemas))) {
      if (find('template', tree.name).some(isInFolder)) continue;
      // The Editor makes a template only from entities in the scene.
      const entity = entities.create(tree, { history: false });
      try {
        await assets.createTemplate({ name: tree.name, entity, folder });
      } finally {
        await entities.delete([entity], { history: false });
      }
      created++;
    }
    const kept = templates.length - created;
    console.log(
      `Fathom is ready: ${scripts.length} scripts parsed, ${created} templates created in "${FOLDER}"` +
        `${kept > 0 ? ` and ${kept} left as they were` : ''}. Drag one into the scene.`,
    );
  } catch (error) {
    console.error(`Fathom: ${error.message ?? error}, then paste this again.`);
  }
}
