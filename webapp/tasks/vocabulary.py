"""What a task is written with."""

from webapp.debugger.comparing import Equal, Valid
from webapp.debugger.constraints import Between, Measure, Rule
from webapp.debugger.task import Arguments, Spelling, Task
from webapp.debugger.themes import Theme
from webapp.debugger.types.containers import DictOf, ListOf, SetOf, String, TupleOf
from webapp.debugger.types.grids import Grid, Puzzle, Sparse
from webapp.debugger.types.nodes import Graph, LinkedList, Tree, TreeNode, level_order, tree_of
from webapp.debugger.types.scalars import Boolean, Character, Float, Integer, Size

__all__ = ["Arguments", "Between", "Equal", "Measure", "Rule", "Spelling", "Task", "Valid", "level_order", "tree_of"]
__all__ += ["Boolean", "Character", "Float", "Integer", "Size", "Sparse", "String", "Theme"]
__all__ += ["DictOf", "Graph", "Grid", "LinkedList", "ListOf", "Puzzle", "SetOf", "Tree", "TreeNode", "TupleOf"]
