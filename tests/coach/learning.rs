use std::collections::BTreeSet;

use ahop::coach::{
    DRILLS, Exercise, Family, Hint, RarePosition, SavedExercise, WrongAnswer, drill, example,
    exercise, has_full_puzzle, missing_technique, practice, review,
};
use ahop::engine::{
    Candidate, Digit, Ladder, Level, Position, Rng, Rules, Target, Technique, TechniqueSet, needs,
};
use ahop::game::{Action, NoteMode};
use ahop::text::{Language, family_name, lesson, where_to_look};

use crate::player::Player;
use crate::{assert_sound, candidate, puzzle, puzzle_z};

#[track_caller]
fn assert_easiest(exercise: &Exercise, technique: Technique) {
    let saved = SavedExercise::from(exercise);
    assert_eq!(exercise.step.technique, technique);
    let easier: TechniqueSet = Technique::classic().filter(|&t| t < technique).collect();
    assert_eq!(exercise.position.next_step_within(Rules::classic(), easier), None, "{saved}");
    assert_sound(&exercise.step, &saved.puzzle().unwrap());
}

#[test]
fn every_rare_position_is_what_it_claims() {
    for text in include_str!("../../src/coach/rare_positions.txt").lines() {
        let line: RarePosition = text.parse().unwrap();
        let technique = line.exercise.technique();
        assert_eq!(line.to_string(), text);
        assert_easiest(&line.exercise.exercise().expect(text), technique);
        if line.is_hardest {
            assert_eq!(
                needs(&line.exercise.puzzle().unwrap()).hardest(),
                Some(technique),
                "{text}"
            );
        }
    }
}

#[test]
fn every_technique_past_xy_wing_has_rare_positions() {
    for technique in Technique::classic().filter(|&t| t > Technique::XyWing) {
        assert!(RarePosition::of(technique).count() > 0, "{technique}");
    }
}

#[test]
fn every_technique_has_fresh_exercises_with_nothing_easier_in_them() {
    let mut rng = Rng::from_seed(1);
    for technique in Technique::classic() {
        let first = exercise(technique, &mut rng, &|| false).unwrap();
        let second = SavedExercise::from(&first).shuffled(&mut rng).exercise().unwrap();
        assert_easiest(&first, technique);
        assert_easiest(&second, technique);
        assert_ne!(first.position, second.position);
    }
}

/// The digits and candidates that are drawn must hold the technique, and only answers that count.
#[track_caller]
fn assert_answerable_from_its_screen(exercise: &Exercise) {
    let mut drawn = Position::new(Rules::classic(), &exercise.position.grid());
    for cell in exercise.shown_candidates() {
        let gone = drawn.candidates(cell) - exercise.position.candidates(cell);
        gone.iter().for_each(|digit| drawn.eliminate(Candidate::new(cell, digit)));
    }
    let (technique, saved) = (exercise.step.technique, SavedExercise::from(exercise));
    let step = drawn.next_step_within(Rules::classic(), TechniqueSet::from_iter([technique]));
    let step = step.unwrap_or_else(|| panic!("nothing to find in {saved}"));
    for answer in [step.placements, step.eliminations].concat() {
        assert!(exercise.answer(answer).is_ok(), "{answer:?} in {saved}");
    }
}

#[test]
fn every_lesson_and_drill_can_be_answered_from_its_screen() {
    let mut rng = Rng::from_seed(9);
    for technique in Technique::classic() {
        let mut all = vec![exercise(technique, &mut rng, &|| false)];
        all.extend((0..DRILLS).map(|number| drill(technique, number, &mut rng, &|| false)));
        for exercise in all.into_iter().map(Option::unwrap) {
            assert_answerable_from_its_screen(&exercise);
            let is_single = technique <= Technique::HiddenSingle;
            assert_eq!(exercise.shown_candidates().is_empty(), is_single, "{technique}");
        }
    }
}

