// Which members must share a name, and which must keep theirs.
import ts from 'typescript';
import { hasModifier, isOurs, isPrivate } from './syntax.mjs';

const { Any, Unknown, NonPrimitive, Instantiable, Intersection, Object: AnObject } = ts.TypeFlags;
const OPAQUE = Any | Unknown | NonPrimitive;

const isInClass = (declaration) => ts.isClassLike(declaration.parent) || ts.isParameter(declaration);
const isPublished = (declaration) =>
  !hasModifier(declaration, ts.ModifierFlags.NonPublicAccessibilityModifier) &&
  !ts.getJSDocTags(declaration).some(({ tagName }) => tagName.text === 'internal');

const isRenamable = (declaration) =>
  isOurs(declaration) &&
  (ts.isClassElement(declaration) ||
    ts.isTypeElement(declaration) ||
    ts.isObjectLiteralElement(declaration) ||
    ts.isParameter(declaration)) &&
  declaration.name?.kind === ts.SyntaxKind.Identifier &&
  !hasModifier(declaration, ts.ModifierFlags.Static | ts.ModifierFlags.Ambient);

const isForeign = ({ declarations }) => declarations?.length > 0 && !isOurs(declarations[0]);
/** A type of the language's, the browser's or the engine's. */
const isForeignType = ({ symbol, objectFlags, target }) =>
  symbol
    ? isForeign(symbol) && !(objectFlags & ts.ObjectFlags.Mapped)
    : target?.objectFlags & ts.ObjectFlags.Tuple;

/** The engine's types have `{}` for what they do not describe. */
const isOpaque = ({ flags, symbol }) =>
  flags & OPAQUE || (symbol?.flags & ts.SymbolFlags.TypeLiteral && !symbol.declarations);

/** Past the last parameter there is nothing, unless that takes the rest. */
const parameterAt = (signature, index) =>
  index < signature.parameters.length || (signature.declaration && ts.hasRestParameter(signature.declaration))
    ? signature.getTypeParameterAtPosition(index)
    : undefined;

/** Stands for all that keeps its name. */
const KEPT = Symbol('kept');

/** Gathers the declarations of members into units, each of which is renamed as one or not at all. */
export class Links {
  #parents = new Map();
  #linked = new Map();
  #published = new Set();
  #exposed = new Set();

  constructor(checker) {
    this.checker = checker;
  }

  /** @returns what stands for the member's unit, or nothing if it keeps its name. */
  unitOf(member) {
    const root = this.#rootOf(member.declarations?.[0] ?? KEPT);
    return root === KEPT ? undefined : root;
  }

  #rootOf(declaration) {
    let root = declaration;
    while (this.#parents.has(root)) root = this.#parents.get(root);
    return root !== KEPT && isRenamable(root) ? root : KEPT;
  }

  /** Puts members into one unit. One that is missing, or that a library declares, makes them all keep their name. */
  join(...members) {
    const roots = new Set(members.flatMap((it) => it?.declarations ?? KEPT).map((it) => this.#rootOf(it)));
    const root = roots.has(KEPT) ? KEPT : [...roots][0];
    for (const other of roots) if (other !== root) this.#parents.set(other, root);
  }

  keep(member) {
    this.join(member, undefined);
  }

  /** The types that a value of this one may be. */
  optionsOf(type) {
    const bound = type.flags & Instantiable ? this.checker.getBaseConstraintOfType(type) : type;
    if (!bound || (bound !== type && bound.flags & Unknown)) return [];
    if (bound.isUnion()) return bound.types.flatMap((it) => this.optionsOf(it));
    return bound.flags & (OPAQUE | AnObject | Intersection) ? [bound] : [];
  }

  #argumentsOf(type) {
    return type.objectFlags & ts.ObjectFlags.Reference ? this.checker.getTypeArguments(type) : [];
  }

  /** A value of one of these types is used as the other. */
  link(one, other) {
    if (!one || !other || one === other) return;
    const others = this.optionsOf(other);
    const options = this.optionsOf(one);
    for (const a of options) {
      if (others.includes(a) && options.length === 1) continue;
      const done = this.#linked.get(a) ?? new Set([a]);
      this.#linked.set(a, done);
      for (const b of others) if (done.size < done.add(b).size) this.#linkObjects(a, b);
    }
  }

  #linkObjects(a, b) {
    if ([a, b].some(isOpaque)) return [a, b].forEach((it) => this.expose(it));
    const [ofA, ofB] = [a, b].map((it) => this.#argumentsOf(it));
    if (a.target === b.target && ofA.length > 0) return ofA.forEach((it, index) => this.link(it, ofB[index]));
    const areForeign = isForeignType(a) && isForeignType(b);
    // One kind of collection as another.
    if (areForeign && ofA.length + ofB.length > 0)
      return ofA.forEach((it) => ofB.forEach((other) => this.link(it, other)));
    this.#linkIndex(a, b);
    this.#linkIndex(b, a);
    this.#linkSignatures(a.getCallSignatures(), b.getCallSignatures());
    this.#linkSignatures(a.getConstructSignatures(), b.getConstructSignatures());
    for (const member of a.getProperties()) {
      const match = b.getProperty(member.name);
      if (!match || match === member || [member, match].some(isPrivate)) continue;
      this.join(member, match);
      if (!areForeign) this.link(this.checker.getTypeOfSymbol(member), this.checker.getTypeOfSymbol(match));
    }
  }

  /** In a dictionary, the names are data. */
  #linkIndex(type, dictionary) {
    const values = dictionary.getStringIndexType();
    this.link(type.getStringIndexType(), values);
    this.link(type.getNumberIndexType(), dictionary.getNumberIndexType());
    for (const member of values ? type.getProperties() : []) {
      this.keep(member);
      this.link(this.checker.getTypeOfSymbol(member), values);
    }
  }

  #linkSignatures(some, others) {
    for (const one of some)
      for (const other of others) {
        if (one.declaration && one.declaration === other.declaration && !isOurs(one.declaration)) continue;
        this.link(one.getReturnType(), other.getReturnType());
        for (let i = 0; i < Math.max(one.parameters.length, other.parameters.length); i++)
          this.link(parameterAt(one, i), parameterAt(other, i));
      }
  }

  /** Keeps all that a game can reach from a value of this type. */
  publish(type) {
    this.#keepAll(type, this.#published, isPublished);
  }

  /** Keeps the names in plain data that goes to, or comes from, where the checker cannot follow it. */
  expose(type) {
    this.#keepAll(type, this.#exposed, (it) => !isInClass(it));
  }

  #keepAll(whole, seen, isKept) {
    const { checker } = this;
    const visit = (it) => this.#keepAll(it, seen, isKept);
    for (const type of this.optionsOf(whole)) {
      if (seen.size === seen.add(type).size) continue;
      [...this.#argumentsOf(type), ...(type.types ?? [])].forEach(visit);
      checker.getIndexInfosOfType(type).forEach((it) => visit(it.type));
      for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
        if (signature.declaration && !isOurs(signature.declaration)) continue;
        signature.parameters.forEach((it) => visit(checker.getTypeOfSymbol(it)));
        visit(signature.getReturnType());
      }
      for (const member of type.getProperties()) {
        const [declaration] = member.declarations ?? [];
        if (declaration && !(isOurs(declaration) && isKept(declaration))) continue;
        this.keep(member);
        visit(checker.getTypeOfSymbol(member));
      }
    }
  }
}
