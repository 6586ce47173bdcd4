//! Lets a message inflect what it mentions. `docs/languages.md` has examples.

use std::borrow::Cow;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;

use super::Value;
use super::steps::Mentioned;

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
    Some(mentioned(noun)?.words(case).into())
}

/// `KIND($house)` is "row", "column" or "box".
fn kind<'a>(given: &[Value<'a>]) -> Option<Value<'a>> {
    Some(mentioned(given.first()?)?.mention.kind().into())
}

/// `COUNT($here)` is how many things it names.
fn count<'a>(given: &[Value<'a>]) -> Option<Value<'a>> {
    Some(mentioned(given.first()?)?.mention.count().into())
}

/// `CAPITAL($here)` can start a sentence.
fn capital<'a>(given: &[Value<'a>]) -> Option<Value<'a>> {
    let words = match given.first()? {
        Value::String(words) => words.to_string(),
        noun => mentioned(noun)?.words(""),
    };
    let mut letters = words.chars();
    let first = letters.next()?.to_uppercase();
    Some(format!("{first}{}", letters.as_str()).into())
}

fn mentioned<'a>(value: &'a Value<'_>) -> Option<&'a Mentioned> {
    let Value::Custom(custom) = value else { return None };
    (**custom).as_any().downcast_ref()
}

impl FluentType for Mentioned {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.words("").into()
    }

    fn as_string_threadsafe(
        &self,
        _: &intl_memoizer::concurrent::IntlLangMemoizer,
    ) -> Cow<'static, str> {
        self.words("").into()
    }
}
