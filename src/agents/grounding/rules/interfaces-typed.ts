import type { Node } from '@babel/types';
import { exportsOf, functionOf, type Export } from '../code/exports.ts';
import { nameOf } from '../code/nodes.ts';
import { requireCode, spanOf } from '../code/parse.ts';
import { isSourceFile } from '../file.ts';
import type { BuiltInRule, Finding } from '../rule.ts';

function annotationOf(node: Node): Node | undefined {
  if (node.type === 'AssignmentPattern') return annotationOf(node.left);
  const annotation = 'typeAnnotation' in node ? node.typeAnnotation : undefined;
  return annotation?.type === 'TSTypeAnnotation' ? annotation.typeAnnotation : undefined;
}

function isAny(type: Node): boolean {
  if (type.type === 'TSUnionType') return type.types.some(isAny);
  if (type.type === 'TSTypeReference' && /^(?:Readonly)?Array$/.test(nameOf(type.typeName) ?? ''))
    return type.typeParameters?.params.some(isAny) ?? false;
  return type.type === 'TSAnyKeyword' || (type.type === 'TSArrayType' && isAny(type.elementType));
}

/** `const handle: Handler = …` and `(…) satisfies Handler` take their types from `Handler`. */
function isTypedFromOutside({ node }: Export): boolean {
  if (node?.type !== 'VariableDeclarator') return false;
  return annotationOf(node.id) !== undefined || /^TS(?:As|Satisfies)/.test(node.init?.type ?? '');
}

function checkParameter(parameter: Node, position: number, owner: string): Finding[] {
  const type = annotationOf(parameter);
  const hasDefault = parameter.type === 'AssignmentPattern';
  if (type ? !isAny(type) : hasDefault) return [];
  const binding = hasDefault ? parameter.left : parameter.type === 'RestElement' ? parameter.argument : parameter;
  const name = nameOf(binding) ?? position;
  return [
    { message: `The parameter ${name} of ${owner} ${type ? 'is typed any' : 'has no type'}`, span: spanOf(parameter) },
  ];
}

function checkExport(one: Export): Finding[] {
  const fn = functionOf(one);
  if (!fn || isTypedFromOutside(one)) return [];
  const name = one.name === 'default' ? 'the default export' : one.name;
  const parameters = fn.params.flatMap((parameter, index) => checkParameter(parameter, index + 1, name));
  const { start } = spanOf(fn);
  return fn.returnType
    ? parameters
    : [...parameters, { message: `No return type is given for ${name}`, span: { start, end: start } }];
}

export const interfacesTyped: BuiltInRule = {
  id: 'interfaces-typed',
  category: 'architecture',
  severity: 'warning',
  needsNoProject: true,
  subject: 'TypeScript source',
  summary: 'Exported TypeScript functions state the types of their parameters and result.',
  why: 'A signature is all that a caller reads. An inferred one changes silently with the body, and `any` turns checking off for everyone who calls it.',
  suggestion: 'Write the type. Where anything may come in, write unknown.',
  firesWhen: ['An exported function has a parameter without a type or typed `any`, or has no return type.'],
  accepts: [
    'A parameter with a default, and a function whose variable has a type.',
    'The implementation behind typed overloads.',
    'Functions that are not exported, and tests.',
  ],
  failing: [
    { file: 'src/cart.ts', text: 'export function total(items: any[], rate) {\n  return items.length * rate;\n}' },
  ],
  passing: [
    {
      file: 'src/cart.ts',
      text: 'export function total(items: Item[], rate = 1): number {\n  return items.length * rate;\n}\n\nexport const onAdd: Handler = (event) => add(event.item);',
    },
  ],

  appliesTo: (file) => file.language === 'typescript' && isSourceFile(file),
  check(file) {
    const all = exportsOf(requireCode(file));
    const overloaded = new Set(all.filter(({ node }) => node?.type === 'TSDeclareFunction').map(({ name }) => name));
    return all
      .filter(({ name, node }) => node?.type === 'TSDeclareFunction' || !overloaded.has(name))
      .flatMap(checkExport);
  },
};