#[test]
fn every_weak_spot_can_be_answered_from_its_screen() {
    let (mut rng, mut singles_by_elimination) = (Rng::from_seed(10), 0);
    let levels = [Level::Normal, Level::Medium, Level::Hard, Level::Expert, Level::Evil];
    for (seed, level) in (0..10).zip(levels.into_iter().cycle()) {
        let mut player = Player::new(puzzle(Target::Level(level), seed));
        player.set_mode(NoteMode::Auto);
        while let Some(Hint::Step { exercise, .. }) = player.hint() {
            // The player stalls here, in a copy of the game.
            let mut stalled = Player::of(player.game.transcript().clone());
            stalled.wait(50);
            let spots = review(stalled.game.transcript()).weak_spots;
            let spot = spots[0].shuffled(&mut rng).exercise().or(spots[0].exercise()).unwrap();
            assert_answerable_from_its_screen(&spot);
            singles_by_elimination += usize::from(spot.is_single_by_elimination());

            player.act(Action::RemoveNotes(exercise.step.eliminations, NoteMode::Auto));
            exercise.step.placements.into_iter().for_each(|digit| player.place(digit));
        }
    }
    assert!(singles_by_elimination > 0);
}

#[test]
fn a_lesson_that_tells_of_rows_is_drawn_in_rows() {
    let mut rng = Rng::from_seed(11);
    let in_rows = ["In two rows", "of two rows", "two rows that", "three rows", "four rows"];
    let tells_of_rows = |&technique: &Technique| {
        let words = lesson(Language::English, technique).join(" ");
        in_rows.iter().any(|phrase| words.contains(phrase))
    };
    let techniques = Vec::from_iter(Technique::classic().filter(tells_of_rows));
    assert!(techniques.contains(&Technique::Skyscraper) && techniques.contains(&Technique::XWing));
    for technique in techniques.repeat(6) {
        let example = example(technique, &mut rng, &|| false).unwrap();
        assert_easiest(&example, technique);
        let place = where_to_look(
            Rules::classic(),
            Language::English.into(),
            &example.position,
            &example.step,
        );
        assert!(place.text.contains(" fits in rows "), "{technique}: {}", place.text);
    }
}

#[test]
fn an_answer_is_any_instance_of_the_technique_and_nothing_else() {
    let mut rng = Rng::from_seed(2);
    let mut other_instances = 0;
    for technique in Ladder::CLASSIC.up_to(Technique::HiddenRectangle).iter() {
        let exercise = exercise(technique, &mut rng, &|| false).unwrap();
        let steps = exercise.position.steps(Rules::classic(), technique).into_iter();
        let right: BTreeSet<_> =
            steps.flat_map(|s| [s.placements, s.eliminations].concat()).collect();
        for cell in exercise.position.open() {
            for candidate in Digit::all().map(|digit| Candidate::new(cell, digit)) {
                let answer = exercise.answer(candidate);
                assert_eq!(answer.is_ok(), right.contains(&candidate));
                other_instances += usize::from(answer.is_ok_and(|step| step != exercise.step));
            }
        }
    }
    assert!(other_instances > 0);
}

#[test]
fn a_practice_puzzle_has_its_technique_as_the_hardest() {
    let mut rng = Rng::from_seed(3);
    for technique in Technique::classic() {
        let puzzle = practice(Target::Technique(technique), &mut rng, &|| false);
        let hardest = puzzle.and_then(|puzzle| needs(&puzzle).hardest());
        assert_eq!(hardest, has_full_puzzle(technique).then_some(technique));
        let positions_only = technique.is_forcing() || technique == Technique::UniqueRectangle5;
        assert_eq!(has_full_puzzle(technique), !positions_only, "{technique}");
    }
}

#[test]
fn practice_within_everything_needs_no_forcing() {
    let puzzle = practice(
        Target::Within(Rules::classic().ladder().techniques()),
        &mut Rng::from_seed(4),
        &|| false,
    );
    assert!(!needs(&puzzle.unwrap()).hardest().unwrap().is_forcing());
}

#[test]
fn practice_within_some_techniques_needs_the_hardest_and_lists_no_others() {
    use Technique::*;
    let mut rng = Rng::from_seed(7);
    for ticked in [&[][..], &[NakedPair], &[XWing], &[NakedPair, XyWing], &[Pointing, Skyscraper]] {
        let known: TechniqueSet =
            [NakedSingle, HiddenSingle].iter().chain(ticked).copied().collect();
        for _ in 0..4 {
            let needs = needs(&practice(Target::Within(known), &mut rng, &|| false).unwrap());
            assert!(needs.iter().all(|technique| known.contains(technique)), "{needs:?}");
            assert_eq!((needs.hardest(), missing_technique(known, needs)), (known.hardest(), None));
        }
    }
}

