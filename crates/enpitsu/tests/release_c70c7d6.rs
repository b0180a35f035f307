//! A program written against the release c70c7d6, which uses every public item of its library.
//!
//! Never edit this file: if it fails, users' programs do too. It asserts verdicts, and not wording, effort or what a
//! seed gives.

use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use enpitsu::{
    Answer, Budget, Diagnosis, Difficulty, Ending, Error, Explanation, Format, Generated, Generator, Genre, Grade,
    Highlight, Hint, Judgement, MAX_INPUT, Picture, Puzzle, Reading, Review, Scene, Size, Solved, Standing, Statement,
    Step, Symmetry, Verdict, Violation, Written, api,
};
use serde::Serialize;
use serde_json::{Value, json};

/// One solution: the frame.
const UNIQUE: &str = "https://puzz.link/p?slither/2/1/33";
/// Thirteen solutions.
const MULTIPLE: &str = "https://puzz.link/p?slither/2/2/";
const IMPOSSIBLE: &str = "slitherlink\n[grid]\n0 4 . .\n. . . .\n. . . 0\n";
/// `UNIQUE` with a line on all four sides of its first clue.
const SPOILT: &str = "slitherlink\n[grid]\n3 3\n[marks]\nr1c1n r1c1s r1c1w r1c1-r1c2\n";
const NANRO: &str = "nanro
title: Morning
[grid]
. . . . 4 . 2 .
3 . . . . . 2 .
. . . 2 . . . .
. 2 . . . . . .
4 4 . 2 2 . . .
. 4 . . . . . .
3 . . . 3 . 1 2
3 . 2 . . 3 . 2
[rooms]
A A B B C C D D
A E B B C C D D
F E E G G C H H
F F E G G H H H
I I I J J K L L
I I M J J K K L
N N M M O O K P
N N M M O O P P
";

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn unlimited() -> Budget {
    Budget::unlimited()
}

fn stopped() -> Budget {
    Budget::unlimited().with_stop(|| true)
}

fn solution(puzzle: &Puzzle) -> Answer {
    enpitsu::solve(puzzle, &unlimited()).solutions.remove(0)
}

/// Compiles only if each type has the bounds.
macro_rules! implement {
    ([$($bounds:tt)+] $($type:ty),+) => {{
        fn has_bounds<T: $($bounds)+>() {}
        $(has_bounds::<$type>();)+
    }};
}

