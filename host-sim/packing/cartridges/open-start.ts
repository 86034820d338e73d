import type { AnyNode, ObjectExpression } from "acorn";
import { AIM_BYTES, leastBytes } from "./candidates.js";
import { leaves } from "./long-functions.js";
import { childrenOf, type FunctionNode, freeNames, isFunction, OF_A_CALL, variablesOf } from "./scopes.js";
import { parseBody } from "./script-body.js";
import { withoutDeclarations } from "./top-level.js";

/**
 * Many games keep everything in `start`, and each function in it would need a stub that names all that it captures.
 * The console calls `start` once for each load, so its variables can be the top level's, which stubs need not name.
 * `source` declares nothing at its top level, and ends by returning the game.
 */
export function openStart(source: string): string {
  const program = parseBody(source);
  const start = startOf(program.body);
  if (start?.body.type !== "BlockStatement" || start.params.length > 1 || leastBytes(start) < AIM_BYTES)
    return source;
  const { body, params } = start;
  const taken = freeNames(program);
  const own = variablesOf(start).map(({ name }) => name);
  const last = body.body.at(-1);
  const returnsEarly = body.body.some(
    (node) => (node !== last || node.type !== "ReturnStatement") && leaves(node, []),
  );
  if (returnsEarly || own.some((name) => taken.includes(name))) return source;

  const [parameter] = params;
  if (parameter && parameter.type !== "Identifier" && parameter.type !== "ObjectPattern") return source;
  const heading = parameter
    ? `${source.slice(0, parameter.start)}$cutServices${source.slice(parameter.end, body.start)}{(${source.slice(parameter.start, parameter.end)}=$cutServices);`
    : source.slice(0, body.start + 1);
  return heading + withoutDeclarations(source, body.body) + source.slice(body.end - 1);
}

/** Undefined unless the game's own code plainly has no way to call it. */
function startOf(statements: readonly AnyNode[]): FunctionNode | undefined {
  const last = statements.findLast(({ type }) => type === "ReturnStatement");
  const name =
    last?.type === "ReturnStatement" && last.argument?.type === "Identifier" ? last.argument.name : "";
  const users = statements.filter((node) => node !== last && freeNames(node).includes(name));
  const assignment =
    users.length === 1 && users[0].type === "ExpressionStatement" ? users[0].expression : undefined;
  if (assignment?.type !== "AssignmentExpression" || freeNames(assignment.right).includes(name))
    return undefined;
  const members =
    definitionIn(assignment.right)?.properties.map((each) => (each.type === "Property" ? each : undefined)) ??
    [];
  const usesCall = (node: AnyNode) =>
    childrenOf(node).some((part) => freeNames(part).some((used) => OF_A_CALL.includes(used)));
  if (members.some((member) => !member || usesCall(member.value))) return undefined;
  const start = members.find(
    (member) => member?.key.type === "Identifier" && member.key.name === "start" && !member.computed,
  )?.value;
  return start && isFunction(start) && !start.id && !start.generator ? start : undefined;
}

function definitionIn(node: AnyNode): ObjectExpression | undefined {
  const isDefined =
    node.type === "CallExpression" &&
    node.callee.type === "Identifier" &&
    /^defineGame\d*$/.test(node.callee.name);
  const object = isDefined ? node.arguments[0] : node;
  return object?.type === "ObjectExpression" ? object : undefined;
}
