// TeaVM's runtime makes its glue from text, with `new Function`. The page's policy forbids that, so the build has the
// runtime import this in its place, which knows each text that it is given. The parameters are as the runtime names them.
import { snippets } from "./snippets.js";

/** @typedef {(...values: any[]) => any} Callable */

/**
 * Calls on, and hands what is thrown to the runtime, which turns it into the other language's exception.
 * @param {Callable} rethrow
 * @param {() => unknown} call
 */
function guarded(rethrow, call) {
  try {
    return call();
  } catch (error) {
    return rethrow(error);
  }
}

/** @type {Record<string, Callable>} by the name of the text's second parameter */
const CALLS_TO_JAVASCRIPT = {
  fn: (rethrow, fn, ...values) => guarded(rethrow, () => fn(...values)),
  constructor: (/** @type {Callable} */ rethrow, /** @type {any} */ type, /** @type {any[]} */ ...values) => guarded(rethrow, () => new type(...values)),
  getGlobalName: (rethrow, global, instance, method, ...values) =>
    guarded(rethrow, () => (instance === null ? global(method)(...values) : instance[method](...values))),
};

/**
 * The script of a JSBody annotation, given as its parameters and then its body.
 * @param {Callable} wrap
 * @param {...string} parts
 */
function snippet(wrap, ...parts) {
  const found = snippets.get(`${parts.slice(0, -1)}:${parts.at(-1)}`);
  if (!found) throw new Error(`the build left out the script ${parts.at(-1)}`);
  return found;
}

/**
 * @param {...string} parts the parameters, and then the body
 * @returns {Callable}
 */
export function Function(...parts) {
  const body = parts[parts.length - 1];
  const name = /^return ([\w$.]+);$/.exec(body)?.[1];
  if (name) return () => name.split(".").reduce((/** @type {any} */ owner, field) => owner[field], globalThis);
  if (body.startsWith("return [")) return (...values) => values;
  if (parts[0] === "wrapCallFromJavaToJs") return snippet;
  if (parts[0] === "rethrowJsAsJava") return CALLS_TO_JAVASCRIPT[parts[1]];
  if (parts[0] === "rethrowJavaAsJs") {
    const isMethod = body.includes("fn(this");
    return (rethrow, fn) => /** @type {Callable} */ (/** @this {unknown} */ function (...values) {
      return guarded(rethrow, () => (isMethod ? fn(this, ...values) : fn(...values)));
    });
  }
  if (parts[0] === "constructor") {
    return (construct) => /** @type {Callable} */ (/** @this {unknown} */ function (marker, object) {
      return construct.call(this, marker, object);
    });
  }
  throw new Error(`TeaVM's runtime has a script that this page does not know: ${body}`);
}
