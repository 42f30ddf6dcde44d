"""Students' solutions to the knight's tour that the page for teachers has as its example."""

RIGHT_PYTHON = """def tour(rows, columns):
    def visit(path):
        if len(path) == rows * columns:
            return path
        r, c = path[-1]
        for y, x in product(range(rows), range(columns)):
            if abs((y - r) * (x - c)) == 2 and (y, x) not in path and (found := visit(path + [(y, x)])):
                return found
        return []

    return visit([(0, 0)])
"""
RIGHT_JAVASCRIPT = """function tour(rows, columns) {
  const path = [], seen = new Set();
  function visit(r, c) {
    if (r < 0 || c < 0 || r >= rows || c >= columns || seen.has(r * columns + c)) return false;
    seen.add(r * columns + c);
    path.push([r, c]);
    if (path.length === rows * columns) return true;
    for (const [y, x] of [[2, 1], [2, -1], [-2, 1], [-2, -1], [1, 2], [1, -2], [-1, 2], [-1, -2]]) {
      if (visit(r + y, c + x)) return true;
    }
    path.pop();
    seen.delete(r * columns + c);
    return false;
  }
  visit(0, 0);
  return path;
}
"""
# Both of these give up on a board of one square.
WRONG_PYTHON = RIGHT_PYTHON.replace("== rows * columns:", "== rows * columns > 1:")
WRONG_JAVASCRIPT = RIGHT_JAVASCRIPT.replace("=== rows * columns)", "=== rows * columns && r + c > 0)")
NEVER_UNMARKS = RIGHT_JAVASCRIPT.replace("    seen.delete(r * columns + c);\n", "")
ENDLESS_PYTHON = """def tour(rows, columns):
    path = [[0, 0]]
    while len(path) < rows * columns:
        pass
    return path
"""
ENDLESS_JAVASCRIPT = "function tour(rows, columns) {\n  while (rows * columns > 1) {}\n  return [[0, 0]];\n}\n"
