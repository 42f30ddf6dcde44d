// The checked tree: a body with every name resolved, every conversion explicit and every constant folded.
//
// Each node has `kind`, and the `line`, `start` and `end` of its source. `line` is where javac points, which is also
// the line that the JVM reports: an operator, a call's opening bracket, a declared name. Expressions have `type`.
// A constant expression is always folded to a `literal`. Its `constant` is a boolean, a number (a char's too), a BigInt
// (long) or a JavaScript string. `null` is a literal of type NULL with no constant.
// A local is one shared object: {name, type, isFinal, line, start, constant?}. So is a parameter.
//
// The checker sets, on what the table of classes holds:
//   method.code = {parameters: [local], body: block}   For constructors too, whose body starts with a `construct`,
//                                                      written or not. Members that the language supplies (a default
//                                                      constructor, an enum's values, accessors) have no code.
//   class.staticSetUp, class.instanceSetUp             Statements, in order: the initialiser blocks, and an `assign`
//                                                      for each field with a value. An enum's constants are `new`s.
//   field.constant                                     If it is a constant variable. Uses of it are folded.

/** For each kind, the properties that hold its child nodes (or lists of them, or null), in the order that they run. */
const CHILDREN = {
  // Expressions
  literal: [],
  classLiteral: [], // {of}
  local: [], // {local}
  this: [], // {of}: the instance of the class `of`, which is the current class or one around it
  // A static field's target is null, or is run and dropped. So is a static call's.
  field: ["target"], // {field, isUnqualified}
  length: ["array"],
  element: ["array", "index"],
  call: ["target", "args"], // {method, isSuper, throws}. Varargs are packed. An array's clone() is `copy`.
  copy: ["array"],
  // `method` is a constructor, and `outer` the outer instance of its class. If `of` is anonymous, they are those of its
  // superclass. An enum's constructors take only the arguments that are written.
  new: ["outer", "args"], // {of, method, throws, isAnonymous, enumConstant: {name, ordinal}?}
  newArray: ["sizes", "elements"], // One of the two is null. There may be fewer sizes than dimensions.
  unary: ["operand"], // {operator}: + - ~ !
  binary: ["left", "right"], // {operator}, && and || too. Both sides have one type, but for shifts and references.
  concat: ["parts"], // Each part is a String (perhaps null), by a conversion "string" if need be.
  conditional: ["test", "whenTrue", "whenFalse"],
  assign: ["target", "value"], // The target is a local, field or element.
  // `a[i] += x` and `i++`. The target's parts run once. `value` is the whole new value, ready to store, in which
  // one `current` node stands for the target's old value.
  update: ["target", "value"], // {operator: "+=" or "++" and so on, isPostfix}
  current: [],
  instanceof: ["operand"], // {tested: type, local?}
  // {how}: "primitive" (operand.type to type), "box" (to the operand's own box), "unbox" (to the operand's own
  // primitive), "cast" (checked against the erasure of type), "retype" (nothing to do at run time), or "string".
  convert: ["operand"],
  // {parameters: [local], method, throws}: `method` is the abstract method of the interface `type`. The body is a
  // block. A method reference is a lambda too, with `isReference`. If it has a receiver, as in `list::add`, then
  // `receiver` runs once, at once, must not be null, and is kept in the local `receiverLocal`.
  lambda: ["receiver", "body"],
  switchValue: ["selector", "cases"], // As `switch`, and left only by `yield`.

  // Statements
  block: ["statements"], // {endLine}
  declare: ["value"], // {local}. `int a, b;` is two of them. The value may be null.
  declareClass: [], // {of}
  evaluate: ["value"],
  construct: ["outer", "args"], // {method, isSuper, throws}: this(...) or super(...)
  if: ["test", "whenTrue", "whenFalse"],
  while: ["test", "body"],
  do: ["body", "test"],
  for: ["setUp", "test", "body", "updates"], // setUp and updates are lists of statements. The test may be null.
  // {local}. `source` is an array or an Iterable. `value` is what the local is set to, around a `current` item.
  forEach: ["source", "value", "body"],
  labelled: ["body"], // {label}
  // {exits}: the very node that is left or continued: a loop, a `switch`, a `labelled` (break only), a `switchValue`.
  break: [],
  continue: [],
  yield: ["value"],
  return: ["value"],
  throw: ["value"],
  // The selector is an int (or narrower), a String or an enum. Cases fall through: an arrow's case ends in a `break`
  // with `isImplicit` (which may be unreachable), or in a `yield`.
  switch: ["selector", "cases"], // {endLine}
  case: ["statements"], // {labels, isDefault, isArrow}: labels are constants, or the fields of enum constants
  try: ["resources", "body", "catches", "finalizer"], // flow/ gives the finalizer `canComplete`.
  resource: ["value", "close"], // {local, isDeclared}: `close` is the call of close() on the local
  catch: ["body"], // {local, types}
  assert: ["test", "detail"], // Checked but never run, as `java` has it by default.
  synchronized: ["lock", "body"],
};

/** A node's children, in the order that they run. The bodies of local and anonymous classes are not among them. */
export const childrenOf = (node) => CHILDREN[node.kind].flatMap((name) => node[name] ?? []);

/** The place of an expression's syntax. javac points at its operator, dot, bracket or arrow. */
export const placeOf = ({ line, operatorLine, signLine, start, end }) => ({
  line: operatorLine ?? signLine ?? line,
  start,
  end,
});

/** A node that stands where `source` does, which is a node of either tree. */
export const nodeAt = (source, kind, properties) => ({
  kind,
  line: source.line,
  start: source.start,
  end: source.end,
  ...properties,
});
