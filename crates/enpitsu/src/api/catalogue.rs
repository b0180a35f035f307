//! The verbs that describe genres.

use enpitsu_core::error::{Error, Result};
use enpitsu_core::genre::{ClueForm, Rule, Variant};
use enpitsu_core::msg;
use enpitsu_core::words::{Message, Speaker};
use serde_json::{Value, json};

use super::request::Request;
use crate::{Budget, Genre, Language, Technique};

/// A genre's names, rules and example.
pub fn describe(genre: Genre) -> Value {
    describe_in(genre, Language::English)
}

/// Like [`describe`], in a language.
pub fn describe_in(genre: Genre, language: Language) -> Value {
    let (spec, say) = (genre.inner.spec(), |message: Message| Speaker::of(language).say(&message));
    let clue = |form: &ClueForm| json!({ "name": form.name, "tokens": say(form.kind.examples()) });
    let variant = |variant: &Variant| json!({ "name": variant.name, "text": say(variant.text.into()) });
    let rules = genre.rules_in(language).into_iter().map(|(rule, text)| json!({ "rule": rule, "text": text }));
    let choices = genre.rule_choices(language);
    let changeable = |on: bool| {
        let such = choices.iter().filter(|choice| choice.on == on && (!on || can_be_dropped(spec.rules, choice.id)));
        such.map(|choice| json!({ "rule": choice.id, "text": choice.text })).collect::<Value>()
    };
    json!({
        "genre": spec.id,
        "name": spec.name,
        "japanese": spec.japanese,
        "aliases": genre.aliases(),
        "size": spec.recipe.size.to_string(),
        "rules": rules.collect::<Value>(),
        "notes": spec.notes.map(|notes| say(notes.into())).unwrap_or_default(),
        "clues": spec.clues.iter().map(clue).collect::<Value>(),
        "variants": spec.variants.iter().map(variant).collect::<Value>(),
        "add": changeable(false),
        "drop": changeable(true),
        "example": genre.example().to_text(),
    })
}

/// Alone, or together with the rules that need it.
fn can_be_dropped(rules: &[Rule], id: &str) -> bool {
    let stands_in_the_way = |rule: &Rule| match rule.id == id {
        true => rule.is_essential,
        false => rule.needs.contains(&id) && !can_be_dropped(rules, rule.id),
    };
    !rules.iter().any(stands_in_the_way)
}

pub(super) fn genres(request: Request) -> Result<Value> {
    let language = request.language()?;
    Ok(
        json!({ "status": "ok", "genres": Genre::all().into_iter().map(|genre| describe_in(genre, language)).collect::<Value>() }),
    )
}

pub(super) fn techniques(request: Request) -> Result<Value> {
    let genre: Genre = request.parsed("genre")?.ok_or_else(|| Error::request(msg!("genre-field-missing")))?;
    let wants_pictures: bool = request.or_default("pictures")?;
    let describe = |technique: Technique| {
        let mut fields = json!(technique);
        fields["example"] = technique.example.as_ref().map(crate::Puzzle::to_portable).into();
        if wants_pictures && let Some((step, scene)) = technique.illustration(&Budget::unlimited()) {
            (fields["step"], fields["svg"]) = (step.text.into(), scene.to_svg().into());
        }
        fields
    };
    let techniques: Value = genre.techniques(request.language()?).into_iter().map(describe).collect();
    Ok(json!({ "genre": genre, "status": "ok", "techniques": techniques }))
}
