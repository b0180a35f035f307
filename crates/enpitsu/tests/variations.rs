//! Added and dropped rules and the named variations, as a user of the library meets them.

use std::sync::atomic::{AtomicU32, Ordering};

use enpitsu::{
    Budget, Cell, Clue, Difficulty, ErrorKind, Format, Generator, Genre, Language, Place, Puzzle, Size, Verdict, api,
};
use serde_json::json;

const BLANK_SUDOKU: &str = "[grid]\n....\n....\n....\n....";
const ROOMS: &str = "[rooms]\nAAB\nACB\nCCB";

fn count(text: &str) -> usize {
    enpitsu::count(&text.parse().unwrap(), 1000, &Budget::unlimited()).count
}

fn refusal(text: &str) -> String {
    text.parse::<Puzzle>().unwrap_err().to_string()
}

/// The counts of 4x4 Latin squares, Sudoku and Diagonal Sudoku are well known.
#[test]
fn headers_change_the_rules() {
    let heads = [
        ("sudoku\ndrop: box-distinct", 576),
        ("sudoku", 288),
        ("sudoku\nAdd: Diagonals", 48),
        ("sudoku\nvariant: diagonal", 48),
        ("Diagonal Sudoku", 48),
        ("sudoku\nvariant: diagonal\ndrop: diagonals", 288),
    ];
    for (head, expected) in heads {
        for body in [BLANK_SUDOKU, "................"] {
            assert_eq!(count(&format!("{head}\n{body}")), expected, "{head}");
        }
    }
}

#[test]
fn a_change_that_cannot_be_made_is_an_error_that_helps() {
    for (head, body, part) in [
        (
            "nanro\nadd: no-fuor",
            ROOMS,
            "line 2, column 6: `no-fuor` is not a rule of the library; you can add `no-touch`",
        ),
        ("nanro\nadd: diagonals", ROOMS, "does not suit Nanro; you can add"),
        ("nanro\ndrop: room-count", ROOMS, "says what an answer is"),
        ("nanro\ndrop: room-not-empty", ROOMS, "because `room-count` needs it"),
        ("nanro\ndrop: sight", ROOMS, "its rules are `room-not-empty`"),
        ("nanro\nadd: no-2x2\ndrop: no-2x2", ROOMS, "both added and dropped"),
        ("kurodoko\nadd: two-groups", "[grid]\n..", "Kurodoko has none"),
        ("ripple-effect\nadd: diagonals", "[rooms]\nAA", "needs a square board"),
        ("add: no-four", "https://puzz.link/p?kurodoko/2/1/h", "needs a puzzle in the text format"),
        ("nanro", "[rooms]\nAA\n[outside]\ntop: 1 2 3", "expected 2 entries after `top:`, found 3"),
        ("nanro", "[rooms]\nAA\n[outside]\nleft: 1\nleft: 2", "each at most once"),
        ("sudoku", "[cages]\nAA..\n....\n....\n....\n[cage-sums]\n..3.\n....\n....\n....", "r1c3 is in no cage"),
        ("sudoku", "[cages]\nAA..\n....\n....\n....\n[cage-sums]\n33..\n....\n....\n....", "are in one cage"),
        ("sudoku", ROOMS.replace("ACB", "AAB").as_str(), "has 4 cells, and needs 3"),
    ] {
        let said = refusal(&format!("{head}\n{body}"));
        assert!(said.contains(part), "{said}");
    }
}

