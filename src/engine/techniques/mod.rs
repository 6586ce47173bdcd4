//! The finders, one file for each family, and the dispatch from a technique to its finder.
//!
//! A finder takes a position and a [`Sink`], and reports each instance of its technique,
//! starting with the easiest for a player to see.

mod candidate_set;
mod chains;
mod colouring;
mod combinations;
mod fish;
mod forcing;
mod groups;
mod locked;
mod order;
mod singles;
mod sink;
mod subsets;
mod sue_de_coq;
mod uniqueness;
mod wings;

pub(super) use sink::HowMany;
use sink::{CONTINUE, Flow, Output, Sink};

use super::{Position, Step, Technique};

fn find(technique: Technique, position: &Position, sink: &mut Sink) -> Flow {
    use Technique::*;
    match technique {
        NakedSingle => singles::naked(position, sink),
        HiddenSingle => singles::hidden(position, sink),
        Pointing => locked::pointing(position, sink),
        Claiming => locked::claiming(position, sink),
        NakedPair => subsets::naked::<2>(position, sink),
        NakedTriple => subsets::naked::<3>(position, sink),
        NakedQuad => subsets::naked::<4>(position, sink),
        HiddenPair => subsets::hidden::<2>(position, sink),
        HiddenTriple => subsets::hidden::<3>(position, sink),
        HiddenQuad => subsets::hidden::<4>(position, sink),
        XWing => fish::basic::<2>(position, sink),
        Swordfish => fish::basic::<3>(position, sink),
        Jellyfish => fish::basic::<4>(position, sink),
        FinnedXWing => fish::finned(position, 2, sink),
        FinnedSwordfish => fish::finned(position, 3, sink),
        FinnedJellyfish => fish::finned(position, 4, sink),
        SashimiXWing => fish::sashimi(position, 2, sink),
        SashimiSwordfish => fish::sashimi(position, 3, sink),
        SashimiJellyfish => fish::sashimi(position, 4, sink),
        XyWing => wings::xy(position, sink),
        XyzWing => wings::xyz(position, sink),
        RemotePair => chains::remote_pair(position, sink),
        Skyscraper => chains::skyscraper(position, sink),
        TwoStringKite => chains::two_string_kite(position, sink),
        TurbotFish => chains::turbot_fish(position, sink),
        EmptyRectangle => chains::empty_rectangle(position, sink),
        WWing => chains::w_wing(position, sink),
        UniqueRectangle1 => uniqueness::one_corner(position, sink),
        UniqueRectangle2 => uniqueness::one_digit_on_a_side(position, sink),
        UniqueRectangle3 => uniqueness::subset(position, sink),
        UniqueRectangle4 => uniqueness::locked_side(position, sink),
        UniqueRectangle5 => uniqueness::one_digit_across(position, sink),
        UniqueRectangle6 => uniqueness::locked_diagonal(position, sink),
        HiddenRectangle => uniqueness::hidden(position, sink),
        BugPlusOne => uniqueness::bug_plus_one(position, sink),
        SimpleColouring => colouring::simple(position, sink),
        XChain => chains::x_chain(position, sink),
        XyChain => chains::xy_chain(position, sink),
        SueDeCoq => sue_de_coq::find(position, sink),
        Loop => chains::plain_loop(position, sink),
        Aic => chains::aic(position, sink),
        GroupedLoop => chains::grouped_loop(position, sink),
        GroupedAic => chains::grouped_aic(position, sink),
        AlsXz => chains::als_xz(position, sink),
        AlsXyWing => chains::als_xy_wing(position, sink),
        AlsChain => chains::als_chain(position, sink),
        ForcingChain => forcing::chain(position, sink),
        ForcingNet => forcing::net(position, sink),
        NestedForcingNet => forcing::nested_net(position, sink),
    }
}

impl Position {
    /// Runs the finder of `technique`, and returns its steps with their evidence.
    pub(super) fn find_steps(&self, technique: Technique, how_many: HowMany) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut sink = Sink::new(self, technique, how_many, Output::Steps(&mut steps));
        let _ = find(technique, self, &mut sink);
        steps
    }

    /// The position after the first instance of `technique`, if there is one.
    pub(super) fn after_first(mut self, technique: Technique) -> Option<Self> {
        self.advance(technique, HowMany::First).then_some(self)
    }

    /// Applies `technique` without building steps, and says whether anything changed.
    pub(super) fn advance(&mut self, technique: Technique, how_many: HowMany) -> bool {
        let before = *self;
        let mut sink = Sink::new(&before, technique, how_many, Output::Effect(self));
        let _ = find(technique, &before, &mut sink);
        *self != before
    }
}