const _: fn() = || {
    implement!([Clone + Debug + Send + Sync + Unpin + 'static] Budget, Generated, Generator, Genre, Puzzle, Reading);
    implement!([Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]
        Answer, Diagnosis, Difficulty, Ending, Error, Explanation, Format, Grade, Highlight, Hint, Judgement, Picture,
        Review, Scene, Size, Solved, Standing, Statement, Step, Symmetry, Verdict, Violation, Written);
    implement!([Copy + Eq] Difficulty, Ending, Format, Genre, Highlight, Size, Standing, Symmetry, Verdict);
    implement!([Eq] Error, Picture);
    implement!([PartialEq] Answer);
    implement!([Ord] Difficulty);
    implement!([Default] Budget);
    implement!([std::error::Error] Error);
    implement!([Display] Difficulty, Error, Size, Symmetry);
    implement!([FromStr<Err = Error>] Difficulty, Genre, Picture, Puzzle, Size, Symmetry);
    implement!([Serialize] Difficulty, Ending, Grade, Judgement, Standing, Statement, Step, Verdict, Violation);
};

type Fallible<T> = Result<T, Error>;
type Rule = (&'static str, &'static str);

// The exact signatures, which inference would let drift.
const _: fn(&str) -> Fallible<Reading> = enpitsu::read;
const _: fn(&str, Genre) -> Fallible<Reading> = enpitsu::read_as;
const _: fn(&Puzzle, &Answer, Format) -> Fallible<Written> = enpitsu::write;
const _: fn(&str) -> bool = enpitsu::is_link;
const _: fn(&str) -> String = enpitsu::escape;
const _: fn(&str) -> String = enpitsu::printable;
const _: fn(&Puzzle, &Budget) -> Solved = enpitsu::solve;
const _: fn(&Puzzle, usize, &Budget) -> Solved = enpitsu::count;
const _: fn(&Puzzle, &Budget) -> Diagnosis = enpitsu::diagnose;
const _: fn(&Puzzle, &Answer) -> Judgement = enpitsu::check;
const _: fn(&Puzzle, &Budget) -> Explanation = enpitsu::explain;
const _: fn(&Puzzle, &Answer, &Budget) -> Hint = enpitsu::hint;
const _: fn(&Puzzle, &Budget) -> Result<Grade, Ending> = enpitsu::grade;
const _: fn(&Puzzle, &Budget) -> Option<Review> = enpitsu::review;
const _: fn(&Puzzle, &Answer, &[usize], &[usize]) -> Fallible<String> = enpitsu::key;
const _: fn(&Puzzle, Option<Symmetry>, &Budget) -> Fallible<Puzzle> = enpitsu::minimize;
const _: fn(&str, &Value, &Budget) -> Value = api::respond;
const _: fn(&Value) -> Fallible<Reading> = api::reading;
const _: fn(Genre) -> Value = api::describe;
const _: fn(&Generated) -> Value = api::generated;
const _: fn(Genre) -> Vec<Rule> = Genre::rules;
const _: fn(Budget, u64) -> Budget = Budget::with_work;
const _: fn(&Budget, u64) -> bool = Budget::is_spent;
const _: fn(usize, usize) -> Fallible<Size> = Size::new;
const _: fn(usize, Vec<bool>) -> Fallible<Picture> = Picture::new;
const _: fn(Generator, u64) -> Generator = Generator::seed;
const _: fn(Generator, Vec<String>) -> Generator = Generator::words;
const _: fn(&Generator, u64, &Budget) -> Fallible<Generated> = Generator::generate;
const _: fn(Scene, &Puzzle, &[String], Highlight) -> Scene = Scene::highlight;
const _: fn(Scene, &[usize], &[usize]) -> Scene = Scene::key_arrows;

#[test]
fn closed_enums_have_these_variants_and_names() {
    for verdict in [Verdict::Unique, Verdict::Multiple, Verdict::None, Verdict::Unknown] {
        let name = match verdict {
            Verdict::Unique => "unique",
            Verdict::Multiple => "multiple",
            Verdict::None => "none",
            Verdict::Unknown => "unknown",
        };
        assert_eq!(json!(verdict), name);
    }
    for standing in [Standing::Valid, Standing::Invalid, Standing::Incomplete] {
        let name = match standing {
            Standing::Valid => "valid",
            Standing::Invalid => "invalid",
            Standing::Incomplete => "incomplete",
        };
        assert_eq!(json!(standing), name);
    }
    for ending in [Ending::Solved, Ending::Stuck, Ending::Contradiction, Ending::Unknown] {
        let name = match ending {
            Ending::Solved => "solved",
            Ending::Stuck => "stuck",
            Ending::Contradiction => "contradiction",
            Ending::Unknown => "unknown",
        };
        assert_eq!(json!(ending), name);
    }
    let difficulties = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Trial];
    assert!(difficulties.is_sorted());
    for (tier, difficulty) in difficulties.into_iter().enumerate() {
        let name = match difficulty {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
            Difficulty::Trial => "trial",
        };
        assert_eq!(json!(difficulty), name);
        assert_eq!((difficulty.to_string().as_str(), difficulty as usize), (name, tier));
    }
    assert_eq!("hard".parse(), Ok(Difficulty::Hard));
}

#[test]
fn symmetries_and_sizes() {
    for (symmetry, name) in [
        (Symmetry::None, "none"),
        (Symmetry::HalfTurn, "half-turn"),
        (Symmetry::QuarterTurn, "quarter-turn"),
        (Symmetry::MirrorLeftRight, "mirror-left-right"),
        (Symmetry::MirrorTopBottom, "mirror-top-bottom"),
        (Symmetry::Mirrors, "mirrors"),
        (Symmetry::Diagonal, "diagonal"),
        (Symmetry::AntiDiagonal, "anti-diagonal"),
    ] {
        assert_eq!((symmetry.to_string().as_str(), name.parse()), (name, Ok(symmetry)));
        assert!(Symmetry::all().any(|other| other == symmetry));
    }
    let size = Size::new(12, 8).unwrap();
    let measures: [usize; 3] = [size.width(), size.height(), size.area()];
    assert_eq!((measures, size.to_string().as_str(), "12x8".parse()), ([12, 8, 96], "12x8", Ok(size)));
    let [most_side, most_input]: [usize; 2] = [Size::MAX_SIDE, MAX_INPUT];
    assert!(most_side >= 300 && most_input >= 1 << 24);
    assert!(Size::new(most_side + 1, 1).is_err() && Size::new(0, 1).is_err());
}

#[test]
fn genres() {
    let all: Vec<Genre> = Genre::all();
    assert!(all.len() >= 45);
    for genre in all {
        let example: Puzzle = genre.example();
        assert_eq!((example.genre(), genre.id().parse()), (genre, Ok(genre)));
        assert_eq!(enpitsu::solve(&example, &unlimited()).verdict, Verdict::Unique, "{genre:?}");
    }
    let akari: Genre = "lightup".parse().unwrap();
    let names: [&'static str; 2] = [akari.id(), akari.name()];
    let aliases: Vec<&'static str> = akari.aliases();
    assert_eq!((names, akari.usual_size()), (["akari", "Akari"], Size::new(10, 10).unwrap()));
    assert!(aliases.contains(&"美術館"));
    assert!(akari.rules().iter().any(|&(rule, text)| rule == "all-lit" && !text.is_empty()));
    assert!("nothing".parse::<Genre>().is_err());
}

#[test]
fn reading_and_writing() {
    let Reading { puzzle, answer, warnings, format, .. } = enpitsu::read(NANRO).unwrap();
    let (puzzle, answer, warnings): (Puzzle, Answer, Vec<String>) = (puzzle, answer, warnings);
    assert!(format == Format::Text && warnings.is_empty() && answer.is_empty() && answer == puzzle.blank_answer());
    let title: Option<&str> = puzzle.header("title");
    assert_eq!((title, puzzle.header("author"), puzzle.size()), (Some("Morning"), None, Size::new(8, 8).unwrap()));
    let text: String = puzzle.to_text();
    assert_eq!(text, NANRO);

    let solved = solution(&puzzle);
    for format in [Format::Link, Format::Pzprv3, Format::Text] {
        let Written { text, warnings, .. } = enpitsu::write(&puzzle, &solved, format).unwrap();
        let (text, warnings): (String, Vec<String>) = (text, warnings);
        let back = enpitsu::read(&text).unwrap();
        assert_eq!((back.format, enpitsu::is_link(&text)), (format, format == Format::Link));
        assert_eq!((warnings.is_empty(), back.answer.is_empty()), (format == Format::Text, format == Format::Link));
    }
    let portable: String = enpitsu::read_as("3\t3\n", "slitherlink".parse().unwrap()).unwrap().puzzle.to_portable();
    assert_eq!(portable, "https://puzz.link/p?slither/2/1/3d");

    let crossed = enpitsu::read("slitherlink\n[grid]\n3 3\n[marks]\nr1c1-r1c2=0\n").unwrap();
    let bare: Answer = crossed.answer.without_marks(&crossed.puzzle);
    assert!(bare.is_empty() && !crossed.answer.is_empty());
}

#[test]
fn errors_and_safe_text() {
    let error: Error = enpitsu::read("slitherlink\n[grid]\n1 z\n").unwrap_err();
    let position: Option<(usize, usize)> = error.position();
    assert_eq!(position, Some((3, 3)));
    assert_eq!(error.clone(), error);
    let boxed: Box<dyn std::error::Error + Send + Sync> = error.into();
    assert!(!boxed.to_string().is_empty());
    assert_eq!(enpitsu::escape("<a&b>"), "&lt;a&amp;b&gt;");
    assert!(!enpitsu::printable("a\u{1b}[2J").contains('\u{1b}'));
    assert_eq!(enpitsu::printable("朝 1"), "朝 1");
}

#[test]
fn budgets() {
    assert!(!Budget::default().is_stopped() && !unlimited().is_spent(u64::MAX));
    let small = unlimited().with_work(10).with_work(1000);
    assert!(!small.is_spent(10) && small.is_spent(11) && !small.is_stopped());
    assert!(stopped().is_stopped() && stopped().with_stop(|| false).is_spent(0));
    assert_eq!(enpitsu::solve(&puzzle(MULTIPLE), &stopped()).verdict, Verdict::Unknown);
    assert_eq!(enpitsu::explain(&puzzle(NANRO), &stopped()).ending, Ending::Unknown);

    // The limit is for each search, so a budget is never used up.
    let (unique, each) = (puzzle(UNIQUE), unlimited().with_work(5000));
    assert!((0..2000).all(|_| enpitsu::solve(&unique, &each).verdict == Verdict::Unique));
}

#[test]
fn solving_and_counting() {
    for (text, expected, shown) in
        [(UNIQUE, Verdict::Unique, 1), (MULTIPLE, Verdict::Multiple, 2), (IMPOSSIBLE, Verdict::None, 0)]
    {
        let Solved { verdict, solutions, finished, .. } = enpitsu::solve(&puzzle(text), &unlimited());
        let solutions: Vec<Answer> = solutions;
        assert_eq!((verdict, solutions.len(), finished), (expected, shown, true));
    }
    let counts: [usize; 2] = [100, 5].map(|limit| enpitsu::count(&puzzle(MULTIPLE), limit, &unlimited()).count);
    assert_eq!(counts, [13, 5]);
}

#[test]
fn diagnosing() {
    let Diagnosis { verdict, forced, undecided, conflict, finished, .. } =
        enpitsu::diagnose(&puzzle(MULTIPLE), &unlimited());
    let (forced, undecided, conflict): (Answer, Vec<String>, Vec<String>) = (forced, undecided, conflict);
    assert_eq!((verdict, undecided.len(), finished), (Verdict::Multiple, 12, true));
    assert!(forced.is_empty() && conflict.is_empty() && undecided.contains(&"r1c1n".to_owned()));
    let broken = enpitsu::diagnose(&puzzle(IMPOSSIBLE), &unlimited());
    assert_eq!(broken.verdict, Verdict::None);
    assert_eq!(broken.conflict, ["r1c1", "r1c2"]);
}

#[test]
fn checking() {
    let unique = puzzle(UNIQUE);
    assert_eq!(enpitsu::check(&unique, &solution(&unique)).status, Standing::Valid);
    let Judgement { status, violations, unfinished, .. } = enpitsu::check(&unique, &unique.blank_answer());
    let [violations, unfinished]: [Vec<Violation>; 2] = [violations, unfinished];
    assert!(status == Standing::Incomplete && violations.is_empty() && !unfinished.is_empty());

    let spoilt = enpitsu::read(SPOILT).unwrap();
    let judgement = enpitsu::check(&spoilt.puzzle, &spoilt.answer);
    let Violation { rule, message, at, .. } = judgement.violations[0].clone();
    let (rule, message, at): (&'static str, String, Vec<String>) = (rule, message, at);
    assert!(unique.genre().rules().iter().any(|&(id, _)| id == rule));
    assert!(!message.is_empty() && at.iter().any(|place| place.starts_with("r1c1")));
    let fields = json!({ "rule": rule, "message": message, "at": at });
    assert_serialises(&judgement.violations[0], fields);
    let fields = json!({ "status": "invalid", "violations": judgement.violations, "unfinished": judgement.unfinished });
    assert_serialises(&judgement, fields);
}

/// The JSON may have more fields than these.
#[track_caller]
fn assert_serialises(value: &impl Serialize, fields: Value) {
    let actual = json!(value);
    for (name, expected) in fields.as_object().unwrap() {
        assert_eq!(&actual[name], expected, "{name}");
    }
}

#[test]
fn explaining() {
    let nanro = puzzle(NANRO);
    let Explanation { ending, steps, answer, contradiction, .. } = enpitsu::explain(&nanro, &unlimited());
    let (steps, answer, contradiction): (Vec<Step>, Answer, Option<String>) = (steps, answer, contradiction);
    assert_eq!((ending, contradiction), (Ending::Solved, None));
    assert_eq!(enpitsu::check(&nanro, &answer).status, Standing::Valid);

    let mut so_far = nanro.blank_answer();
    for step in &steps {
        let Step { tier, rules, text, sets, uses, chain, .. } = step.clone();
        let (tier, rules, text, chain): (u8, Vec<&'static str>, String, Vec<String>) = (tier, rules, text, chain);
        let [sets, uses]: [Vec<Statement>; 2] = [sets, uses];
        assert!((1..=4).contains(&tier) && !text.is_empty() && !sets.is_empty());
        assert_serialises(step, json!({ "tier": tier, "rules": rules, "text": text, "sets": sets, "uses": uses }));
        if !chain.is_empty() {
            assert_serialises(step, json!({ "chain": chain }));
        }
        for statement in sets.iter().chain(&uses) {
            let Statement { kind, place, value, text, .. } = statement.clone();
            let (kind, place, value, text): (&'static str, String, Option<i32>, String) = (kind, place, value, text);
            assert_serialises(statement, json!({ "kind": kind, "place": place, "value": value, "text": text }));
        }
        step.apply(&mut so_far);
    }
    assert_eq!(enpitsu::check(&nanro, &so_far).status, Standing::Valid);
    let scene: Scene = steps[0].scene(&nanro, &so_far);
    assert_ne!(scene.to_svg(), Scene::new(&nanro, &so_far).to_svg());

    assert_eq!(enpitsu::explain(&puzzle(MULTIPLE), &unlimited()).ending, Ending::Stuck);
    let broken = enpitsu::explain(&puzzle(IMPOSSIBLE), &unlimited());
    assert!(broken.ending == Ending::Contradiction && broken.contradiction.is_some());
}

#[test]
fn hinting() {
    let hint = |text: &str, budget: Budget| {
        let reading = enpitsu::read(text).unwrap();
        enpitsu::hint(&reading.puzzle, &reading.answer, &budget)
    };
    let Hint::Steps(steps) = hint(UNIQUE, unlimited()) else { panic!("no step") };
    let Hint::Mistakes(places) = hint(SPOILT, unlimited()) else { panic!("no mistake") };
    let (steps, places): (Vec<Step>, Vec<String>) = (steps, places);
    assert!(!steps.is_empty());
    assert_eq!(places, ["r1c1-r1c2"]);
    let unique = puzzle(UNIQUE);
    assert!(matches!(enpitsu::hint(&unique, &solution(&unique), &unlimited()), Hint::Solved));
    assert!(matches!(hint(MULTIPLE, unlimited()), Hint::Stuck));
    assert!(matches!(hint(IMPOSSIBLE, unlimited()), Hint::Contradiction));
    assert!(matches!(hint(MULTIPLE, stopped()), Hint::Unknown));
}

#[test]
fn grading() {
    let grade = enpitsu::grade(&puzzle(NANRO), &unlimited()).unwrap();
    let Grade { difficulty, effort, logical, tiers, bottleneck, .. } = grade.clone();
    let (effort, tiers, bottleneck): (f64, [usize; 4], Option<Step>) = (effort, tiers, bottleneck);
    assert!(logical && difficulty < Difficulty::Trial && effort > 0.0 && tiers[3] == 0 && bottleneck.is_some());
    assert_serialises(
        &grade,
        json!({ "difficulty": difficulty, "effort": effort, "logical": true, "tiers": tiers, "bottleneck": bottleneck }),
    );
    assert_eq!(enpitsu::grade(&puzzle(MULTIPLE), &unlimited()).unwrap_err(), Ending::Stuck);
}

#[test]
fn reviewing_and_keys() {
    let nanro = puzzle(NANRO);
    let review = enpitsu::review(&nanro, &unlimited()).unwrap();
    assert!(review.passes());
    let Review { unique, logical, givens, rooms, size_ok, aspect_ok, redundant, .. } = review;
    let (givens, rooms, redundant): (Vec<Symmetry>, Vec<Symmetry>, Vec<String>) = (givens, rooms, redundant);
    assert_eq!((unique, logical, size_ok, aspect_ok), (true, true, Some(true), Some(true)));
    assert!(!givens.contains(&Symmetry::HalfTurn) && rooms.contains(&Symmetry::HalfTurn));
    assert!(redundant.iter().all(|place| place.starts_with('r')));
    assert!(!enpitsu::review(&puzzle(MULTIPLE), &unlimited()).unwrap().passes());
    assert!(enpitsu::review(&puzzle(MULTIPLE), &stopped()).is_none());

    assert_eq!(enpitsu::key(&nanro, &solution(&nanro), &[2, 5], &[]).unwrap(), "111,52");
    assert!(enpitsu::key(&nanro, &solution(&nanro), &[], &[9]).is_err());
}

#[track_caller]
fn generate(generator: Generator) -> Generated {
    let made = generator.seed(1).generate(0, &unlimited()).unwrap();
    assert_eq!(enpitsu::solve(&made.puzzle, &unlimited()).verdict, Verdict::Unique);
    assert_eq!(enpitsu::check(&made.puzzle, &made.solution).status, Standing::Valid);
    made
}

#[test]
fn generating() {
    let easy = |genre: &str| Generator::new(genre.parse().unwrap()).difficulty(Difficulty::Easy);
    let size = Size::new(6, 5).unwrap();
    let generator = easy("slitherlink").size(size).symmetry(Symmetry::MirrorLeftRight);
    let made = generate(generator.clone());
    assert_eq!(api::generated(&made)["difficulty"], "easy");
    let Generated { puzzle: first, solution, difficulty, effort, .. } = made;
    let (first, solution, effort): (Puzzle, Answer, f64) = (first, solution, effort);
    assert!(difficulty == Difficulty::Easy && effort > 0.0 && first.size() == size && !solution.is_empty());
    assert_eq!(generate(generator).puzzle.to_text(), first.to_text());

    let full = generate(easy("numberlink").size(size).variant("full"));
    assert!(full.puzzle.to_text().contains("variant: full"));
    let words = "ANT BEE CAT DOG EEL ELK EMU FOX HEN OWL PIG RAT YAK BEAR CRAB DEER DUCK FROG GOAT HARE LION MOLE SEAL \
                 SWAN TOAD WOLF CAMEL EAGLE HORSE MOUSE OTTER SHEEP TIGER WHALE ZEBRA";
    let worded = generate(easy("kanaore").words(words.split(' ').map(String::from).collect())).puzzle.to_text();
    assert!(words.split(' ').any(|word| worded.contains(word)));

    let picture: Picture = ".##.\n####\n####\n.##.".parse().unwrap();
    let dark = ".##.########.##.".chars().map(|pixel| pixel == '#').collect();
    assert_eq!(Picture::new(4, dark), Ok(picture.clone()));
    assert_eq!(generate(easy("tilepaint").picture(picture.clone())).puzzle.size().area(), 16);
    assert_eq!(generate(easy("slitherlink").pattern(picture)).puzzle.size().area(), 16);

    let finished = generate(Generator::finishing(puzzle(&NANRO.replace("1 2\n", ". .\n")))).puzzle;
    let fewer = enpitsu::minimize(&finished, Some(Symmetry::None), &unlimited()).unwrap();
    assert_eq!(enpitsu::solve(&fewer, &unlimited()).verdict, Verdict::Unique);
    assert!(enpitsu::minimize(&puzzle(MULTIPLE), None, &unlimited()).is_err());
}

#[test]
fn drawing() {
    let nanro = puzzle(NANRO);
    let scene = Scene::new(&nanro, &nanro.blank_answer());
    let (width, height): (f32, f32) = scene.pixel_size();
    let [svg, plain, coloured]: [String; 3] = [scene.to_svg(), scene.to_terminal(false), scene.to_terminal(true)];
    assert!(width > 0.0 && height > 0.0 && svg.starts_with("<svg"));
    assert!(plain.contains('4') && !plain.contains('\u{1b}') && coloured.contains('\u{1b}'));
    for highlight in [Highlight::Focus, Highlight::Basis, Highlight::Fault] {
        assert_ne!(scene.clone().highlight(&nanro, &["r1c1".to_owned()], highlight).to_svg(), svg);
    }
    assert_ne!(scene.key_arrows(&[2], &[5]).to_svg(), svg);
}

#[test]
fn json_calls() {
    let request = json!({ "id": 7, "puzzle": UNIQUE, "marks": { "r1c1n": 1 } });
    let response = api::respond("solve", &request, &unlimited());
    assert_serialises(&response, json!({ "id": 7, "genre": "slitherlink", "status": "unique" }));
    assert_eq!(api::respond("nothing", &request, &unlimited())["status"], "error");
    let reading = api::reading(&request).unwrap();
    assert!(!reading.answer.is_empty());
    assert_serialises(&api::describe(reading.puzzle.genre()), json!({ "genre": "slitherlink", "name": "Slitherlink" }));
}
