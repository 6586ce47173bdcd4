//! Lets a message inflect what it mentions. `docs/languages.md` has examples.

use std::borrow::Cow;
use std::fmt::Debug;
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;

/// A value for one of a message's variables.
pub type Value<'a> = fluent_bundle::FluentValue<'a>;

/// Something that a message can name in any grammatical case.
pub(super) trait Noun: Debug + Send + Sync {
    /// Its name in `case`. The default case is the empty string.
    fn words(&self, case: &str) -> String;
    /// "row", "column", "box" or "other".
    fn kind(&self) -> &'static str;
    /// The number that a verb must agree with.
    fn count(&self) -> usize;
}

pub(super) fn noun_value(noun: impl Noun + 'static) -> Value<'static> {
    Value::Custom(Box::new(AnyNoun(Arc::new(noun))))
}

pub(super) fn add_functions(bundle: &mut FluentBundle<FluentResource>) {
    type Function = for<'a> fn(&[Value<'a>]) -> Option<Value<'a>>;
    let functions: [(&str, Function); 4] =
        [("CASE", case), ("KIND", kind), ("COUNT", count), ("CAPITAL", capital)];
    for (name, function) in functions {
        let added =
            bundle.add_function(name, move |given, _| function(given).unwrap_or(Value::Error));
        added.expect("the names differ");
    }
}

/// `CASE($house, "in")` names it with `$case` set to "in".
fn case<'a>(given: &[Value<'a>]) -> Option<Value<'a>> {
    let [noun, Value::String(case)] = given else { return None };
    Some(as_noun(noun)?.words(case).into())
}

/// `KIND($house)` is "row", "column" or "box".
fn kind<'a>(given: &[Value<'a>]) -> Option<Value<'a>> {
    Some(as_noun(given.first()?)?.kind().into())
}

/// `COUNT($here)` is how many things it names.
fn count<'a>(given: &[Value<'a>]) -> Option<Value<'a>> {
    Some(as_noun(given.first()?)?.count().into())
}

/// `CAPITAL($here)` can start a sentence.
fn capital<'a>(given: &[Value<'a>]) -> Option<Value<'a>> {
    let words = match given.first()? {
        Value::String(words) => words.to_string(),
        noun => as_noun(noun)?.words(""),
    };
    let mut letters = words.chars();
    let first = letters.next()?.to_uppercase();
    Some(format!("{first}{}", letters.as_str()).into())
}

fn as_noun<'a>(value: &'a Value<'_>) -> Option<&'a dyn Noun> {
    let Value::Custom(custom) = value else { return None };
    Some(&*(**custom).as_any().downcast_ref::<AnyNoun>()?.0)
}

/// The one type that Fluent's custom values are cast back to.
#[derive(Clone, Debug)]
struct AnyNoun(Arc<dyn Noun>);

impl PartialEq for AnyNoun {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl FluentType for AnyNoun {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.0.words("").into()
    }

    fn as_string_threadsafe(
        &self,
        _: &intl_memoizer::concurrent::IntlLangMemoizer,
    ) -> Cow<'static, str> {
        self.0.words("").into()
    }
}
