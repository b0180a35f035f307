//! The sentences of one crate, parsed when the first of them is needed.

use std::panic::RefUnwindSafe;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Language;

const LANGUAGES: usize = Language::ALL.len();

/// Made by [`catalogue!`](crate::catalogue).
pub struct Catalogue {
    /// Each of these arrays is by language.
    sources: [&'static [&'static str]; LANGUAGES],
    parents: &'static [&'static Catalogue],
    resources: [OnceLock<Vec<FluentResource>>; LANGUAGES],
    bundles: [OnceLock<FluentBundle<&'static FluentResource>>; LANGUAGES],
}

// A catalogue never changes once it is parsed, so a panic cannot leave it half updated.
impl RefUnwindSafe for Catalogue {}

impl Catalogue {
    pub const fn new(
        sources: [&'static [&'static str]; LANGUAGES],
        parents: &'static [&'static Catalogue],
    ) -> Catalogue {
        Catalogue {
            sources,
            parents,
            resources: [const { OnceLock::new() }; _],
            bundles: [const { OnceLock::new() }; _],
        }
    }

    /// The text of its own files, and then of those that they may refer to.
    pub fn sources(&'static self, language: Language) -> Vec<&'static str> {
        self.lineage().into_iter().flat_map(|catalogue| catalogue.sources[language as usize]).copied().collect()
    }

    pub fn has_parent(&self) -> bool {
        !self.parents.is_empty()
    }

    fn lineage(&'static self) -> Vec<&'static Catalogue> {
        std::iter::once(self).chain(self.parents.iter().flat_map(|parent| parent.lineage())).collect()
    }

    fn resources(&'static self, language: Language) -> &'static [FluentResource] {
        let parse = |source: &&str| FluentResource::try_new(source.to_string()).expect("a test parses every catalogue");
        self.resources[language as usize].get_or_init(|| self.sources[language as usize].iter().map(parse).collect())
    }

    fn bundle(&'static self, language: Language) -> &'static FluentBundle<&'static FluentResource> {
        self.bundles[language as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().expect("a language tag")]);
            // The marks that isolate right-to-left text would show up in terminals and in JSON.
            bundle.set_use_isolating(false);
            bundle.add_function("CAPITAL", capital).expect("it is the only function");
            for resource in self.lineage().into_iter().flat_map(|catalogue| catalogue.resources(language)) {
                bundle.add_resource(resource).expect("a test finds ids that occur twice");
            }
            bundle
        })
    }

    /// Whether an entry has an attribute. It has the same ones in every language.
    pub(super) fn has_form(&'static self, id: &str, form: &str) -> bool {
        self.bundle(Language::English).get_message(id).is_some_and(|entry| entry.get_attribute(form).is_some())
    }

    /// An entry, or one of its attributes, with its arguments filled in.
    pub(super) fn format(
        &'static self,
        language: Language,
        id: &str,
        attribute: Option<&str>,
        args: &FluentArgs,
    ) -> String {
        let bundle = self.bundle(language);
        let pattern = bundle.get_message(id).and_then(|entry| match attribute {
            Some(name) => entry.get_attribute(name).map(|attribute| attribute.value()),
            None => entry.value(),
        });
        debug_assert!(pattern.is_some(), "the catalogue lacks `{id}` {attribute:?}");
        let Some(pattern) = pattern else { return id.to_string() };
        let mut faults = Vec::new();
        let text = bundle.format_pattern(pattern, Some(args), &mut faults).into_owned();
        debug_assert!(faults.is_empty(), "in `{id}`: {faults:?}");
        text
    }
}

/// `CAPITAL($text)` starts a text with a capital, unless it starts with the name of a place, such as `r1c1`.
fn capital<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = arguments else { return FluentValue::Error };
    let mut rest = text.chars();
    match rest.next() {
        Some(first) if !rest.as_str().starts_with(|second: char| second.is_ascii_digit()) => {
            (first.to_uppercase().collect::<String>() + rest.as_str()).into()
        }
        _ => text.clone().into(),
    }
}