#[test]
fn a_puzzle_that_needs_less_than_was_asked_can_be_told() {
    use Technique::*;
    let singles = Ladder::CLASSIC.up_to(HiddenSingle);
    let known = TechniqueSet::from_iter([HiddenSingle, Jellyfish, ForcingChain]);
    assert_eq!(missing_technique(known, singles), Some(Jellyfish));
    let nothing_ticked =
        practice(Target::Within(TechniqueSet::EMPTY), &mut Rng::from_seed(8), &|| false);
    assert_eq!(needs(&nothing_ticked.unwrap()).hardest(), Some(NakedSingle));
}

#[test]
fn a_wrong_answer_says_which_kind_it_is() {
    use WrongAnswer::*;
    let first = |technique| Exercise::all_in(&puzzle_z()).find(|e| e.step.technique == technique);
    let [placing, striking] =
        [Technique::NakedSingle, Technique::Pointing].map(|t| first(t).unwrap());
    let clash = Some(candidate(9, 1, 4).cell);
    let later = puzzle_z().solution().digits().next().map(|(c, d)| Candidate::new(c, d)).unwrap();
    let mut hidden = placing
        .position
        .steps(Rules::classic(), Technique::HiddenSingle)
        .into_iter()
        .map(|s| s.placements[0]);
    let hidden = hidden.find(|single| placing.position.candidates(single.cell).len() > 1).unwrap();
    let cases = [
        (&placing, candidate(1, 1, 4), Filled, false),
        (&placing, candidate(9, 1, 1), FalseDigit { clash }, true),
        (&placing, candidate(4, 1, 1), FalseDigit { clash: None }, true),
        (&placing, later, TrueDigit { single: None }, false),
        (&placing, hidden, TrueDigit { single: Some(Technique::HiddenSingle) }, false),
        (&striking, candidate(9, 1, 1), NotACandidate { clash }, false),
        (&striking, later, StruckAnswer, true),
        (&striking, candidate(4, 1, 1), NotRemoved, true),
    ];
    for (exercise, answer, kind, is_miss) in cases {
        assert_eq!((exercise.answer(answer), kind.is_miss()), (Err(kind), is_miss), "{answer:?}");
    }
}

#[test]
fn a_cancelled_search_gives_nothing() {
    let mut rng = Rng::from_seed(5);
    for technique in [Technique::XWing, Technique::Jellyfish] {
        assert_eq!(exercise(technique, &mut rng, &|| true), None);
        assert_eq!(practice(Target::Technique(technique), &mut rng, &|| true), None);
    }
}

#[test]
fn a_saved_exercise_that_is_not_a_true_position_is_refused() {
    let exercise = exercise(Technique::XWing, &mut Rng::from_seed(6), &|| false).unwrap();
    let saved = SavedExercise::from(&exercise);
    assert_eq!(saved.to_string().parse(), Ok(saved.clone()));
    let cell = exercise.position.open().first().unwrap();
    let answer = saved.puzzle().unwrap().solution()[cell].unwrap();
    for text in [
        format!("{saved} {}{}{answer}", cell.row() + 1, cell.column() + 1),
        format!("{saved} 10"),
        format!("{saved} 1234"),
        format!("x-wing {}", ".".repeat(81)),
        format!("x-wing {}", "가".repeat(81)),
        format!("y{saved}"),
        String::new(),
    ] {
        assert!(text.parse::<SavedExercise>().is_err(), "{text}");
    }
}

#[test]
fn the_families_cover_the_ladder() {
    assert!(Family::ALL.is_sorted());
    assert_eq!(
        Family::ALL.into_iter().flat_map(Family::techniques).count(),
        Technique::classic().count()
    );
}

#[test]
fn every_technique_has_a_lesson_in_every_language() {
    for technique in Technique::classic() {
        for parts in Language::ALL.map(|language| lesson(language, technique)) {
            assert!(parts.len() >= 2, "{parts:?}");
            // The smallest card holds six lines.
            let fits = |part: &String| unicode_width::UnicodeWidthStr::width(part.as_str()) <= 210;
            assert!(
                parts.iter().all(|part| fits(part) && part.ends_with(['.', '。'])),
                "{parts:?}"
            );
        }
    }
    for language in Language::ALL {
        let names = BTreeSet::from(Family::ALL.map(|family| family_name(language, family)));
        assert_eq!(names.len(), Family::ALL.len());
    }
}
