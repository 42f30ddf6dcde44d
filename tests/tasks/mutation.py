"""Small mistakes made in a right program, one at a time, and a way to run them that always ends."""

import ast
import json
from collections.abc import Iterator
from itertools import chain

OTHER_OPERATORS = {
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq, ast.LtE, ast.GtE),
    ast.NotEq: (ast.Eq, ast.Lt, ast.Gt),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.FloorDiv: (ast.Mod,),
    ast.Mod: (ast.FloorDiv,),
    ast.BitOr: (ast.BitAnd,),
    ast.BitAnd: (ast.BitOr,),
    ast.LShift: (ast.RShift,),
    ast.RShift: (ast.LShift,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}
OTHER_NAMES = {"any": "all", "all": "any", "max": "min", "min": "max"}
# Calls that can be left out, leaving their first argument.
DROPPED_CALLS = ("list", "sorted", "reversed", "set", "abs")


class OutOfStepsError(Exception):
    pass


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """What was changed, and the program with that change."""
    tree = ast.parse(source)
    seen = {ast.unparse(tree)}
    for parent, field, place, node in list(_places(tree)):
        for other in _replacements(node):
            _put(parent, field, place, other)
            if (mutant := ast.unparse(tree)) not in seen and _compiles(mutant):
                seen.add(mutant)
                yield f"line {node.lineno}: {_first_line(node)} -> {_first_line(other)}", mutant
        _put(parent, field, place, node)


def _compiles(source):
    """It may have lost the variable that a `nonlocal` names."""
    try:
        return "nonlocal" not in source or compile(source, "mutant", "exec")
    except SyntaxError:
        return False


def _first_line(node):
    return ast.unparse(node).splitlines()[0]


def _places(parent):
    for field, value in ast.iter_fields(parent):
        for place, node in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if isinstance(node, ast.AST):
                yield parent, field, place, node
                yield from _places(node)


def _put(parent, field, place, node):
    if place is None:
        setattr(parent, field, node)
    else:
        getattr(parent, field)[place] = node


def _changed(node, **fields):
    return type(node)(**vars(node) | fields)


def _replacements(node):
    if isinstance(node, ast.Expr | ast.Assign | ast.AugAssign | ast.Return | ast.If | ast.Continue | ast.Break):
        yield ast.Pass()
    if isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp):
        yield from (_changed(node, op=other()) for other in OTHER_OPERATORS.get(type(node.op), ()))
    match node:
        case ast.Compare(ops=operators):
            for place, operator in enumerate(operators):
                for other in OTHER_OPERATORS.get(type(operator), ()):
                    yield _changed(node, ops=[*operators[:place], other(), *operators[place + 1 :]])
        case ast.Constant(value=bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(value=int(number)):
            yield from (ast.Constant(number + step) for step in (-1, 1))
        case ast.Constant(value=str(text)) if text:
            yield ast.Constant(text[:-1])
        case ast.BoolOp(values=parts):
            yield from parts
        case ast.BinOp(left=left):
            yield left
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Continue():
            yield ast.Break()
        case ast.Break():
            yield ast.Continue()
        case ast.Name(id=name) if name in OTHER_NAMES:
            yield ast.Name(OTHER_NAMES[name])
        case ast.Subscript(value=whole, slice=ast.Slice(), ctx=ast.Load()):
            yield whole
        case ast.Call(func=ast.Name(id=name), args=[first, *_]) if name in DROPPED_CALLS:
            yield first


class Program:
    """Counts a step for each call and each turn of a loop."""

    def __init__(self, source: str, call: str) -> None:
        """`call` is an expression that runs the source on a list named `arguments`."""
        tree = ast.parse(source)
        for node in list(ast.walk(tree)):
            if isinstance(node, ast.FunctionDef | ast.For | ast.While):
                node.body.insert(0, ast.parse("_step()").body[0])
        self.definitions, self.call = compile(tree, "mutant", "exec"), compile(call, "call", "eval")

    def run(self, arguments: str, most_steps: int) -> tuple[object, int]:
        """The output for arguments given as JSON, and the steps that it took."""
        steps = iter(range(most_steps))
        # A built-in, as a function written in Python would double the time.
        names = {"_step": chain(steps, iter(_out_of_steps, None)).__next__, "arguments": json.loads(arguments)}
        exec(self.definitions, names)
        return eval(self.call, names), next(steps, most_steps)


def _out_of_steps():
    raise OutOfStepsError
