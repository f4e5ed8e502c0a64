"""The trapped knight of A316667, for the baselines that draw it."""

Cell = tuple[int, int]

MOVES = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def square(cell: Cell) -> int:
    """The cell's number on the square spiral."""
    x, y = cell
    ring = max(abs(x), abs(y))
    corner = 4 * ring * ring + 1
    return corner - 2 * ring - x + y if y > -x else corner + 2 * ring + x - y


def neighbours(cell: Cell) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in MOVES]


def walk() -> list[Cell]:
    path = [(0, 0)]
    visited = set(path)
    while free := [cell for cell in neighbours(path[-1]) if cell not in visited]:
        path.append(min(free, key=square))
        visited.add(path[-1])
    return path
