//! The finders, one file for each family, and the dispatch from a technique to its finder.
//!
//! A finder takes the rules, a position and a [`Sink`]. It reports each instance of its technique,
//! starting with the easiest for a player to see.

mod candidate_set;
mod chains;
mod colouring;
mod combinations;
mod fish;
mod forcing;
mod locked;
mod order;
mod shapes;
mod singles;
mod sink;
mod subsets;
mod sue_de_coq;
mod sums;
mod uniqueness;
mod wings;

pub(super) use sink::HowMany;
use sink::{CONTINUE, Flow, Output, Sink};

use super::{Position, Rules, Step, Technique};

fn find(technique: Technique, rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    use Technique::*;
    match technique {
        NakedSingle => singles::naked(rules, position, sink),
        HiddenSingle => singles::hidden(rules, position, sink),
        Pointing => locked::pointing(rules, position, sink),
        Claiming => locked::claiming(rules, position, sink),
        NakedPair => subsets::naked::<2>(rules, position, sink),
        NakedTriple => subsets::naked::<3>(rules, position, sink),
        NakedQuad => subsets::naked::<4>(rules, position, sink),
        HiddenPair => subsets::hidden::<2>(rules, position, sink),
        HiddenTriple => subsets::hidden::<3>(rules, position, sink),
        HiddenQuad => subsets::hidden::<4>(rules, position, sink),
        XWing => fish::basic::<2>(rules, position, sink),
        Swordfish => fish::basic::<3>(rules, position, sink),
        Jellyfish => fish::basic::<4>(rules, position, sink),
        FinnedXWing => fish::finned(rules, position, 2, sink),
        FinnedSwordfish => fish::finned(rules, position, 3, sink),
        FinnedJellyfish => fish::finned(rules, position, 4, sink),
        SashimiXWing => fish::sashimi(rules, position, 2, sink),
        SashimiSwordfish => fish::sashimi(rules, position, 3, sink),
        SashimiJellyfish => fish::sashimi(rules, position, 4, sink),
        XyWing => wings::xy(rules, position, sink),
        XyzWing => wings::xyz(rules, position, sink),
        RemotePair => chains::remote_pair(rules, position, sink),
        Skyscraper => chains::skyscraper(rules, position, sink),
        TwoStringKite => chains::two_string_kite(rules, position, sink),
        TurbotFish => chains::turbot_fish(rules, position, sink),
        EmptyRectangle => chains::empty_rectangle(rules, position, sink),
        WWing => chains::w_wing(rules, position, sink),
        UniqueRectangle1 => uniqueness::one_corner(rules, position, sink),
        UniqueRectangle2 => uniqueness::one_digit_on_a_side(rules, position, sink),
        UniqueRectangle3 => uniqueness::subset(rules, position, sink),
        UniqueRectangle4 => uniqueness::locked_side(rules, position, sink),
        UniqueRectangle5 => uniqueness::one_digit_across(rules, position, sink),
        UniqueRectangle6 => uniqueness::locked_diagonal(rules, position, sink),
        HiddenRectangle => uniqueness::hidden(rules, position, sink),
        BugPlusOne => uniqueness::bug_plus_one(rules, position, sink),
        SimpleColouring => colouring::simple(rules, position, sink),
        XChain => chains::x_chain(rules, position, sink),
        XyChain => chains::xy_chain(rules, position, sink),
        SueDeCoq => sue_de_coq::find(rules, position, sink),
        Loop => chains::plain_loop(rules, position, sink),
        Aic => chains::aic(rules, position, sink),
        GroupedLoop => chains::grouped_loop(rules, position, sink),
        GroupedAic => chains::grouped_aic(rules, position, sink),
        AlsXz => chains::als_xz(rules, position, sink),
        AlsXyWing => chains::als_xy_wing(rules, position, sink),
        AlsChain => chains::als_chain(rules, position, sink),
        Crossover => shapes::crossover(rules, position, sink),
        HiddenWindow => shapes::hidden_window(rules, position, sink),
        Leftovers => shapes::leftovers(rules, position, sink),
        LastInCage => sums::last_in_cage(rules, position, sink),
        RuleOf45 => sums::rule_of_45(rules, position, sink),
        OneCombination => sums::only_combination(rules, position, sink),
        RuleOf45AcrossHouses => sums::rule_of_45_across_houses(rules, position, sink),
        CageCombinations => sums::cage_combinations(rules, position, sink),
        CageSubset => sums::cage_subset(rules, position, sink),
        NeededDigit => sums::needed_digit(rules, position, sink),
        CageOverlap => sums::cage_overlap(rules, position, sink),
        TwoInnies => sums::two_innies(rules, position, sink),
        LargeCage => sums::large_cage(rules, position, sink),
        CageArrangements => sums::cage_arrangements(rules, position, sink),
        ManyInnies => sums::many_innies(rules, position, sink),
        ConflictingCombinations => sums::conflicting_combinations(rules, position, sink),
        KillerPair => sums::killer_subset::<2>(rules, position, sink),
        KillerTriple => sums::killer_subset::<3>(rules, position, sink),
        InniesLessOuties => sums::innies_less_outies(rules, position, sink),
        ForcingChain => forcing::chain(rules, position, sink),
        ForcingNet => forcing::net(rules, position, sink),
        NestedForcingNet => forcing::nested_net(rules, position, sink),
    }
}

impl Position {
    /// Runs the finder of `technique`, and returns its steps with their evidence.
    pub(super) fn find_steps(
        &self,
        rules: &Rules,
        technique: Technique,
        how_many: HowMany,
    ) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut sink = Sink::new(rules, self, technique, how_many, Output::Steps(&mut steps));
        let _ = find(technique, rules, self, &mut sink);
        steps
    }

    /// The position after the first instance of `technique`, if there is one.
    pub(super) fn after_first(mut self, rules: &Rules, technique: Technique) -> Option<Self> {
        self.advance(rules, technique, HowMany::First).then_some(self)
    }

    /// Applies `technique` without building steps, and says whether anything changed.
    pub(super) fn advance(
        &mut self,
        rules: &Rules,
        technique: Technique,
        how_many: HowMany,
    ) -> bool {
        let before = *self;
        let mut sink = Sink::new(rules, &before, technique, how_many, Output::Effect(self));
        let _ = find(technique, rules, &before, &mut sink);
        *self != before
    }
}
