//! Each cell's digits, and what follows from singles and sums.

use super::narrow;
use super::network::{Network, Sums, Terms};
use crate::engine::{
    Candidate, Cell, CellSet, Constraint, DigitSet, Grid, House, HouseSet, Position,
};

/// Hears each deduction that a [`Board`] makes. `()` ignores them.
pub trait Witness {
    /// `candidate` is the last that can meet `constraint`.
    fn forced(&mut self, _candidate: Candidate, _constraint: Constraint) {}

    /// The total of the sum with this number rules `digits` out of `cell`.
    fn ruled_out(&mut self, _sum: u16, _cell: Cell, _digits: DigitSet) {}
}

impl Witness for () {}

/// A position, with a list of what has to be looked at again.
#[derive(Clone, Copy)]
pub struct Board {
    /// Each open cell's candidates, and each other cell's digit.
    digits: [DigitSet; 81],
    open: CellSet,
    /// Open cells with at most one candidate.
    singles: CellSet,
    stale_sums: Sums,
    stale_houses: HouseSet,
}

impl Board {
    pub fn new(network: &Network, position: &Position) -> Self {
        let mut digits = [DigitSet::EMPTY; 81];
        for cell in position.open() {
            digits[cell.index()] = position.candidates(cell);
        }
        for (cell, digit) in position.grid().digits() {
            digits[cell.index()] = DigitSet::of(digit);
        }
        let open = position.open();
        let singles = open.iter().filter(|cell| !digits[cell.index()].has_several()).collect();
        let (stale_sums, stale_houses) = (network.every_sum(), network.rules.houses());
        Self { digits, open, singles, stale_sums, stale_houses }
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    pub fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self.digits(cell).single())
    }

    pub fn supposing(mut self, network: &Network, candidate: Candidate) -> Self {
        self.place(network, candidate);
        self
    }

    pub fn eliminate(&mut self, network: &Network, Candidate { cell, digit }: Candidate) {
        self.strike(network, cell, DigitSet::of(digit));
    }

    /// Deduces all that it can, the cheapest first, or gives the constraint that cannot be met.
    pub fn propagate(
        &mut self,
        network: &Network,
        witness: &mut impl Witness,
    ) -> Result<(), Constraint> {
        loop {
            if let Some(cell) = self.singles.first() {
                let digit = self.digits(cell).first().ok_or(Constraint::Cell(cell))?;
                witness.forced(Candidate::new(cell, digit), Constraint::Cell(cell));
                self.place(network, Candidate::new(cell, digit));
            } else if self.stale_sums != 0 {
                let index = self.stale_sums.trailing_zeros();
                self.review_sum(network, &network.sums()[index as usize], witness)?;
                self.stale_sums &= !(1 << index);
            } else if let Some(house) = self.stale_houses.first() {
                self.stale_houses = self.stale_houses - HouseSet::of(house);
                self.review_house(network, house, witness)?;
            } else {
                return Ok(());
            }
        }
    }

    fn place(&mut self, network: &Network, Candidate { cell, digit }: Candidate) {
        let digit = DigitSet::of(digit);
        if self.digits(cell) != digit {
            self.strike(network, cell, self.digits(cell) - digit);
        }
        self.open.remove(cell);
        self.singles.remove(cell);
        for peer in network.rules.peers(cell) & self.open {
            if self.digits(peer).intersects(digit) {
                self.strike(network, peer, digit);
            }
        }
    }

    #[inline(always)]
    fn strike(&mut self, network: &Network, cell: Cell, digits: DigitSet) {
        let left = self.digits(cell) - digits;
        self.digits[cell.index()] = left;
        if !left.has_several() {
            self.singles.insert(cell);
        }
        self.stale_sums |= network.sums_of(cell);
        self.stale_houses = self.stale_houses | network.rules.houses_of(cell);
    }

    /// Places a hidden single, if the house has one.
    fn review_house(
        &mut self,
        network: &Network,
        house: House,
        witness: &mut impl Witness,
    ) -> Result<(), Constraint> {
        let members = network.rules.members(house);
        let [mut once, mut twice, mut undecided] = [DigitSet::EMPTY; 3];
        for digits in members.iter().map(|&cell| self.digits(cell)) {
            (once, twice) = (once | digits, twice | (once & digits));
            undecided = undecided | if digits.has_several() { digits } else { DigitSet::EMPTY };
        }
        if let Some(missing) = (network.rules.digits() - once).first() {
            return Err(Constraint::House(house, missing));
        }
        if let Some(digit) = (undecided - twice).first()
            && let Some(&cell) = members.iter().find(|&&cell| self.digits(cell).contains(digit))
        {
            witness.forced(Candidate::new(cell, digit), Constraint::House(house, digit));
            self.place(network, Candidate::new(cell, digit));
        }
        Ok(())
    }

    fn review_sum(
        &mut self,
        network: &Network,
        terms: &Terms,
        witness: &mut impl Witness,
    ) -> Result<(), Constraint> {
        // To take a digit away is to add what it lacks of ten, and take ten away.
        let signed = |place, digits: DigitSet| {
            if place < terms.added { digits } else { digits.flipped() }
        };
        let mut total = terms.total + 10 * (terms.cells().len() - terms.added) as i32;
        let (mut places, mut digits, mut count) = ([0; 9], [DigitSet::EMPTY; 9], 0);
        for (place, &cell) in terms.cells().iter().enumerate() {
            let held = signed(place, self.digits(cell));
            (places[count], digits[count]) = (place, held);
            count += usize::from(held.has_several());
            total -= if held.has_several() { 0 } else { held.smallest_value() };
        }
        let (places, digits) = (&places[..count], &mut digits[..count]);
        let cell_at = |index: usize| terms.cells()[places[index]];

        if count <= 3 {
            narrow::exactly(digits, total, |one, other| {
                let same_side = (places[one] < terms.added) == (places[other] < terms.added);
                terms.differ || same_side && network.rules.sees(cell_at(one), cell_at(other))
            });
        } else {
            narrow::by_range(digits, total);
        }
        let has_combinations = terms.differ && count >= 2;
        let needed =
            if has_combinations { narrow::by_combinations(digits, total) } else { DigitSet::EMPTY };
        if digits.contains(&DigitSet::EMPTY) || (count == 0 && total != 0) {
            return Err(Constraint::Sum(terms.number));
        }

        let mut rule_out = |board: &mut Self, cell, ruled_out: DigitSet| {
            let ruled_out = ruled_out & board.digits(cell);
            if !ruled_out.is_empty() {
                witness.ruled_out(terms.number, cell, ruled_out);
                board.strike(network, cell, ruled_out);
            }
        };
        for (index, &kept) in digits.iter().enumerate() {
            rule_out(self, cell_at(index), network.rules.digits() - signed(places[index], kept));
        }
        for digit in needed {
            let holders = (0..count).filter(|&index| digits[index].contains(digit));
            let seen = holders.fold(self.open, |seen, at| seen & network.rules.peers(cell_at(at)));
            seen.iter().for_each(|cell| rule_out(self, cell, DigitSet::of(digit)));
        }
        Ok(())
    }
}
