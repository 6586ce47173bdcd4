//! No message is missing, in any language, and none is left over.

mod calls;
mod locales;
mod translations;

use std::collections::{BTreeMap, BTreeSet};

use ahop::engine::{Kind, Level, Technique};
use ahop::game::PlayTime;
use ahop::text::{Language, lesson, spotting_change};
use ahop::tr;
use fluent_syntax::ast::Entry;

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let resource = fluent_syntax::parser::parse(language.source()).expect("valid Fluent");
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name.to_owned();
        let written = fluent_syntax::serializer::serialize(&fluent_syntax::ast::Resource {
            body: vec![Entry::Message(message)],
        });
        let name =
            |rest: &str| rest.chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect();
        let variables = written.split('$').skip(1).map(name).collect();
        assert!(messages.insert(id.clone(), variables).is_none(), "{id} is defined twice");
    }
    messages
}

#[test]
fn every_language_has_every_message() {
    let english: BTreeSet<_> = messages(Language::English).into_keys().collect();
    for language in Language::ALL {
        let theirs: BTreeSet<_> = messages(language).into_keys().collect();
        let unmatched: Vec<_> = english.symmetric_difference(&theirs).collect();
        assert!(unmatched.is_empty(), "{language:?}: {unmatched:?}");
    }
}

#[test]
fn every_message_can_be_written_in_every_language() {
    // A step's messages inflect the places that they are given, so `tests/techniques` writes those.
    let steps = concat!(
        include_str!("../../src/text/en/steps.ftl"),
        include_str!("../../src/text/en/killer.ftl"),
        include_str!("../../src/text/en/shapes.ftl")
    );
    for language in Language::ALL {
        let mut messages = messages(language);
        messages.retain(|id, _| !steps.contains(&format!("\n{id} =")));
        for (id, variables) in messages {
            let arguments = Vec::from_iter(variables.iter().map(|name| (&name[..], "x".into())));
            assert!(!language.format(&id, &arguments).trim().is_empty(), "{id} in {language:?}");
        }
    }
}

#[test]
fn every_call_names_a_message_and_fills_its_variables() {
    let calls = calls::in_project();
    assert!(calls.len() > 200);
    for language in Language::ALL {
        let messages = messages(language);
        for calls::Call { id, variables } in &calls {
            let wanted = messages.get(id).unwrap_or_else(|| panic!("no {id} in {language:?}"));
            assert!(wanted.is_subset(variables), "{id} in {language:?} needs {wanted:?}");
        }
    }
}

#[test]
fn every_message_is_used() {
    let mut used: BTreeSet<String> = calls::in_project().into_iter().map(|call| call.id).collect();
    // These ids are put together at run time.
    for technique in Technique::ALL {
        used.extend([format!("technique-{technique}"), format!("lesson-{technique}")]);
    }
    used.extend(Kind::ALL.map(|kind| format!("kind-{kind}")));
    used.extend(Kind::Killer.levels().iter().map(|level| format!("killer-{level}-summary")));
    for level in Level::ALL {
        used.extend([format!("level-{level}"), format!("level-{level}-summary")]);
    }
    // The build reads these.
    used.extend(
        ["app-description", "camera-purpose", "photos-purpose", "load-failed", "load-again"]
            .map(String::from),
    );
    let mut unused: Vec<_> = messages(Language::English).into_keys().collect();
    unused.retain(|id| !used.contains(id));
    unused.retain(|id| !id.split_once("-with-").is_some_and(|(classic, _)| used.contains(classic)));
    unused.retain(|id| !Language::English.source().contains(&format!("{{ {id} }}")));
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn only_the_message_argument_of_a_call_is_a_use() {
    let source = r#"
        // tr!(ui, "comment")
        rsx! { p { class: "class", {tr!(ui, "plain", name = "value")} } }
        tr!(ui.of("language"), if on { "yes" } else { "no" }, inner = crate::tr!(ui, "nested"));
        phrase!(match kind("subject") { 1 => "one", _ => "other" });
        tr!(ui, &format!("level-{level}"));
    "#;
    let ids: Vec<_> = calls::in_source(source).into_iter().map(|call| call.id).collect();
    assert_eq!(ids, ["plain", "yes", "no", "nested", "one", "other"]);
}

#[test]
fn no_lesson_says_can_go_for_removing() {
    for paragraph in Technique::classic().flat_map(|t| lesson(Language::English, t)) {
        assert!(
            !["can go", "that go"].iter().any(|words| paragraph.contains(words)),
            "{paragraph}"
        );
    }
}

#[test]
fn korean_particles_follow_the_digit() {
    let placed = |digit: u8| tr!(Language::Korean, "so-place", here = "1행 1열", digit = digit);
    assert!(placed(1).contains("1이 ") && placed(2).contains("2가 "));
}

#[test]
fn a_spotting_time_that_reads_the_same_as_at_first_is_steady() {
    let change = |first, now| {
        let [first, now] = [first, now].map(PlayTime::from_millis);
        spotting_change(Language::English, Some(first), now)
    };
    assert_eq!(change(1900, 400), "Steady at 1 second");
    assert_eq!(change(9000, 4000), "9 seconds at first, 4 seconds now");
}
