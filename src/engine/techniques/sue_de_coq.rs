//! Sue de Coq.

use super::subsets::subsets_of;
use super::{CONTINUE, Flow, Sink};
use crate::engine::{Arm, CellSet, DigitSet, Evidence, House, HouseKind, Position, Rules};

pub fn find(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    for block in rules.houses().of_kind(HouseKind::Block) {
        for line in rules.crossing(block) - rules.houses().of_kind(HouseKind::Extra) {
            for (core, digits) in subsets_of(position, rules.cells_of(line) & rules.cells_of(block))
            {
                if core.len() >= 2 && digits.len() >= core.len() + 2 {
                    Core { cells: core, digits }.search(rules, position, [line, block], sink)?;
                }
            }
        }
    }
    CONTINUE
}

/// Cells where a line crosses a box, with at least two digits too many.
#[derive(Clone, Copy)]
struct Core {
    cells: CellSet,
    digits: DigitSet,
}

impl Core {
    fn search(
        self,
        rules: &Rules,
        position: &Position,
        houses: [House; 2],
        sink: &mut Sink,
    ) -> Flow {
        let [in_line, in_block] = houses.map(|house| self.arms(rules, position, house));
        for &line in &in_line {
            for &block in &in_block {
                let spare = self.digits - line.digits - block.digits;
                let supply = line.digits.len() + block.digits.len() + spare.len();
                let cells = self.cells | line.cells | block.cells;
                if cells.len() != supply || line.cells.intersects(block.cells) {
                    continue;
                }
                let ruled_out = [line, block].into_iter().flat_map(|arm| {
                    let rest = rules.cells_of(arm.house) - self.cells - arm.cells;
                    (arm.digits | spare).iter().map(move |digit| (digit, rest - cells))
                });
                let (core, arms) = (self.cells, [line, block]);
                sink.eliminate(ruled_out, || Evidence::SueDeCoq { core, spare, arms })?;
            }
        }
        CONTINUE
    }

    /// The subsets in `house` that must use up some of the core's digits.
    fn arms(self, rules: &Rules, position: &Position, house: House) -> Vec<Arm> {
        // An arm has more digits than cells, and the core takes the surplus of both arms. So each
        // arm's surplus is at least one, and less than the core's size.
        let extra = 1..self.cells.len();
        let subsets = subsets_of(position, rules.cells_of(house) - self.cells).into_iter();
        subsets
            .filter(|&(cells, digits)| extra.contains(&digits.len().saturating_sub(cells.len())))
            .filter(|&(cells, digits)| cells.len() > (digits - self.digits).len())
            .map(|(cells, digits)| Arm { house, cells, digits })
            .collect()
    }
}
