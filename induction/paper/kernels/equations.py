"""The normal equations of the increments, without forming the matrix of counts.

Let e_t be 1 for each transition that fires in tick t, and a_t its running sum. The labels u
minimise sum_t w (a_t . u - y_t)^2. The right-hand side is

    sum_t a_t y_t = sum_t e_t (y_t + y_(t+1) + ...)

For the Gram matrix, take a block of L ticks that begins with the counts A. Let d_t = a_t - A,
b_t = d_0 + ... + d_(t-1), D = d_(L-1) and B = b_L. Then

    sum_t a_t a_t' = (A + D) B' + (L A + B) A' - sum_t e_t b_t'

Only the last term takes work in each tick. A path fixes its group's part of e_t, so a tick adds
b_t to one row for each group, in whole numbers, and the rows are shared out to transitions once.
The matrix is symmetric, so a group's rows need no transitions of later groups. The time goes into
storing those rows.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from controller.automaton import MAX_STATES
from flightgear.arrays import Floats, Integers
from induction.compiling.compiler import kernel
from induction.compiling.vectors import add_four, add_into, head, plus, plus_bits, zeros
from induction.paper.kernels.paths import FOUR, Indexes, Prepared, Walk, nonzero

# A block adds at most L^3 / 6 to a row, and the rows are emptied before they pass 31 bits.
BLOCK, MOST_BLOCKS = 1000, 12
LANES = 64  # transitions taken in one sweep over the ticks
CODES = 2 * MAX_STATES  # cells of one predicate, at most
ENDS = 2  # rows ahead of the paths' own, for a block's D and B

Counts = NDArray[np.int32]


class _Rows(NamedTuple):
    """One row for each path that occurs. Transitions are numbered by predicate."""

    total: int
    of_step: Indexes  # (groups, steps taken)
    cells: Integers  # of each transition
    early: int  # how many of them lie before the last group
    members: Indexes  # each row's transitions, end to end
    owners: Indexes  # the row of each of those


@kernel
def _rows(walk: Walk, size: int, predicates: int) -> _Rows:
    groups, occurs = len(walk.paths), np.zeros(len(walk.fires), np.bool_)
    of_step = np.empty((groups, len(walk.taken)), np.uint32)
    for group in range(groups):
        for k, step in enumerate(walk.taken):
            of_step[group, k] = walk.paths[group, step]
            occurs[of_step[group, k]] = True
    paths, row_of = nonzero(occurs), np.empty(len(occurs), np.uint32)
    members, owners = np.empty((2, len(paths) * size + 1), np.uint32)
    count, each = np.uint64(0), np.uint32(len(occurs) // groups)
    for row, path in enumerate(paths, ENDS):
        row_of[path], first = row, np.uint32(path // each) * size
        for k in range(size):
            code = np.int64(walk.fires[path] >> np.uint64(8 * k)) % 256
            members[count], owners[count] = (first + k) * CODES + code - 1, row
            count += np.uint64(code > 0)
    fired, number = np.zeros(predicates * CODES, np.bool_), np.empty(predicates * CODES, np.uint32)
    for k in range(count):
        fired[members[k]] = True
    keys = nonzero(fired).astype(np.int64)
    for k, key in enumerate(keys):
        number[key] = k
    for k in range(count):
        members[k] = number[members[k]]
    flat = of_step.ravel()
    for k in range(len(flat)):
        flat[k] = row_of[flat[k]]
    cells = (keys % CODES // 2 * predicates + keys // CODES) * 2 + keys % 2
    early = int(np.searchsorted(keys, (groups - 1) * size * CODES))
    return _Rows(ENDS + len(paths), of_step, cells, early, members[:count], owners[:count])


@kernel
def _aligned(count: int) -> Counts:
    """Zeros that start on a cache line. A vector that straddles two takes twice as long."""
    space = np.zeros(count + 16, np.int32)
    first = -(space.ctypes.data // 4) & 15
    return space[first : first + count]


@kernel
def _sweep(
    short: object,
    nought: object,
    steps: Indexes,
    plan: NDArray[np.uint64],
    rows: Counts,
    width: int,
) -> None:
    """One block. A step's plan is its bits of e, and where its two rows start. The first row is
    `short`."""
    d, b = nought, nought
    for step in steps:
        bits, places = plan[step, 0], plan[step, 1]
        add_into(rows, np.uint32(places), head(b, short))
        add_into(rows, places >> np.uint64(32), b)
        d = plus_bits(d, bits)
        b = plus(b, d)
    add_into(rows, 0, d)
    add_into(rows, width, b)


@kernel
def _blocks(bounds: Integers) -> Integers:
    """Rows of example, first tick, end, and whether to empty the rows then."""
    counts = (np.diff(bounds) + BLOCK - 1) // BLOCK
    blocks, at = np.empty((counts.sum(), 4), np.int64), 0
    for example, count in enumerate(counts):
        first, ticks = bounds[example], bounds[example + 1] - bounds[example]
        for k in range(1, count + 1):
            blocks[at, 0], blocks[at, 1] = example, first + ticks * (k - 1) // count
            blocks[at, 2] = first + ticks * k // count
            blocks[at, 3] = k == count or k % MOST_BLOCKS == 0
            at += 1
    return blocks


@kernel
def _drain(rows: Counts, weight: float, sums: Floats) -> None:
    for k in range(len(rows)):
        sums[k] += weight * rows[k]
        rows[k] = 0


@kernel
def _last_term(
    walk: Walk, data: Prepared, rows: _Rows, blocks: Integers, first: int, ends: Floats
) -> Floats:
    """The lower half of the sum of w e_t b_t', for some columns. Fills in their D and B."""
    n, count, early = len(rows.cells), rows.total, rows.early - first
    width = LANES if early > 32 else max(min(n - first + 15, LANES) // 16 * 16, 32)
    bits, plan = np.zeros(count, np.uint64), np.empty((walk.paths.shape[1], 2), np.uint64)
    for k in range(len(rows.members)):
        lane = np.uint64(rows.members[k] - first)
        bits[rows.owners[k]] |= np.uint64(lane < LANES) << (lane & np.uint64(LANES - 1))
    whole, sums = _aligned(count * width), np.zeros((count, width))
    for group in range(0, len(rows.of_step), 2):
        for k, step in enumerate(walk.taken):
            fired = np.uint64(0)
            for each in range(0, len(rows.of_step), 2):
                fired |= bits[rows.of_step[each, k]] | bits[rows.of_step[each + 1, k]]
            places = rows.of_step[group, k] + (rows.of_step[group + 1, k] << 32)
            plan[step, 0], plan[step, 1] = fired, places * width
        for at in range(len(blocks)):
            steps = walk.steps[blocks[at, 1] : blocks[at, 2]]
            if width == 32:
                _sweep(zeros(32), zeros(32), steps, plan, whole, width)
            elif width == 48:
                _sweep(zeros(32), zeros(48), steps, plan, whole, width)
            elif early <= 32:
                _sweep(zeros(32), zeros(64), steps, plan, whole, width)
            else:
                _sweep(zeros(64), zeros(64), steps, plan, whole, width)
            for k in range(ENDS):
                for j in range(width):
                    ends[at, k, first + j], whole[k * width + j] = whole[k * width + j], 0
            if blocks[at, 3]:
                _drain(whole, data.weights[blocks[at, 0]], sums.ravel())
    term = np.zeros((n, width))
    for k in range(len(rows.members)):
        i, row = rows.members[k], rows.owners[k]
        for j in range(0, min(i - first + 1, width), FOUR):
            add_four(term, (i * width + j) // FOUR, sums, (row * width + j) // FOUR)
    return term


@kernel
def _right(walk: Walk, rows: _Rows) -> Floats:
    right = np.zeros((len(rows.cells), len(walk.ahead) * FOUR))
    for four in range(len(walk.ahead)):
        by_row, by_step = np.zeros((rows.total, FOUR)), walk.ahead[four]
        for group in range(len(rows.of_step)):
            for k, step in enumerate(walk.taken):
                add_four(by_row, rows.of_step[group, k], by_step, step)
        for k in range(len(rows.members)):
            add_four(right, rows.members[k] * len(walk.ahead) + four, by_row, rows.owners[k])
    return right


@kernel
def _add_block_terms(gram: Floats, ends: Floats, blocks: Integers, weights: Floats) -> Floats:
    """Add w ((A + D) B' + (L A + B) A') for each block. Returns each example's final counts."""
    n = len(gram)
    counts = np.zeros((len(weights), n))
    for at in range(len(blocks)):
        weight, a = weights[blocks[at, 0]], counts[blocks[at, 0]]
        d, b, ticks = ends[at, 0], ends[at, 1], blocks[at, 2] - blocks[at, 1]
        for i in range(n):
            by_b, by_a = weight * (a[i] + d[i]), weight * (ticks * a[i] + b[i])
            for j in range(n):
                gram[i, j] += by_b * b[j] + by_a * a[j]
        for i in range(n):
            a[i] += d[i]
    return counts


@kernel
def normal_equations(walk: Walk, data: Prepared) -> tuple[Integers, Floats, Floats, Floats]:
    """The cells that fire, the Gram matrix, the right-hand side, and each example's firings."""
    rows, blocks = _rows(walk, data.size, data.predicates), _blocks(data.bounds)
    n = len(rows.cells)
    gram, ends = np.empty((n, n)), np.zeros((len(blocks), ENDS, n + LANES))
    for first in range(0, n, LANES):
        term = _last_term(walk, data, rows, blocks, first, ends)
        for i in range(n):
            for j in range(min(LANES, n - first)):
                gram[i, first + j] = -term[i, j]
    firings = _add_block_terms(gram, ends, blocks, data.weights)
    for i in range(n):
        for j in range(i):
            gram[j, i] = gram[i, j]
    return rows.cells, gram, _right(walk, rows), firings