#[test]
fn each_variation_is_generated_reads_back_and_is_refused_by_links() {
    let budget = Budget::unlimited();
    let named = |name| Generator::named(name).unwrap();
    for (generator, part) in [
        (named("nanro-signpost"), "[room-numbers]"),
        (named("nanro-doubleback"), "[room-numbers]"),
        (named("nanro-even"), "variant: even"),
        (named("nanro-outside"), "[outside]"),
        (named("killer-sudoku"), "[cage-sums]"),
        (named("jigsaw-sudoku").size(Size::new(5, 5).unwrap()), "[rooms]"),
        (named("sudoku").add_rule("anti-knight"), "add: anti-knight"),
        (named("slitherlink").drop_rule("one-loop"), "drop: one-loop"),
        (named("nurikabe").add_rule("no-four"), "add: no-four"),
    ] {
        let generator = if part == "[rooms]" { generator } else { generator.size(Size::new(6, 6).unwrap()) };
        let made = generator.difficulty(Difficulty::Medium).generate(0, &budget).unwrap().puzzle;
        let text = made.to_portable();
        assert!(text.contains(part), "{text}");
        assert_eq!(
            text.contains("[grid]"),
            made.clues().any(|(place, _)| matches!(place, Place::Cell(Cell { row: 0..6, col: 0..6 })))
                || !text.contains("[rooms]")
        );
        let back: Puzzle = text.parse().unwrap();
        assert_eq!((back.to_text(), back.rules()), (text, made.rules()));
        assert_eq!(enpitsu::solve(&back, &budget).verdict, Verdict::Unique);
        assert!(!back.departures().is_empty());
        for format in [Format::Link, Format::Pzprv3] {
            assert_eq!(
                enpitsu::write(&back, &back.blank_answer(), format).unwrap_err().kind(),
                ErrorKind::Unrepresentable
            );
        }
    }
}

#[test]
fn a_clue_of_a_variation_brings_its_rules() {
    let pair = |cell: Cell| (cell.row == 0 && cell.col < 2).then_some(());
    let puzzle = Puzzle::builder("sudoku".parse().unwrap(), Size::new(4, 4).unwrap())
        .cages(pair)
        .clue(Place::Room(Cell::new(0, 1)), Clue::Number(3))
        .build()
        .unwrap();
    assert_eq!((puzzle.variants(), puzzle.cages().len()), (vec!["killer"], 1));
    // Two of the twelve ways to start a row are 1 and 2.
    assert_eq!(count(&puzzle.to_text()), 288 / 6);
}

#[test]
fn a_draft_lists_and_changes_its_rules() {
    let edits = json!([
        { "edit": "rule", "rule": "no-four", "on": true },
        { "edit": "rule", "rule": "no-2x2", "on": false },
        { "edit": "clue", "tool": "outside number", "place": "r0c1", "number": 2 },
    ]);
    let draft =
        api::respond("draft", &json!({ "genre": "nanro", "size": "3x3", "edits": edits }), &Budget::unlimited());
    let rule = |id: &str| draft["rules"].as_array().unwrap().iter().find(|rule| rule["rule"] == id).unwrap().clone();
    assert_eq!(
        [rule("no-four"), rule("no-2x2"), rule("first-number")].map(|rule| rule["on"].clone()),
        [true, false, true]
    );
    assert!(rule("room-count")["fixed"].is_string() && rule("no-four")["fixed"].is_null());
    assert!(rule("no-four")["text"].as_str().unwrap().contains("four numbers"));

    let edits = json!([{ "edit": "variant", "name": "outside", "on": false }, { "edit": "rule", "rule": "no-2x2", "on": true }]);
    let next = api::respond("draft", &json!({ "puzzle": draft["puzzle"], "edits": edits }), &Budget::unlimited());
    assert_eq!(next["puzzle"], "nanro\nadd: no-four\n[rooms]\nA A A\nA A A\nA A A\n");
}

/// A recipe knows only its genre's rules, and must never be handed a draft that it cannot take.
#[test]
fn generating_under_any_one_change_ends_without_a_fault() {
    for genre in Genre::all() {
        let size = Some(Size::new(5, 5).unwrap()).filter(|_| genre.usual_size().width() > 6 && genre.id() != "sudoku");
        for choice in genre.rule_choices(Language::English).into_iter().filter(|choice| choice.fixed.is_none()) {
            let generator = size.into_iter().fold(Generator::new(genre), Generator::size);
            let generator = if choice.on { generator.drop_rule(choice.id) } else { generator.add_rule(choice.id) };
            let looks = AtomicU32::new(0);
            let budget = Budget::unlimited().with_stop(move || looks.fetch_add(1, Ordering::Relaxed) > 400);
            match generator.generate(0, &budget) {
                Ok(made) => assert_eq!(made.puzzle.has_rule(choice.id), !choice.on, "{}", made.puzzle.to_text()),
                Err(error) => assert_ne!(error.kind(), ErrorKind::Bug, "{genre:?} {}: {error}", choice.id),
            }
        }
    }
}
