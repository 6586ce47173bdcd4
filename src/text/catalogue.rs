//! Looks messages up in the Fluent files.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::particles::settle_particles;
use super::{Language, Value, grammar};

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: [OnceLock<Bundle>; Language::ALL.len()] = [const { OnceLock::new() }; _];

/// The web app holds only English, and fetches any other language that is wanted.
const HOLDS_EVERY_LANGUAGE: bool = cfg!(not(target_arch = "wasm32"));

/// The message `id` in a language: `tr!(language, "next-board", hours = 4)`.
#[macro_export]
macro_rules! tr {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.format($id, &[$((stringify!($name), $crate::text::Value::from($value))),*])
    };
}

impl Language {
    /// Whether its messages are at hand.
    pub fn is_loaded(self) -> bool {
        self.bundle().is_some()
    }

    /// Takes its messages as Fluent source, unless it already has some.
    pub fn load(self, source: String) {
        BUNDLES[self as usize].get_or_init(|| self.parse(source));
    }

    pub(super) fn has_message(id: &str) -> bool {
        Self::English.bundle().is_some_and(|bundle| bundle.has_message(id))
    }

    /// Formats a message, in English if this language lacks it. [`tr!`](crate::tr) is the short
    /// way to call it.
    ///
    /// # Panics
    /// In debug builds, if English lacks the message too, or one of its variables is missing.
    pub fn format(self, id: &str, arguments: &[(&str, Value<'_>)]) -> String {
        let found = [self, Self::English].into_iter().find_map(|language| {
            let bundle = language.bundle()?;
            Some((bundle, bundle.get_message(id)?.value()?))
        });
        let Some((bundle, pattern)) = found else {
            debug_assert!(false, "no message {id}");
            return id.to_owned();
        };
        let arguments: FluentArgs<'_> = arguments.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id} in {self:?}: {errors:?}");
        if self == Self::Korean { settle_particles(text) } else { text }
    }

    fn bundle(self) -> Option<&'static Bundle> {
        let bundle = &BUNDLES[self as usize];
        let source = match self {
            _ if HOLDS_EVERY_LANGUAGE => self.source(),
            // A constant, so that the other languages stay out of the program.
            Self::English => const { Self::English.source() },
            _ => return bundle.get(),
        };
        Some(bundle.get_or_init(|| self.parse(source.to_owned())))
    }

    fn parse(self, source: String) -> Bundle {
        let locale = self.tag().parse().expect("the tags are valid");
        let messages = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
        let mut bundle = Bundle::new_concurrent(vec![locale]);
        // Every language runs left to right, so the isolation marks would only be noise.
        bundle.set_use_isolating(false);
        grammar::add_functions(&mut bundle);
        bundle.add_resource_overriding(messages);
        bundle
    }
}
