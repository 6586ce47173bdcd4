//! HoDoKu's regression library: positions, each with what one technique must find there.

use std::collections::BTreeSet;

use ahop::engine::{Candidate, Cell, Digit, Grid, Position, Rules, Step, Technique};

use crate::{corpus, words};

/// The techniques that answer for a code. `docs/techniques.md` accounts for the other codes.
fn techniques(code: &str) -> &'static [Technique] {
    use Technique::*;
    match (code, code.split('-').next().unwrap()) {
        ("0709-2" | "0710-3" | "0710-4" | "0711-3" | "0711-4", _) | (_, "0903") => &[AlsChain],
        (_, "0000" | "0003") => &[NakedSingle],
        (_, "0002") => &[HiddenSingle],
        (_, "0100") => &[Pointing],
        (_, "0101") => &[Claiming],
        (_, "0110" | "0200") => &[NakedPair],
        (_, "0111" | "0201") => &[NakedTriple],
        (_, "0202") => &[NakedQuad],
        (_, "0210") => &[HiddenPair],
        (_, "0211") => &[HiddenTriple],
        (_, "0212") => &[HiddenQuad],
        (_, "0300") => &[XWing],
        (_, "0301") => &[Swordfish],
        (_, "0302") => &[Jellyfish],
        (_, "0310") => &[FinnedXWing],
        (_, "0311") => &[FinnedSwordfish],
        (_, "0312") => &[FinnedJellyfish],
        (_, "0320") => &[SashimiXWing],
        (_, "0321") => &[SashimiSwordfish],
        (_, "0322") => &[SashimiJellyfish],
        (_, "03111" | "03211") => &[FinnedSwordfish, SashimiSwordfish],
        (_, "03121" | "03221") => &[FinnedJellyfish, SashimiJellyfish],
        (_, "0400") => &[Skyscraper],
        (_, "0401" | "0404") => &[TwoStringKite],
        (_, "0402" | "0405") => &[EmptyRectangle],
        (_, "0403") => &[TurbotFish],
        (_, "0500" | "0501") => &[SimpleColouring],
        (_, "0600") => &[UniqueRectangle1],
        (_, "0601") => &[UniqueRectangle2],
        (_, "0602") => &[UniqueRectangle3],
        (_, "0603") => &[UniqueRectangle4],
        (_, "0604") => &[UniqueRectangle5],
        (_, "0605") => &[UniqueRectangle6],
        (_, "0606") => &[HiddenRectangle],
        (_, "0610") => &[BugPlusOne],
        (_, "0701") => &[XChain],
        (_, "0702") => &[XyChain],
        (_, "0703") => &[RemotePair],
        (_, "0706") => &[Loop],
        (_, "0707" | "0708") => &[Aic],
        (_, "0709") => &[GroupedLoop],
        (_, "0710" | "0711") => &[GroupedAic],
        (_, "0800") => &[XyWing],
        (_, "0801") => &[XyzWing],
        (_, "0803") => &[WWing],
        (_, "0901") => &[AlsXz],
        (_, "0902") => &[AlsXyWing],
        (_, "1101") => &[SueDeCoq],
        _ => &[],
    }
}

struct Case<'a> {
    code: &'a str,
    position: Position,
    eliminations: Vec<Candidate>,
    placements: Vec<Candidate>,
}

impl<'a> Case<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let fields: Vec<&str> = line.strip_prefix(':')?.split(':').collect();
        let mut position =
            Position::new(Rules::classic(), &fields[2].replace('+', "").parse::<Grid>().unwrap());
        candidates(fields[3]).into_iter().for_each(|gone| position.eliminate(gone));
        let [eliminations, placements] = [4, 5].map(|n| candidates(fields.get(n).unwrap_or(&"")));
        Some(Self { code: fields[0], position, eliminations, placements })
    }

    fn steps(&self) -> Vec<Step> {
        techniques(self.code)
            .iter()
            .flat_map(|&technique| self.position.steps(Rules::classic(), technique))
            .collect()
    }

    /// Whether `steps` between them reach all of the case's conclusions.
    fn is_met_by(&self, steps: &[Step]) -> bool {
        let placed: BTreeSet<_> = steps.iter().flat_map(|step| &step.placements).collect();
        let struck: BTreeSet<_> = steps.iter().flat_map(|step| &step.eliminations).collect();
        let is_gone = |lost: &Candidate| {
            struck.contains(lost) || placed.iter().any(|p| p.cell == lost.cell && *p != lost)
        };
        self.placements.iter().all(|wanted| placed.contains(wanted))
            && self.eliminations.iter().all(is_gone)
    }
}

/// Candidates written as digit, row, column.
fn candidates(field: &str) -> Vec<Candidate> {
    let candidate = |text: &str| {
        let [digit, row, column] = [0, 1, 2].map(|n| usize::from(text.as_bytes()[n] - b'1'));
        Candidate::new(Cell::at(row, column), Digit::from_index(digit))
    };
    field.split_whitespace().map(candidate).collect()
}

#[test]
#[ignore = "needs AHOP_CORPUS"]
fn every_case_of_a_technique_on_the_ladder_is_found() {
    let library = corpus::read("hodoku-reglib.txt");
    let (mut at_once, mut in_parts, mut refused) = (0, 0, 0);
    let mut missed = Vec::new();
    for (line, number) in library.lines().zip(1..) {
        let Some(case) = Case::parse(line).filter(|case| !techniques(case.code).is_empty()) else {
            continue;
        };
        let steps = case.steps();
        steps.iter().take(2).for_each(|step| words::check(&case.position, step));
        match case.code.ends_with("-x") {
            true if steps.is_empty() => refused += 1,
            false if steps.chunks(1).any(|step| case.is_met_by(step)) => at_once += 1,
            false if !steps.is_empty() && case.is_met_by(&steps) => in_parts += 1,
            _ => {
                let forced =
                    case.is_met_by(&case.position.steps(Rules::classic(), Technique::ForcingChain));
                missed.push((number, case.code, forced));
            }
        }
    }
    println!("{at_once} found in one step, {in_parts} in several, {refused} rightly not found");
    // The one exception, which `docs/techniques.md` explains, falls to forcing chains.
    assert_eq!(missed, [(1253, "0709-2", true)]);
    assert!(at_once > 900 && refused > 0);
}
