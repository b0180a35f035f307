//! Passages, hints, grades and languages, for every genre.

use enpitsu::{Budget, Genre, Hint, Language, Puzzle, Tone, api};
use serde_json::{Value, json};

fn respond(verb: &str, request: Value) -> Value {
    api::respond(verb, &request, &Budget::unlimited())
}

/// A response without the words that are meant for people.
fn wordless(mut value: Value) -> Value {
    match &mut value {
        Value::Array(items) => items.iter_mut().for_each(|item| *item = wordless(item.take())),
        Value::Object(fields) => {
            fields.retain(|key, _| !["text", "name", "chain", "message"].contains(&key.as_str()));
            fields.values_mut().for_each(|field| *field = wordless(field.take()));
        }
        _ => {}
    }
    value
}

#[test]
fn ids_and_places_are_the_same_in_both_languages() {
    for genre in Genre::all() {
        for verb in ["explain", "hint", "grade", "check"] {
            let [english, japanese] =
                ["en", "ja"].map(|lang| respond(verb, json!({ "puzzle": genre.example(), "lang": lang })));
            assert_ne!(english, japanese, "{verb} of {genre:?}");
            assert_eq!(wordless(english), wordless(japanese), "{verb} of {genre:?}");
        }
    }
}

#[test]
fn an_error_speaks_the_language_and_an_unknown_language_is_one() {
    assert_eq!(respond("solve", json!({ "puzzle": "", "lang": "ja-JP" }))["error"], "入力が空です");
    let refused = respond("solve", json!({ "puzzle": "slither/1/1/4", "lang": "fr" }));
    assert_eq!(refused["error"], "`fr` is not a language that enpitsu has; choose en or ja");
}

#[test]
fn every_genre_has_levels_and_names_only_its_own_techniques() {
    for genre in Genre::all() {
        let grade = enpitsu::grade(&genre.example(), &Budget::unlimited()).unwrap();
        assert!((1..=10).contains(&grade.level.unwrap()), "{genre:?}");
        let known = genre.techniques(Language::English);
        assert!(grade.techniques.iter().all(|&id| known.iter().any(|technique| technique.id == id)), "{genre:?}");
    }
}

#[test]
fn a_hint_passes_over_the_crosses_that_a_player_left_out() {
    let puzzle: Puzzle = "slitherlink\n[grid]\n. . . .\n0 3 . .\n. . . .\n. . . .".parse().unwrap();
    let Hint::Steps(steps) = enpitsu::hint(&puzzle, &puzzle.blank_answer(), &Budget::unlimited()) else { panic!() };
    let (step, before) = steps.split_last().unwrap();
    assert!(step.sets.iter().any(|fact| fact.value == Some(1)), "{step:?}");
    assert!(before.iter().flat_map(|step| &step.sets).all(|fact| fact.value == Some(0)) && !before.is_empty());
}

#[test]
fn a_hint_gives_away_only_as_much_as_its_stage() {
    let fields = |stage| {
        let hint = respond("hint", json!({ "puzzle": "nanro".parse::<Genre>().unwrap().example(), "stage": stage }));
        ["look", "name", "step"].map(|field| hint.get(field).is_some())
    };
    assert_eq!(["where", "technique", "why"].map(fields), [[true, false, false], [true, true, false], [true; 3]]);
}

#[test]
fn a_supposition_is_drawn_link_by_link_to_the_broken_rule() {
    let made = enpitsu::Generator::new("nanro".parse().unwrap()).difficulty(enpitsu::Difficulty::Hard);
    let puzzle = made.generate(0, &Budget::unlimited()).unwrap().puzzle;
    let explanation = enpitsu::explain(&puzzle, &Budget::unlimited());
    let mut passages = explanation.passages.iter().zip(explanation.scenes(&puzzle));
    let (passage, scene) = passages.find(|(passage, _)| explanation.steps[passage.first].tier == 3).unwrap();
    let step = &explanation.steps[passage.first];
    assert_eq!(step.links.len(), step.chain.len());
    for tone in [Tone::Focus, Tone::Basis, Tone::Fault, Tone::Faint, Tone::Supposed] {
        assert!(scene.figures().iter().any(|figure| figure.tone == tone), "{tone:?}");
    }
}

#[test]
fn uniqueness_is_not_assumed_of_a_puzzle_that_lacks_it() {
    let puzzle: Puzzle = "numberlink\n[grid]\n1 . . 1\n. . . .\n2 . . 2".parse().unwrap();
    let explanation = enpitsu::explain_assuming_uniqueness(&puzzle, &Budget::unlimited());
    assert_eq!(explanation.ending, enpitsu::Ending::Stuck);
    assert_eq!(explanation.answer, enpitsu::diagnose(&puzzle, &Budget::unlimited()).forced);
}
