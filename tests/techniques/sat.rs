//! Counts solutions with a SAT solver, which shares no code with the engine.

use ahop::engine::{Cell, CellSet, Grid, Layout};
use batsat::{BasicSolver, Lit, SolverInterface, lbool};

/// The sets of cells whose digits must differ, from the layout alone.
fn shapes(layout: &Layout) -> Vec<CellSet> {
    let size = layout.blocks.len();
    let line = |at: &dyn Fn(usize) -> Cell| (0..size).map(at).collect::<CellSet>();
    let mut shapes = [&layout.blocks[..], &layout.extra_houses].concat();
    shapes.extend(layout.cages.iter().map(|cage| cage.cells));
    shapes.extend((0..size).map(|row| line(&|n| Cell::at(row, n))));
    shapes.extend((0..size).map(|column| line(&|n| Cell::at(n, column))));
    shapes.extend(layout.diagonals[0].then(|| line(&|n| Cell::at(n, n))));
    shapes.extend(layout.diagonals[1].then(|| line(&|n| Cell::at(size - 1 - n, n))));
    shapes
}

/// # Panics
/// Unless `solution` is the one way to finish `givens` under `layout`.
pub fn assert_only_solution(layout: &Layout, givens: &Grid, solution: &Grid) {
    let (mut solver, size) = (BasicSolver::default(), layout.blocks.len());
    let holds = Vec::from_iter((0..81 * 9).map(|_| Lit::new(solver.new_var_default(), true)));
    let is = |cell: Cell, digit: usize| holds[9 * cell.index() + digit];
    let mut clauses: Vec<Vec<Lit>> = Vec::new();

    for cell in layout.blocks.iter().copied().flatten() {
        clauses.push((0..size).map(|digit| is(cell, digit)).collect());
        clauses.extend(at_most_one((0..size).map(|digit| is(cell, digit)).collect()));
    }
    for (shape, digit) in shapes(layout).iter().flat_map(|&it| (0..size).map(move |d| (it, d))) {
        let places = Vec::from_iter(shape.iter().map(|cell| is(cell, digit)));
        clauses.extend((shape.len() == size).then(|| places.clone()));
        clauses.extend(at_most_one(places));
    }
    for (cells, total) in layout.cages.iter().filter_map(|cage| Some((cage.cells, cage.total?))) {
        let has = |set: u32, digit: usize| set >> digit & 1 == 1;
        let sum = |set| (0..size).filter(|&it| has(set, it)).map(|it| it + 1).sum::<usize>();
        let fits =
            |&set: &u32| set.count_ones() as usize == cells.len() && sum(set) == usize::from(total);
        let mut ways = Vec::new();
        for set in (0..1 << size).filter(fits) {
            let way = Lit::new(solver.new_var_default(), true);
            for digit in 0..size {
                let places = cells.iter().map(|cell| is(cell, digit));
                if has(set, digit) {
                    clauses.push(places.chain([!way]).collect());
                } else {
                    clauses.extend(places.map(|place| vec![!place, !way]));
                }
            }
            ways.push(way);
        }
        clauses.push(ways);
    }

    let all_of = |grid: &Grid| Vec::from_iter(grid.digits().map(|(at, it)| is(at, it.index())));
    clauses.iter_mut().for_each(|clause| _ = solver.add_clause_reuse(clause));
    assert_eq!(solution.filled().len(), size * size);
    assert_eq!(solver.solve_limited(&all_of(solution)), lbool::TRUE, "{layout:?} {solution}");
    solver.add_clause_reuse(&mut all_of(solution).into_iter().map(|it| !it).collect());
    assert_eq!(solver.solve_limited(&all_of(givens)), lbool::FALSE, "{layout:?} {givens}");
}

fn at_most_one(claims: Vec<Lit>) -> Vec<Vec<Lit>> {
    let pairs = (0..claims.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    pairs.map(|(one, other)| vec![!claims[one], !claims[other]]).collect()
}
