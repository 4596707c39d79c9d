import { resolve } from 'node:path';
import { API, type Checker, SignatureKind, type Type, TypeFlags } from 'typescript/sync';
import type { Form, Shape } from './answer-shapes.ts';

const plainForms: [TypeFlags, Form][] = [
  [TypeFlags.Any | TypeFlags.Unknown, 'unknown'],
  [TypeFlags.StringLike, 'string'],
  [TypeFlags.NumberLike, 'number'],
  [TypeFlags.BooleanLike, 'boolean'],
  [TypeFlags.Null, 'null'],
  [TypeFlags.VoidLike, 'undefined'],
];

/** Asks the compiler what each procedure answers. Samples would not tell what can be null. */
export function readAnswerTypes(procedures: string[]): Map<string, Shape> {
  const compiler = new API();
  try {
    const config = resolve('tsconfig.json');
    const { checker } = compiler
      .createSnapshot({ openProjects: [config] })
      .getConfiguredProject(config)!;
    const file = checker.getSymbolOfSourceFile(resolve('server/routers/app-router.ts'))!;
    const router = checker.getTypeOfSymbol(checker.getMemberInModuleExports(file, 'appRouter')!);
    const answerOf = (procedure: string) =>
      [...procedure.split('.'), '_def', '$types', 'output'].reduce(
        (type, name) => checker.getTypeOfPropertyOfType(type, name)!,
        router,
      );
    return new Map(procedures.map((name) => [name, shapeOf(checker, answerOf(name))]));
  } finally {
    compiler.close();
  }
}

function shapeOf(checker: Checker, type: Type): Shape {
  if (type.flags & TypeFlags.Never) return [];
  if (type.isUnionType())
    return [...new Set(type.getTypes().flatMap((choice) => shapeOf(checker, choice)))];
  if (type.isStringLiteralType()) return [`'${type.value}'`];
  const plain = plainForms.find(([flags]) => type.flags & flags);
  if (plain) return [plain[1]];

  const name = type.getSymbol()?.name;
  if (name === 'Date') return ['date'];
  // A subscription is described by what it yields.
  if (name === 'AsyncIterable' && type.isTypeReference())
    return shapeOf(checker, checker.getTypeArguments(type)[0]!);
  if (checker.isArrayLikeType(type))
    return [{ list: shapeOf(checker, type.getNumberIndexType()!) }];
  const entry = type.getStringIndexType();
  if (entry) return [{ map: shapeOf(checker, entry) }];
  if (checker.getSignaturesOfType(type, SignatureKind.Call).length > 0) return ['undefined'];

  const fields = type
    .getProperties()
    .map((field) => [field.name, shapeOf(checker, checker.getTypeOfSymbol(field))]);
  return [{ fields: Object.fromEntries(fields) }];
}
