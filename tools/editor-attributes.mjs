// The Editor's parser reads source, not values. This writes declared attributes out in the form that it reads.
const CLASSES = { vec3: 'Vec3', rgba: 'Color', entity: 'Entity', asset: 'Asset', curve: 'Curve' };

const CONSTRUCTOR = ['constructor(args) {', '    super(args);', '    this.resetAttributes();', '}'];

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
const docComment = (lines) => ['/**', ...lines.filter(Boolean).map((it) => ` * ${it}`), ' */'];
const indented = (lines) => lines.map((it) => `    ${it}`).join('\n');

/** The ends of a number's slider, or false for a plain box. */
export const sliderRangeOf = ({ slider, min, max }) => slider ?? (max - min < Infinity && [min, max]);

class Writer {
  /** The engine's classes that are named, and the enums and groups to put before the script. */
  imports = new Set();
  types = [];

  /** The name of an attribute's type, if its default does not tell. */
  typeOf({ type, options, labels, fields }, name) {
    if (options) {
      const members = options.map((it) => `${labels?.[it] ?? capitalised(it)}: ${JSON.stringify(it)}`);
      this.types.push(`/** @enum {string} */\nconst ${name} = { ${members.join(', ')} };`);
    } else if (fields) {
      this.types.push(`/** @interface */\nclass ${name} {\n${this.fields(fields, name)}\n}`);
    } else {
      if (CLASSES[type]) this.imports.add(CLASSES[type]);
      return CLASSES[type];
    }
    return name;
  }

  field(name, attribute, owner, mark) {
    const { initial, array, fields, step, whole, assetType, title, condition } = attribute;
    const sliderRange = sliderRangeOf(attribute);
    const type = this.typeOf(attribute, owner + capitalised(name));
    const comment = docComment([
      attribute.tooltip,
      mark,
      type && `@type {${type}${array ? '[]' : ''}}`,
      array && '@default []',
      // A slider could not show -1.
      attribute.automatic
        ? attribute.type === 'number' && '@placeholder -1 = auto'
        : sliderRange && `@range [${sliderRange.join(', ')}]`,
      (step || whole) && `@step ${step ?? 1}`,
      whole && '@precision 0',
      assetType && `@resource ${assetType}`,
      title && `@title ${title}`,
      condition && `@visibleif {${condition}}`,
    ]);
    const isBuilt = !array && (fields || initial?.toArray);
    const value = isBuilt ? `new ${type}(${initial?.toArray().join(', ') ?? ''})` : JSON.stringify(initial);
    // The parser refuses null as a curve's default.
    return indented([...comment, attribute.type === 'curve' ? `${name};` : `${name} = ${value};`]);
  }

  fields(fields, owner, mark) {
    return Object.entries(fields)
      .map(([name, attribute]) => this.field(name, attribute, owner, mark))
      .join('\n');
  }
}

/** Adds the attributes to the class in a script's transpiled code. */
export function withAttributes(code, { className, attributes }) {
  const writer = new Writer();
  const fields = writer.fields(attributes.fields, className, '@attribute');
  const engineImport = /^import \{([^}]*)\} from 'playcanvas';\n/m;
  for (const name of code.match(engineImport)?.[1].match(/\w+/g) ?? []) writer.imports.add(name);
  return [
    ...(writer.imports.size > 0
      ? [`import { ${[...writer.imports].sort().join(', ')} } from 'playcanvas';`]
      : []),
    code
      .replace(engineImport, '')
      .replace(/^(?:import .*\n)+/m, (imports) => [imports, ...writer.types, ''].join('\n'))
      .replace(/^ +static scriptName = .*$/m, (line) => `${line}\n${fields}\n${indented(CONSTRUCTOR)}`),
  ].join('\n');
}
